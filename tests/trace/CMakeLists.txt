foreach(subject call_log timeline stats inject)
  cldiag_python_test(trace.${subject} test_${subject}.py)
endforeach()
cldiag_python_test(trace.crash test_crash.py LABELS mock)
