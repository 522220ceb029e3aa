"""A crash inside the driver, under cldiag run. The mock crashes on demand; what a real driver
makes of half a binary is undefined."""
import re
import signal
import unittest

from support import harness
from traced import CLDIAG, play, scenes

# A sanitizer would turn the signal into an exit status.
UNHANDLED = {"ASAN_OPTIONS": "handle_segv=0", "TSAN_OPTIONS": "handle_segv=0"}


class Crash(harness.TestCase):
    def crash(self, function, *scene):
        return self.launch(CLDIAG, "run", "--", scenes(), *scene, layer=False, env=UNHANDLED,
                           mock={"crash": function}, status=128 + signal.SIGSEGV).stderr

    def test_says_the_signal_each_threads_call_and_the_last_launches(self):
        text = self.crash("clCreateProgramWithBinary:1", "truncated_binary", 20)
        self.assertSays(text, "SIGSEGV", "20 launches", "thread 1 was in clCreateProgramWithBinary",
                        "thread 2 was in clWaitForEvents")
        self.assertEqual(re.findall(r"(\d+): kernel '(\w+)', global 64, local 8, on queue#1", text),
                         [(str(n), "scale") for n in range(13, 20)] + [("20", "clear")])

    def test_crash_before_any_launch(self):
        text = self.crash("clBuildProgram:1", "pipeline")
        self.assertSays(text, "thread 1 was in clBuildProgram")
        self.assertNotIn("last launches", text)

    def test_death_between_calls_is_not_blamed_on_one(self):
        run = self.launch(CLDIAG, "run", "--", scenes(), "killed", layer=False, mock={},
                          status=128 + signal.SIGKILL)
        self.assertSays(run.stderr, "SIGKILL", "no thread was in an OpenCL call", "kernel 'clear'")

    def test_program_gets_no_signal_handler(self):
        bare = play("handlers", layer=False, mock={}).stdout
        self.assertIn(f"{signal.SIGABRT:d} default", bare)
        self.assertEqual(self.launch(CLDIAG, "run", "--", scenes(), "handlers", layer=False,
                                     mock={}).stdout, bare)


if __name__ == "__main__":
    unittest.main()
