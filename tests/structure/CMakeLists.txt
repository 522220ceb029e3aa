cldiag_python_test(structure test_structure.py)
