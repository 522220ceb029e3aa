"""The demo's programs, on the visible driver."""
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
        link = "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html"
        self.assertEqual(run.findings[0]["specification"], link)
        self.assertIn(f"\n  specification: {link}\n", run.stderr)
        self.assertNotIn("specification", self.finding(run, "object.leak"))

    def test_both_mistakes_inside_kernels_are_found(self):
        self.need_rule("kernel.race")
        examples = harness.ROOT / "examples"
        (self.folder / "smooth.cl").write_bytes((examples / "smooth.cl").read_bytes())
        run = self.launch(harness.compile_program(examples / "smooth.c"), checks="all")
        self.assertCountEqual(run.rules, ["kernel.bounds", "kernel.race"], str(run))
        self.assertSays(self.finding(run, "kernel.bounds"), "readings[1024]", "1024 floats")
        self.assertSays(run.stderr, "smooth.cl:5", "smooth.cl:17")


if __name__ == "__main__":
    unittest.main()
