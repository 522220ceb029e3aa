"""Full disks, closed descriptors and broken pipes."""
import json
import subprocess
import unittest

import robust
from support import harness

FILES = {"log_file": "log.txt", "timeline_file": "timeline.json", "dump_dir": "dump"}


class Outputs(robust.TestCase):
    def play(self, *scenes, **options):
        return self.launch(robust.program("guest.c"), *scenes, mock={}, **options)

    def play_limited(self, limit, *scenes, env=None, **settings):
        """The limit is on every file, so the records and stderr come through pipes."""
        variables = {**harness.environment(self.folder, mock={},
                                           **{"json_file": "/dev/stdout", **settings}),
                     "FILE_LIMIT": str(limit), **(env or {})}
        done = subprocess.run([robust.program("guest.c"), *scenes], cwd=self.folder, env=variables,
                              capture_output=True, text=True, timeout=120)
        run = harness.Run(done.returncode, "", done.stderr,
                          list(map(json.loads, done.stdout.splitlines())))
        self.assertEqual(run.status, 0, str(run))
        return run

    def assertAllPrinted(self, text):
        self.assertSays(text, *(f"[{rule}]" for rule in robust.MISTAKES))

    def test_log_on_a_full_disk(self):
        run = self.play("correct", "mistakes", log_file="/dev/full")
        self.assertAllPrinted(run.stderr)
        self.assertUnchecked(run, "/dev/full")

    def test_records_on_a_full_disk(self):
        for log in ("warning", "off"):
            with self.subTest(log):
                run = self.play("mistakes", json_file="/dev/full", log=log, fail_on="error",
                                status=86)
                self.assertSays(run.stderr, "/dev/full")
                self.assertAllPrinted(run.stderr)

    def test_timeline_on_a_full_disk(self):
        run = self.play("correct", "mistakes", timeline_file="/dev/full")
        self.assertAllFound(run)
        self.assertUnchecked(run, "timeline_file")

    @harness.limits_file_size
    def test_file_size_limit(self):
        for setting, name in FILES.items():
            for limit, first in ((0, []), (100, []), (100, ["correct"])):
                with self.subTest(setting, limit=limit, first=first):
                    # Enough calls to use up the room that the timeline has reserved.
                    run = self.play_limited(limit, *first, "limit_files", *["correct"] * 12,
                                            "mistakes", **{setting: f"{limit}{len(first)}{name}"})
                    self.assertAllFound(run)
                    self.assertSays(run.stderr, "File too large")
                    self.assertUnchecked(run, "output" if setting == "log_file" else setting)

    @harness.limits_file_size
    def test_file_size_limit_on_records(self):
        run = self.play_limited(500, "limit_files", "mistakes", json_file="records")
        self.assertSays(run.stderr, "records", "File too large")
        self.assertAllPrinted(run.stderr)

    @harness.limits_file_size
    def test_file_size_limit_in_the_folder_of_a_run(self):
        run = self.play_limited(0, "limit_files", "correct", "mistakes",
                                env={"CLDIAG_RUN_FOLDER": str(self.folder)})
        self.assertAllFound(run)
        self.assertUnchecked(run, "File too large")

    def test_broken_pipe(self):
        for first in ([], ["correct"]):
            with self.subTest(first=first):
                run = self.play(*first, "break_stderr", "mistakes", stats="on", log="debug")
                self.assertAllFound(run)
                self.assertUnchecked(run, "Broken pipe")

    def test_closed_stderr(self):
        for first in ([], ["correct"]):
            with self.subTest(first=first):
                self.assertAllFound(self.play(*first, "close_stderr", "mistakes", **FILES))
                self.assertAllFound(self.play(*first, "close_stderr", "mistakes"))

    def test_stderr_closed_from_the_start_is_not_the_programs_next_file(self):
        self.assertAllFound(self.play("close_stderr", "correct", "open_own_files", "mistakes"))

    def test_program_closes_every_descriptor(self):
        run = self.play("mistakes", "close_all", "open_own_files", "correct", "mistakes",
                        checks="all", repeat=0, **FILES)
        self.assertEqual(set(run.summary["rules"]), set(robust.MISTAKES))
        self.assertEqual((self.folder / "log.txt").read_text().count("[arg.size]"), 2)
        self.assertTrue(json.loads((self.folder / "timeline.json").read_text()))

    def test_descriptors_are_closed_before_a_new_thread_calls(self):
        self.assertQuiet(self.play("correct", "close_all", "open_own_files", "correct_in_thread"))

    def test_no_descriptor_is_left(self):
        run = self.play("correct", "use_up_descriptors", "correct", "mistakes", checks="all",
                        env={"LSAN_OPTIONS": "detect_leaks=0"}, **FILES)  # It needs one itself.
        self.assertAllFound(run)


if __name__ == "__main__":
    unittest.main()
