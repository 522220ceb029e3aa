cldiag_python_test(legal.random test_random.py LABELS driver)
