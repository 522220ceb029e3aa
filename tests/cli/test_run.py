"""cldiag run with the layer, on the mock driver."""
import json
import shutil
import signal
import unittest

import command
from command import worker
from support import harness


def summary(result):
    parts = result.stderr.split("cldiag: summary:")
    assert len(parts) == 2, f"not one summary\n{result}"
    return parts[1]


class Gate(command.TestCase):
    def test_statuses(self):
        for flags, words, status in (
                ([], ["launch"], 0), ([], ["size"], 86), ([], ["warn"], 0),
                ([], ["size", "fail"], 5),
                (["--fail-on", "warning"], ["warn"], 86), (["--fail-on", "never"], ["size"], 0),
                (["--exit-code", "7"], ["size"], 7), (["--checks", "-arg.*"], ["size"], 0)):
            with self.subTest(flags=flags, words=words):
                summary(self.cldiag("run", *flags, worker(), *words, status=status))

    def test_children_keep_their_status_and_merge(self):
        result = self.cldiag("run", "--fail-on", "error", "sh", "-c",
                             '"$0" size; echo $?; "$0" size >/dev/null 2>&1; echo $?', worker(),
                             status=86)
        self.assertEqual(result.stdout, "0\n0\n")
        line = harness.line_of(command.HERE / "worker.c", "/* wrong size */")
        self.assertSays(summary(result), "1 error", "arg.size", f"worker.c:{line}",
                        "2 times in 2 processes")

    def test_log_off_is_silent_until_it_fails(self):
        self.assertNotIn("summary", self.cldiag("run", "--log", "off", worker()).stderr)
        summary(self.cldiag("run", "--log", "off", worker(), "size", status=86))

    def test_report_files(self):
        self.write("out/r.sarif", "stale")
        self.cldiag("run", "--sarif", "out/r.sarif", "--junit", "new/r%r.xml", "--source-root",
                    harness.ROOT, worker(), "size", status=86)
        (result,) = json.loads((self.folder / "out/r.sarif").read_text())["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
                         "tests/cli/worker.c")
        self.assertIn('failures="1"', (self.folder / "new/r0.xml").read_text())

    def test_a_run_inside_a_run(self):
        result = self.cldiag("run", "sh", "-c", '"$@"; echo $?', "-", command.CLDIAG, "run",
                             worker(), "size", status=86)
        self.assertEqual(result.stdout, "86\n")

    def test_paths_hold_for_children_elsewhere(self):
        home = self.folder / "100%p, odd"
        self.write(home / "cl_layer_settings.txt", "cldiag.suppressions = known.supp\n")
        self.write(home / "known.supp", "arg.size wrong_size\n")
        self.write(home / "own.txt", "cldiag.json_file = %e.jsonl\n")
        device = {"NAME": "tiny", "VERSION": "OpenCL 3.0", "EXTENSIONS": "cl_khr_fp64",
                  "MAX_WORK_GROUP_SIZE": 2}
        self.write(home / "small",
                   "".join(f"[X/0] CL_DEVICE_{key} {value}\n" for key, value in device.items()))
        result = self.cldiag("run", "--log-file", "log", "--portable-to", "nvidia-h200,small", "sh",
                             "-c", 'cd .. && "$0" size launch', worker(), cwd=home, status=86,
                             env={"CLDIAG_CONFIG": "own.txt"})
        self.assertSays(summary(result), "1 suppressed", "portability.limit")
        self.assertIn("portability.limit", (home / "log").read_text())
        self.assertIn("portability.limit", (home / "worker.jsonl").read_text())

    def test_a_folder_with_a_colon(self):
        (self.folder / "a:b").mkdir()
        shutil.copy(harness.LAYER, self.folder / "a:b")
        self.cldiag("run", worker(), "size", status=86,
                    command=shutil.copy(command.CLDIAG, self.folder / "a:b"))


class Adopting(command.TestCase):
    def test_baseline_survives_moved_lines(self):
        def build(name, text):
            return harness.compile_program(self.folder / self.write(name, text))

        source = (command.HERE / "worker.c").read_text()
        moved = source.replace("static void wrong_size", "int pad(int x)\n{\nreturn x;\n}\n"
                                                         "static void wrong_size")
        self.cldiag("run", "--json-file", "known.jsonl", build("old/worker.c", source), "size",
                    status=86)
        flags = "run", "--baseline", "known.jsonl", build("new/worker.c", moved)
        self.assertSays(summary(self.cldiag(*flags, "size")), "0 errors", "1 in the baseline")
        new = summary(self.cldiag(*flags, "size", "empty", status=86))
        self.assertSays(new, "memory.size")
        self.assertNotIn("arg.size", new)

    def test_generated_suppressions(self):
        for program in worker(), harness.compile_program(command.HERE / "worker.c", "-s"):
            records = f"{program.parent.name}.jsonl"
            self.cldiag("run", "--json-file", records, program, "size", "empty", status=86)
            self.write("s",
                       self.cldiag("report", "--format", "suppressions", records, status=86).stdout)
            flags = "run", "--suppressions", "s"
            both = summary(self.cldiag(*flags, "sh", "-c", '"$0" size; "$0" empty', program))
            self.assertSays(both, "2 suppressed")
            self.assertNotIn("unused", both)
            self.assertRegex(summary(self.cldiag(*flags, program, "size")),
                             r"unused suppression: s:\d+: memory.size")
            self.cldiag(*flags, "--fail-on", "warning", program, "warn", status=86)


class Deaths(command.TestCase):
    def crash(self, function, *words, status=128 + signal.SIGSEGV):
        options = {name: self.environment().get(name, "") + ":handle_segv=0"
                   for name in ("ASAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS")}
        return summary(self.cldiag("run", *words, mock={"crash": f"{function}:1"}, env=options,
                                   status=status))

    def test_crash_in_the_driver(self):
        text = self.crash("clCreateProgramWithBinary", worker(), "launch", "binary")
        self.assertSays(text, "incomplete: worker", "SIGSEGV",
                        "thread 1 was in clCreateProgramWithBinary", "10 launches",
                        "3: kernel 'scale', global 8x3, local 4x1, on queue#1", "global 8x10")
        self.assertNotIn("8x2", text)

    def test_the_finding_about_the_fatal_call_is_not_lost(self):
        self.assertSays(self.crash("clCreateBuffer", worker(), "empty"), "was in clCreateBuffer",
                        "suspected:", "size")

    def test_a_grandchild_whose_parent_ignores_it(self):
        words = "sh", "-c", '"$0" binary; true', worker()
        text = self.crash("clCreateProgramWithBinary", *words, status=0)
        self.assertSays(text, "incomplete: worker", "was in clCreateProgramWithBinary")
        self.assertNotIn("SIGSEGV", text)
        self.crash("clCreateProgramWithBinary", "--fail-on", "warning", *words, status=86)

    def test_killed_between_calls(self):
        self.assertSays(summary(self.cldiag("run", worker(), "size", "kill", status=137)),
                        "SIGKILL", "no thread was in an OpenCL call", "arg.size")

    def test_exit_handlers_skipped(self):
        self.assertSays(summary(self.cldiag("run", worker(), "_exit")), "incomplete", "_exit")
        self.assertSays(summary(self.cldiag("run", worker(), "exec", worker(), "size", status=86)),
                        "incomplete", "exec", "2 processes")

    def test_only_the_last_image_gets_the_signal(self):
        text = summary(self.cldiag("run", worker(), "exec", worker(), "kill", status=137))
        self.assertEqual(text.count("it was killed by SIGKILL"), 1, text)


if __name__ == "__main__":
    unittest.main()
