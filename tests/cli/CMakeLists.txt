if(NOT TARGET cldiag_cli)
  message(FATAL_ERROR "The tests need the cldiag command: install Jansson (Debian: libjansson-dev)")
endif()

foreach(part report formats kernels explain reference process)
  cldiag_python_test(cli_${part} test_${part}.py)
endforeach()
foreach(part run loader verdict)
  cldiag_python_test(cli_${part} test_${part}.py LABELS mock)
endforeach()
cldiag_python_test(cli_many test_many.py LABELS driver)

include(${PROJECT_SOURCE_DIR}/cmake/Fuzzing.cmake)
cldiag_add_fuzzer(fuzz_report SOURCES fuzz_report.c ../fuzz/no_files.c
                  LIBRARIES cldiag_reports cldiag_common CORPUS corpus RUNS 5000)
if(TARGET fuzz_report)
  target_link_options(fuzz_report PRIVATE LINKER:--wrap=os_is_regular_file)
endif()

add_executable(bench_json EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/json.c)
target_link_libraries(bench_json PRIVATE cldiag_reports)
