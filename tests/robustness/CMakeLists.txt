# For the whole folder, because clang-tidy reads fuzz_calls.c with a neighbour's flags.
add_compile_definitions(LAYER_PATH="$<TARGET_FILE:cldiag_layer>"
                        MOCK_VENDORS="${PROJECT_BINARY_DIR}/tests/mock/vendors/")

add_library(cldiag_failing MODULE failing_allocations.c)
target_link_libraries(cldiag_failing PRIVATE cldiag_layer_objects)
foreach(function malloc calloc realloc aligned_alloc strdup strndup mmap dl_iterate_phdr)
  target_link_options(cldiag_failing PRIVATE LINKER:--wrap=${function})
endforeach()

add_executable(replay_calls replay_calls.c fuzz_calls.c choices.c)
target_link_libraries(replay_calls PRIVATE cldiag_test_program)
target_compile_options(replay_calls PRIVATE -fdebug-prefix-map=${PROJECT_SOURCE_DIR}=/nonexistent)
add_dependencies(replay_calls cldiag_layer cldiag_mock)

foreach(subject threads allocations queries outputs fast_paths)
  cldiag_python_test(robustness.${subject} test_${subject}.py LABELS mock)
endforeach()
if(NOT CLDIAG_SANITIZE)
  cldiag_python_test(robustness.guests test_guests.py LABELS mock)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Fuzzing.cmake)
cldiag_add_fuzzer(fuzz_calls SOURCES fuzz_calls.c choices.c LIBRARIES cldiag_test_program RUNS 3000)
if(TARGET fuzz_calls)
  cldiag_report_coverage(cldiag_layer_objects)
  add_dependencies(fuzz_calls cldiag_layer cldiag_mock)
  # Most of the time would go on reading source lines to quote.
  target_compile_options(fuzz_calls PRIVATE -fdebug-prefix-map=${PROJECT_SOURCE_DIR}=/nonexistent)
  # Looking for leaks after each input is slow. They are still looked for at exit.
  add_test(NAME fuzz_calls.all COMMAND fuzz_calls -seed=2 -runs=1500 -timeout=20 -len_control=0
           -max_len=512 -detect_leaks=0)
  set_tests_properties(fuzz_calls.all PROPERTIES LABELS fuzz ENVIRONMENT
      "CLDIAG_CHECKS=all;CLDIAG_LOG=debug,call=debug;CLDIAG_STATS=on;CLDIAG_PORTABLE_TO=minimum-1.2")
endif()
