cldiag_python_test(order.random test_random.py LABELS mock)
