cldiag_python_test(frameworks_header test_header.py LABELS driver)
cldiag_python_test(frameworks_gtest test_gtest.py LABELS driver)
cldiag_python_test(frameworks_pytest test_pytest.py LABELS driver)
