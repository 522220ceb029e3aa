cldiag_python_test(cases.coverage test_cases.py ARGS Coverage)
cldiag_python_test(cases.legal test_cases.py LABELS driver ARGS Legal)
cldiag_python_test(cases.mistakes test_cases.py LABELS driver ARGS Mistakes)
cldiag_python_test(cases.tables test_tables.py LABELS driver ARGS OnDriver)
cldiag_python_test(cases.tables-on-mock test_tables.py LABELS mock ARGS OnMock)
if(NOT CLDIAG_SANITIZE) # Python is not built with one.
  cldiag_python_test(cases.wrappers test_wrappers.py LABELS pocl)
endif()
set_tests_properties(cases.legal cases.mistakes cases.tables PROPERTIES COST 100)
