"""Programs that bring their own sanitizer, run under Valgrind or throw, under the plain layer."""
import shutil
import unittest

import robust
from support import harness

native_only = unittest.skipIf(harness.EMULATED, "that tool needs the real processor")


class Guests(robust.TestCase):
    def assertWorks(self, *command, **options):
        """Neither the layer nor the other tool objects to correct work, and mistakes are found."""
        self.assertAllFound(self.launch(*command, mock={}, **options))

    @native_only
    def test_address_sanitizer(self):
        guest = robust.program("guest.c", "-fsanitize=address,undefined")
        for mode, settings in robust.MODES.items():
            with self.subTest(mode):
                self.assertWorks(guest, "correct", "mistakes", **settings)

    @native_only
    def test_address_sanitizer_reveals_bad_host_memory(self):
        guest = robust.program("guest.c", "-fsanitize=address,undefined")
        for scene in ("read_into_small_block", "read_into_freed_block"):
            with self.subTest(scene):
                # The failure keeps the driver from making the copy, which would end the program.
                run = self.launch(guest, scene, checks="standard,+memory.host",
                                  mock={"fail": "clEnqueueReadBuffer:0:-5"})
                self.assertSays(self.finding(run, "memory.host"), "ptr", 256)

    @native_only
    def test_thread_sanitizer(self):
        guest = robust.program("threads.c", "-fsanitize=thread")
        for mode, settings in robust.MODES.items():
            with self.subTest(mode):
                self.assertWorks(guest, "with_mistakes", "crowd", **settings)

    @unittest.skipUnless(shutil.which("valgrind"), "Valgrind is not installed")
    @native_only
    def test_valgrind(self):
        valgrind = ["valgrind", "-q", "--error-exitcode=9", "--leak-check=full",
                    "--errors-for-leak-kinds=definite", "--show-leak-kinds=definite",
                    "--read-inline-info=no"]
        modes = robust.MODES if robust.THOROUGH else {"all": robust.EVERYTHING}
        for mode, settings in modes.items():
            with self.subTest(mode):
                self.assertWorks(*valgrind, robust.program("guest.c"), "correct", "mistakes",
                                 **settings)

    def test_exceptions(self):
        for mode, settings in robust.MODES.items():
            with self.subTest(mode):
                run = self.launch(robust.program("exceptions.cpp"), mock={}, **settings)
                self.assertEqual(run.stdout, "caught 6\n")
                self.assertEqual(run.rules, ["memory.size"] * 3)


if __name__ == "__main__":
    unittest.main()
