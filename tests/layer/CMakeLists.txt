# These run on PoCL, and on the mock in the stages that select this label: see scenes.py.
foreach(subject entry builds lifetimes logs output settings)
  cldiag_python_test(layer.${subject} test_${subject}.py LABELS mock)
endforeach()
cldiag_python_test(layer.stacks test_stacks.py)
cldiag_python_test(layer.example test_example.py LABELS driver)
