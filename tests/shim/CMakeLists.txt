cldiag_python_test(shim test_shim.py LABELS driver)
