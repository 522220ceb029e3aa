foreach(subject sites python)
  cldiag_python_test(callers.${subject} test_${subject}.py LABELS driver)
endforeach()
