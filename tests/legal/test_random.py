"""Random legal programs must give the bare driver's statuses and data, and no finding.

TEST_SEEDS=FIRST:COUNT chooses other programs than the usual few.
"""
import os
import unittest
from pathlib import Path

from support import harness

SOURCE = Path(__file__).resolve().parent / "random_program.c"
FIRST, COUNT = map(int, os.environ.get("TEST_SEEDS", "1:30").split(":"))
SEEDS_A_PROCESS = 30
MODES = [{"checks": "standard"}, {"checks": harness.HOST_CHECKS},
         {"checks": "standard", "fast_paths": "off"}]


def transcripts(run):
    return {part.split("\n", 1)[0]: part.splitlines() for part in run.stdout.split("seed ")[1:]}


class RandomPrograms(harness.TestCase):
    def compare(self, first, count):
        command = (harness.compile_program(SOURCE), first, count)
        expected = transcripts(self.launch(*command, layer=False))
        self.assertEqual(len(expected), count)
        for settings in MODES:
            with self.subTest(first=first, **settings):
                run = self.launch(*command, **settings)
                # A device may lack what a rule of `all` needs, which brings a notice.
                self.assertFalse(run.findings, str(run))
                self.assertGreater(run.summary["calls"], 0)
                if settings["checks"] == "standard":
                    self.assertQuiet(run)
                for seed, lines in transcripts(run).items():
                    for number, (line, bare) in enumerate(zip(lines, expected[seed], strict=True)):
                        self.assertEqual(line, bare, f"seed {seed}, entry {number}")

    def test_the_layer_changes_nothing_and_finds_nothing(self):
        reason = harness.known_fault("legal/random_program")
        if reason:
            self.skipTest(reason)
        for first in range(FIRST, FIRST + COUNT, SEEDS_A_PROCESS):
            with self.subTest(first=first):
                self.compare(first, min(SEEDS_A_PROCESS, FIRST + COUNT - first))


if __name__ == "__main__":
    unittest.main()
