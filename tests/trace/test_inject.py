"""inject."""
import functools
import unittest

from support import harness
from traced import CLDIAG, play, scenes

EXAMPLE = harness.ROOT / "examples/error_path.c"
FAULTS = [("clCreateBuffer", 2, "CL_MEM_OBJECT_ALLOCATION_FAILURE", -4),
          ("clEnqueueReadBuffer", 1, "CL_OUT_OF_RESOURCES", -5),
          ("clEnqueueMapBuffer", 1, "CL_MAP_FAILURE", -12),
          ("clGetDeviceInfo", 1, "CL_OUT_OF_HOST_MEMORY", -6),
          ("clSVMAlloc", 1, "CL_OUT_OF_RESOURCES", -5)]


@functools.cache
def faulty():
    return play("outputs", inject=",".join(f"{call}:{n}:{name}" for call, n, name, _ in FAULTS),
                log="warning,call=info", fail_on="warning")


class Inject(harness.TestCase):
    def test_only_the_nth_call_fails_and_it_has_no_effect(self):
        self.assertEqual(faulty().stdout.splitlines(), [
            "create -4 NULL", "read -5 NULL 7", "map -12 NULL", "query -6 untouched", "svm NULL",
            "create 0 object", "read 0 event 0", "map 0 pointer", "query 0 written", "svm pointer"])

    def test_marked_in_the_records_the_log_and_the_call_log(self):
        self.assertEqual([(record["call"], record["nth"], record["status"], record["code"])
                          for record in faulty().of_type("injection")], FAULTS)
        lines = faulty().stderr.splitlines()
        for ending in ("[inject]", "(injected)"):
            marked = [line for line in lines if line.endswith(ending)]
            for line, (call, _, name, _) in zip(marked, FAULTS, strict=True):
                self.assertSays(line, call, name)

    def test_is_not_the_programs_mistake(self):
        self.assertEqual(faulty().findings, [])
        self.assertEqual((faulty().summary["errors"], faulty().summary["warnings"]), (0, 0))

    def test_code_may_be_a_number(self):
        run = play("outputs", inject="clEnqueueReadBuffer:2:-9999", mock={})
        self.assertEqual([line for line in run.stdout.splitlines() if line.startswith("read")],
                         ["read 0 event 0", "read -9999 NULL 7"])
        self.assertEqual([record["code"] for record in run.of_type("injection")], [-9999])

    def test_call_that_never_comes_is_admitted(self):
        run = play("outputs", inject="clCreateBuffer:99:CL_OUT_OF_RESOURCES", mock={})
        (unchecked,) = run.summary["unchecked"]
        self.assertSays(unchecked["why"], "clCreateBuffer", 99)

    def test_wrong_setting_is_explained_and_injects_nothing(self):
        for value, words in (("clCreateBufer:1:-4", ["'clCreateBufer'", "'clCreateBuffer'"]),
                             ("clFinish:1:CL_OUT_OF_RESOURCE", ["'CL_OUT_OF_RESOURCES'"]),
                             ("clFinish:1:CL_SUCCESS", ["'CL_SUCCESS' is not an error"]),
                             ("clFinish:0:-5", ["FUNCTION:N:ERROR"]),
                             ("clFinish:1:-5,clFlush", ["FUNCTION:N:ERROR"]),
                             ("clSVMFree:1:-5", ["clSVMFree", "fail"])):
            with self.subTest(value):
                run = play("outputs", inject=value, mock={})
                self.assertSays(run.stderr, "CLDIAG_INJECT", *words)
                self.assertEqual(run.of_type("injection"), [])
                refused = self.launch(CLDIAG, "run", "--inject", value, "--", scenes(), "outputs",
                                      layer=False, mock={}, status=2)
                self.assertSays(refused.stderr, *words)
                self.assertEqual(refused.stdout, "")


class Example(harness.TestCase):
    def test_clean_while_nothing_fails(self):
        self.assertQuiet(self.launch(harness.compile_program(EXAMPLE)))

    def test_clean_when_the_first_allocation_fails(self):
        run = self.launch(harness.compile_program(EXAMPLE), inject="clCreateBuffer:1:-4")
        self.assertEqual((len(run.of_type("injection")), run.rules), (1, []))

    def test_leaks_when_the_second_allocation_fails(self):
        run = self.launch(harness.compile_program(EXAMPLE),
                          inject="clCreateBuffer:2:CL_MEM_OBJECT_ALLOCATION_FAILURE")
        self.assertEqual(run.rules, ["object.leak"])
        line = EXAMPLE.read_text().splitlines()[run.findings[0]["stack"][0]["line"] - 1]
        self.assertIn("frames->front = clCreateBuffer", line)


if __name__ == "__main__":
    unittest.main()
