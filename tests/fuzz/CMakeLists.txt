include(${PROJECT_SOURCE_DIR}/cmake/Fuzzing.cmake)

foreach(parser settings suppressions profile build_log source)
  cldiag_add_fuzzer(fuzz_${parser} SOURCES ${parser}.c no_files.c
                    LIBRARIES cldiag_source cldiag_common CORPUS corpus/${parser} RUNS 5000)
  if(TARGET fuzz_${parser})
    target_link_options(fuzz_${parser} PRIVATE LINKER:--wrap=os_is_regular_file)
  endif()
endforeach()
