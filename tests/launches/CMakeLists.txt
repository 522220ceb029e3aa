cldiag_python_test(launches.checked test_launches.py LABELS driver)
