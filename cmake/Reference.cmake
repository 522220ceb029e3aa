# cldiag_write_reference(TEMPLATE OUTPUT) fills the manual page or the completion from the tables of
# options, settings, rules and error codes, so that none of them is typed twice.

# Sets `out` to the rows of a table. Characters that CMake's lists mind are put aside.
function(cldiag_read_table file macro out)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
  file(READ "${PROJECT_SOURCE_DIR}/${file}" table)
  string(REPLACE ";" "<semicolon>" table "${table}")
  string(REGEX MATCHALL "\n${macro}\\([^\n]*" rows "${table}")
  set(${out} "${rows}" PARENT_SCOPE)
endfunction()

# Appends a tagged paragraph to the variable `page`.
function(cldiag_add_paragraph page tag value words)
  set(paragraph "\\fB${tag}\\fR")
  if(NOT value STREQUAL "")
    string(APPEND paragraph " \\fI${value}\\fR")
  endif()
  string(APPEND paragraph "\n\\&${words}\n")
  string(REPLACE "-" "\\-" paragraph "${paragraph}")
  string(REPLACE "<semicolon>" ";" paragraph "${paragraph}")
  set(${page} "${${page}}.TP\n${paragraph}" PARENT_SCOPE)
endfunction()

function(cldiag_write_reference template output)
  set(quoted "\"([^\"]*)\"")
  cldiag_read_table(cli/options.def OPTION rows)
  foreach(row IN LISTS rows)
    string(REGEX MATCH "${quoted}, ${quoted}, ${quoted}, ${quoted}" fields "${row}")
    string(REPLACE " " ", " commands "${CMAKE_MATCH_2}")
    cldiag_add_paragraph(OPTION_PARAGRAPHS --${CMAKE_MATCH_1} "${CMAKE_MATCH_3}"
                         "(${commands}) ${CMAKE_MATCH_4}")
    string(APPEND FLAG_VALUES "\n        [--${CMAKE_MATCH_1}]='${CMAKE_MATCH_3}'")
  endforeach()

  cldiag_read_table(common/settings.def SETTING rows)
  foreach(row IN LISTS rows)
    string(REGEX MATCH "\\(([A-Z_]+), ([a-z_]+), [a-z_]+, ${quoted}, ${quoted}, ${quoted}" fields
           "${row}")
    string(REPLACE "_" "-" flag "--${CMAKE_MATCH_2}")
    set(words "${CMAKE_MATCH_5}")
    if(NOT CMAKE_MATCH_3 STREQUAL "")
      string(APPEND words " Default: ${CMAKE_MATCH_3}.")
    endif()
    cldiag_add_paragraph(SETTING_PARAGRAPHS ${flag} "${CMAKE_MATCH_4}"
                         "${words}\n.br\nCLDIAG_${CMAKE_MATCH_1}, cldiag.${CMAKE_MATCH_2}")
    string(APPEND FLAG_VALUES "\n        [${flag}]='${CMAKE_MATCH_4}'")
  endforeach()

  cldiag_read_table(common/rules.def RULE rows)
  foreach(row IN LISTS rows)
    string(REGEX MATCH "${quoted}, ([A-Z]+), ([a-z]+), ${quoted}" fields "${row}")
    string(TOLOWER "${CMAKE_MATCH_2}" kind)
    if(NOT CMAKE_MATCH_3)
      string(APPEND kind ", not in standard")
    endif()
    cldiag_add_paragraph(RULE_PARAGRAPHS ${CMAKE_MATCH_1} "(${kind})" "${CMAKE_MATCH_4}")
    string(APPEND RULE_NAMES " ${CMAKE_MATCH_1}")
  endforeach()

  cldiag_read_table(common/statuses.def STATUS rows)
  foreach(row IN LISTS rows)
    string(REGEX MATCH "${quoted}" fields "${row}")
    string(APPEND STATUS_NAMES " ${CMAKE_MATCH_1}")
  endforeach()
  configure_file(${template} ${output} @ONLY)
endfunction()
