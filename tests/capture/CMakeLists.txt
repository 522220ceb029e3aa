foreach(subject capture compare damaged)
  cldiag_python_test(capture.${subject} test_${subject}.py)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Fuzzing.cmake)
cldiag_add_fuzzer(fuzz_stored SOURCES fuzz_stored.c LIBRARIES cldiag_stored cldiag_common
                  CORPUS corpus RUNS 3000)
