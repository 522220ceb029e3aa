"""arg.type, through each way in which the layer learns the host's types."""
import importlib.util
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
KERNELS = (HERE / "kernels.cl").read_text()

not_sanitized = unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"),
                                "it hides optimised variables, and Clang lacks its runtime")


class Types(harness.TestCase):
    def check(self, source, *command):
        """The marked lines, and no others, have a finding. Returns all that those say."""
        result = self.launch(*command, KERNELS, checks="standard,+arg.type")
        marked = [number for number, line in enumerate(source.read_text().splitlines(), 1)
                  if line.endswith(" WRONG")]
        places = [[frame["line"] for frame in finding["stack"]
                   if Path(frame.get("file", "")).name == source.name]
                  for finding in result.findings]
        found = [next((line for line in lines if line in marked), lines) for lines in places]
        self.assertCountEqual(found, marked, result.stderr)
        self.assertEqual(set(result.rules), {"arg.type"})
        return "\n".join(map(harness.finding_text, result.findings))

    def check_c(self, *flags):
        source = HERE / "variables.c"
        return self.check(source, harness.compile_program(source, *flags))

    def test_c(self):
        self.assertSays(self.check_c(), "is a float, but is given an int ('local')",
                        "('rows' of 'on_heap')", "arg_size is 8, and the int has 4 bytes",
                        "filled from an array of double ('global_samples')")

    @not_sanitized
    def test_optimised_c(self):
        self.check_c("-O2")

    @unittest.skipUnless(shutil.which("clang"), "needs Clang")
    @not_sanitized
    def test_c_from_clang(self):
        for level in ("-O0", "-O2"):
            with self.subTest(level):
                subprocess.run(["clang", "-g", level, f"-I{harness.ROOT}", "-isystem",
                                harness.cmake_variable("CLDIAG_OPENCL_HEADERS"),
                                HERE / "variables.c", "-o", self.folder / "program",
                                harness.cmake_variable("CLDIAG_OPENCL_LOADER")], check=True)
                self.check(HERE / "variables.c", self.folder / "program")

    @not_sanitized
    def test_optimised_cpp(self):
        source = HERE / "wrappers.cpp"
        self.assertSays(self.check(source, harness.compile_program(source, "-O2")), "('wrong')")

    def test_without_debug_information_the_summary_says_so(self):
        result = self.launch(harness.compile_program(HERE / "variables.c", "-g0"), KERNELS,
                             checks="standard,+arg.type")
        self.assertQuiet(result)
        self.assertSays(str(result.summary), "arg.type", "without -g")

    @unittest.skipUnless(importlib.util.find_spec("pyopencl"), "needs PyOpenCL")
    @unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "Python has no sanitizer's runtime")
    def test_python(self):
        source = HERE / "script.py"
        self.assertSays(self.check(source, sys.executable, source), "is given an int32",
                        "an array of float64", "array.astype(numpy.float32)")


if __name__ == "__main__":
    unittest.main()
