cldiag_python_test(types test_types.py LABELS pocl) # Its kernels use doubles.
