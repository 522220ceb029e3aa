# cldiag_add_fuzzer(NAME SOURCES file... [LIBRARIES target...] [CORPUS folder] [RUNS count])
#
# With -DCLDIAG_FUZZ=ON, builds the libFuzzer program NAME and registers a short seeded run of it
# as a test labelled `fuzz`. Otherwise it does nothing.
include_guard(GLOBAL)
option(CLDIAG_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
if(CLDIAG_FUZZ AND NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "CLDIAG_FUZZ needs clang: configure with -DCMAKE_C_COMPILER=clang")
endif()
# Without it a fuzzer exports no coverage hooks, and the loader silently fails to load the layer.
if(CLDIAG_FUZZ AND NOT CLDIAG_SANITIZE MATCHES "address")
  message(FATAL_ERROR "CLDIAG_FUZZ needs -DCLDIAG_SANITIZE=address,undefined")
endif()

# The fuzzer steers by coverage, so the code under test must report it, and whatever else links
# that code needs the runtime that takes the reports.
function(cldiag_report_coverage library)
  if(NOT TARGET ${library})
    return()
  endif()
  get_target_property(imported ${library} IMPORTED)
  get_target_property(type ${library} TYPE)
  if(NOT imported AND NOT type STREQUAL "INTERFACE_LIBRARY")
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${library} PUBLIC -fsanitize=fuzzer-no-link)
  endif()
endfunction()

function(cldiag_add_fuzzer name)
  if(NOT CLDIAG_FUZZ)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "CORPUS;RUNS" "SOURCES;LIBRARIES")
  if(NOT fuzzer_RUNS)
    set(fuzzer_RUNS 10000)
  endif()

  add_executable(${name} ${fuzzer_SOURCES})
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE ${fuzzer_LIBRARIES})
  foreach(library IN LISTS fuzzer_LIBRARIES ITEMS cldiag_text)
    cldiag_report_coverage(${library})
  endforeach()

  # Given a folder, libFuzzer would add to it, and the next run would differ.
  set(seeds "")
  if(fuzzer_CORPUS)
    get_filename_component(corpus "${fuzzer_CORPUS}" ABSOLUTE)
    file(GLOB files CONFIGURE_DEPENDS "${corpus}/*")
    list(JOIN files "," files)
    set(seeds "-seed_inputs=${files}")
  endif()
  add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=${fuzzer_RUNS} -timeout=20 ${seeds})
  set_tests_properties(${name} PROPERTIES LABELS fuzz)
endfunction()
