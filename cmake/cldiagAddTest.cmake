# cldiag_add_test(NAME name [OPTIONS flag...] [WORKING_DIRECTORY folder]
#                 [CONFIGURATIONS configuration...] COMMAND command [argument...])
#
# Like add_test(), but the test runs under `cldiag run OPTIONS --`, and so also fails on findings
# and when it makes no OpenCL call. Its findings carry its name.
# The command may be the name of an executable target.
function(cldiag_add_test)
  if(NOT TARGET cldiag::cldiag)
    message(FATAL_ERROR "cldiag_add_test needs the cldiag command, which was left out of this "
                        "build: install Jansson (Debian: libjansson-dev)")
  endif()
  set(keywords NAME OPTIONS WORKING_DIRECTORY CONFIGURATIONS COMMAND)
  cmake_parse_arguments(PARSE_ARGV 0 test "" "NAME;WORKING_DIRECTORY" "OPTIONS;CONFIGURATIONS;COMMAND")
  if(NOT DEFINED test_NAME OR NOT DEFINED test_COMMAND OR DEFINED test_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "write cldiag_add_test(NAME name [OPTIONS flag...] COMMAND command...)")
  endif()

  # A list would lose empty arguments and split others, so each is passed on in brackets.
  foreach(keyword IN LISTS keywords)
    set(words_${keyword} "")
  endforeach()
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    set(word "${ARGV${index}}")
    if(word IN_LIST keywords)
      set(keyword ${word})
      continue()
    endif()
    if(keyword STREQUAL "COMMAND" AND words_COMMAND STREQUAL "" AND NOT word MATCHES "/|\\$<")
      # The target may be defined later.
      set(word "$<IF:$<TARGET_EXISTS:${word}>,$<TARGET_FILE:$<IF:$<TARGET_EXISTS:${word}>,${word},cldiag::cldiag>>,${word}>")
    endif()
    string(APPEND words_${keyword} " [====[${word}]====]")
  endforeach()

  set(rest "")
  foreach(keyword WORKING_DIRECTORY CONFIGURATIONS)
    if(NOT words_${keyword} STREQUAL "")
      string(APPEND rest " ${keyword} ${words_${keyword}}")
    endif()
  endforeach()
  cmake_language(EVAL CODE "add_test(NAME ${words_NAME}
                 COMMAND cldiag::cldiag run --test ${words_NAME} ${words_OPTIONS} -- ${words_COMMAND} ${rest})")
endfunction()
