# A sanitized layer can't be loaded into the plain programs that these build.
if(NOT CLDIAG_SANITIZE AND NOT CLDIAG_FUZZ)
  cldiag_python_test(package test_package.py)
endif()
