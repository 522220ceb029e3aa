"""The demo's program, on the visible driver."""
import unittest

from support import harness


class Example(harness.TestCase):
    def test_every_mistake_is_found_and_the_program_ends(self):
        run = self.launch(harness.compile_program(harness.ROOT / "examples/mistakes.c"))
        self.assertEqual(run.rules,
                         ["arg.size", "arg.unset", "memory.bounds", "query.size", "object.leak"])
        self.assertSays(run.findings[0], "argument 2 'start' of kernel 'delta'", "int", 4, 8,
                        "CL_INVALID_ARG_SIZE", "sizeof(cl_mem)", "sizeof(cl_int)", "kernel#1",
                        "clCreateKernel")
        self.assertEqual([frame["function"] for frame in run.findings[0]["stack"][:2]],
                         ["run_delta", "main"])
        self.assertIn("compute units", run.stdout)


if __name__ == "__main__":
    unittest.main()
