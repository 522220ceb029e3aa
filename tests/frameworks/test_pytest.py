"""pytest --cldiag fails the guilty tests, and no others."""
import re
import shutil
import sys
import unittest
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
RUN = harness.BUILD / "cldiag", "run", "--"


@unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "Python lacks the sanitizer's runtime")
class Pytest(harness.TestCase):
    def pytest(self, *flags, before=RUN, **options):
        shutil.copy(HERE / "pytest_suite.py", self.folder / "test_it.py")
        return self.launch(*before, sys.executable, "-m", "pytest", "-rA", *flags, layer=False,
                           **options)

    def test_the_guilty_fail(self):
        for flags in [], ["-n2"]:
            run = self.pytest("--cldiag", "--strict-markers", *flags, status=1)
            outcomes = re.findall(r"^(FAILED|PASSED|XFAIL|ERROR) test_it.py::(\S+)",
                                  run.stdout, re.M)
            self.assertEqual([name for outcome, name in outcomes if outcome.lower() not in name],
                             ["test_teardown_error"], run.stdout)
            self.assertSays(run.stdout, "6 failed, 4 passed, 1 skipped, 1 xfailed", "1 error",
                            "[memory.bounds]", "'weights'", "'cells'", "there was none")
            self.assertIn("test_it.py::test_too_long_failed[40]",
                          [finding.get("test") for finding in run.findings])

    def test_without_the_flag_only_the_run_fails(self):
        run = self.pytest("-k", "too_long or meant", status=86)
        self.assertSays(run.stdout, "3 passed")
        self.assertEqual([finding["test"] for finding in run.findings],
                         [f"test_it.py::test_too_long_failed[{size}]" for size in (17, 40)])

    def test_the_flag_needs_the_layer(self):
        run = self.pytest("--cldiag", before=(), status=4,
                          env={"PYTHONPATH": harness.BUILD / "cldiag-pytest"})
        self.assertSays(run.stderr, "cldiag run")


if __name__ == "__main__":
    unittest.main()
