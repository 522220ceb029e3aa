"""Failures that a wrapper provokes and swallows are not its user's."""
import subprocess
import unittest

from support import harness

PYTHON = "/usr/bin/python3"
LINK = """import pyopencl as cl
context = cl.create_some_context(interactive=False)
program = cl.link_program(context, [cl.Program(context, "kernel void k(int a) {}").compile()])
program.k
assert not hasattr(program, "__array_interface__") and not hasattr(program, "kk")
"""


class PyOpenCL(harness.TestCase):
    def test_only_the_users_own_name_is_reported(self):
        if subprocess.run([PYTHON, "-c", "import pyopencl"], capture_output=True).returncode:
            self.skipTest("PyOpenCL is not installed")
        run = self.launch(PYTHON, "-c", LINK)
        self.assertEqual(run.status, 0, str(run))
        self.assertEqual(run.rules, ["build.kernel-name"])
        self.assertSays(run.findings[0], "kk")


if __name__ == "__main__":
    unittest.main()
