"""Python frames, wherever a script may call OpenCL from."""
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
SCRIPT = HERE / "script.py"
PYTHON = os.environ.get("TEST_PYTHON", sys.executable)


@unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "the interpreter has no sanitizer")
class Frames(harness.TestCase):
    def scene(self, *arguments, **options):
        return self.launch(PYTHON, "-B", SCRIPT, *arguments, timeout=60, **options)

    def assertOwnLines(self, stack, *markers):
        own = [(frame.get("language"), frame["file"], frame["line"])
               for frame in stack if not frame.get("library")]
        self.assertEqual(own[:len(markers)],
                         [("python", str(SCRIPT), harness.line_of(SCRIPT, f"# {marker}"))
                          for marker in markers])

    def test_threads_with_the_lock_released(self):
        run = self.scene("threads")
        finding = self.finding(run, "memory.bounds")
        self.assertOwnLines(finding["stack"], "overread", "repeated")
        self.assertOwnLines(finding["related"][0]["stack"], "created", "overread")
        self.assertEqual(run.summary["site_occurrences"], {finding["site"]: 300})
        self.assertRegex(run.stderr, r"  at overread \(.*script.py:\d+\)\n +\d+ \| cl.enqueue_copy"
                                     r".*\n +through enqueue_copy .* more library frames\n")
        self.assertNotIn("_PyEval", str(run.records))

    def test_the_users_frame_outlasts_a_small_depth(self):
        (frame,) = self.scene("overread", stack_depth=1).findings[0]["stack"]
        self.assertOwnLines([frame], "overread")

    def test_a_path_that_python_could_not_decode(self):
        copy = shutil.copy(SCRIPT, self.folder / "größe.py")
        run = self.launch(PYTHON, "-B", "-X", "utf8=0", copy, "overread", env={"LC_ALL": "C"})
        self.assertRegex(run.stderr, r"at overread \(größe.py:\d+\)\n +\d+ \| cl.enqueue_copy")

    def test_callback(self):
        (finding,) = self.scene("callback").findings
        self.assertOwnLines(finding["stack"], "callback")

    def test_ctypes(self):
        (finding,) = self.scene("through_ctypes").findings
        self.assertOwnLines(finding["stack"], "ctypes")

    def test_a_library_with_a_mutex_does_not_deadlock(self):
        library = harness.compile_program(HERE / "mutex.c", "-shared", "-fPIC")
        (finding,) = self.scene("mutex", library).findings
        self.assertTrue(harness.points_at(finding, HERE / "mutex.c",
                                          [harness.line_of(HERE / "mutex.c", "// locked")]))

    def test_fork(self):
        self.assertOwnLines(self.scene("fork").findings[1]["stack"], "forked")

    def test_shutdown_with_daemon_threads(self):
        self.assertOwnLines(self.finding(self.scene("shutdown"), "memory.bounds")["stack"],
                            "overread")

    def test_exceptions_and_the_collector_are_left_as_they_were(self):
        self.assertQuiet(self.scene("undisturbed"))


if __name__ == "__main__":
    if subprocess.run([PYTHON, "-c", "import pyopencl"]).returncode:
        sys.exit("these tests need PyOpenCL; see scripts/packages.txt")
    unittest.main()
