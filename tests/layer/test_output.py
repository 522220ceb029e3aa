"""The text, the JSON Lines, repeats, the summary and the files that they go to."""
import functools
import os
import pty
import signal
import socket
import subprocess
import unittest
from datetime import datetime

from scenes import SceneTest, usual_mock
from support import harness


class Text(SceneTest):
    def test_correct_program_prints_nothing(self):
        run = self.play("flush", checks="all")
        self.assertEqual((run.stdout, run.stderr), ("flush gave 0\n", ""))
        self.assertEqual([record["type"] for record in run.records], ["start", "summary"])

    def test_a_rule_that_could_not_run_gets_a_notice_without_a_finding(self):
        # PoCL may crash when a program exits during a launch.
        play = functools.partial(self.play, "unawaited_launch", mock={})
        run = play(checks="none,+guard.overflow")
        self.assertEqual(run.findings, [])
        self.assertRegex(run.stderr, r"\Acldiag: notice: reporting was not fully checked\n"
                                     r"  not checked: guard.*\n    fix: call clFinish.*\n\Z")
        self.assertIn("clFinish", run.summary["unchecked"][0]["remedy"])
        self.assertQuiet(play(checks="standard,-object.leak"))
        self.assertQuiet(play(checks="none,+guard.overflow", log="off"))

    def test_layout_of_a_finding(self):
        run = self.play("overrun")
        line = harness.line_of(self.source, "// overrun")
        self.assertRegex(run.stderr, r"\Acldiag: error: .* \[memory\.bounds\]\n"
                                     r"  clEnqueueReadBuffer returned CL_INVALID_VALUE \(-30\)\n"
                                     rf"  at overrun \(.*reporting\.c:{line}\)\n"
                                     rf" +{line} \| clEnqueueReadBuffer\(e\.queue")
        self.assertRegex(run.stderr, r"\n  buffer#1.*\n    created by clCreateBuffer at env_buffer")
        self.assertEqual(run.stdout, "")

    def test_colour_follows_the_setting(self):
        self.assertIn("\033[", self.play("overrun", color="always").stderr)
        self.assertNotIn("\033", self.play("overrun").stderr)

    def on_terminal(self, env=None, **settings):
        reader, writer = pty.openpty()
        variables = harness.environment(self.folder, mock=usual_mock(), stack_depth=1, **settings)
        variables.update(TERM="xterm", **(env or {}))
        subprocess.run([harness.compile_program(self.source), "warning"], env=variables,
                       cwd=self.folder, stderr=writer, check=True)
        text = os.read(reader, 4096).decode()
        os.close(reader)
        os.close(writer)
        self.assertIn("object.invalid", text)
        return text

    def test_colour_on_a_terminal(self):
        self.assertIn("\033[", self.on_terminal())
        self.assertNotIn("\033", self.on_terminal(env={"NO_COLOR": "1"}))
        self.assertNotIn("\033", self.on_terminal(color="never"))

    def test_the_programs_text_stays_text(self):
        run = self.play("hostile_name")
        self.assertSays(self.finding(run, "build.kernel-name"), 'a"b', "%n")
        self.assertNotIn("\033", run.stderr)
        self.assertNotRegex(run.stderr, r"(?m)^\s*::error")


class Records(SceneTest):
    def test_fields(self):
        run = self.play("overrun", "warning")
        start, error, warning, summary = run.records
        for record in run.records:
            self.assertEqual((record["format"], record["host"], record["pid"]),
                             (1, socket.gethostname(), start["pid"]))
            datetime.strptime(record["time"][:19], "%Y-%m-%dT%H:%M:%S")
        self.assertEqual(start["program"], str(harness.compile_program(self.source)))
        self.assertRegex(start["version"], r"^\d+\.\d+\.\d+")
        self.assertNotIn("rank", start)
        self.assertEqual([error[key] for key in ("rule", "severity", "call", "status")],
                         ["memory.bounds", "error", "clEnqueueReadBuffer", "CL_INVALID_VALUE"])
        self.assertSays(" ".join(error["objects"]), "buffer#1")
        self.assertAt(error["stack"], "overrun")
        self.assertIsInstance(error["stack"][0]["offset"], int)
        self.assertTrue(error["related"][0]["stack"])
        self.assertEqual((warning["severity"], warning["thread"]), ("warning", error["thread"]))
        self.assertNotEqual(warning["fingerprint"], error["fingerprint"])
        # Five calls open, two are the scenes' and four close.
        self.assertEqual([summary[key] for key in ("errors", "warnings", "repeated", "suppressed",
                                                   "calls", "launches", "unchecked")],
                         [1, 1, 0, 0, 11, 0, []])
        self.assertEqual(summary["rules"], {"memory.bounds": 1, "object.invalid": 1})

    def test_rank(self):
        for variable in ("OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID"):
            self.assertEqual(self.play(env={variable: 3}).records[0]["rank"], 3)

    def test_a_killed_process_loses_nothing(self):
        run = self.play("overrun", "killed", status=-signal.SIGKILL)
        self.assertEqual([record["type"] for record in run.records], ["start", "finding"])

    def test_processes_share_a_file(self):
        env = harness.environment(self.folder, mock=usual_mock(), json_file="all.jsonl", log="off")
        command = [harness.compile_program(self.source), "overrun", "warning", "wrong_sizes"]
        processes = [subprocess.Popen(command, env=env, cwd=self.folder) for _ in range(6)]
        self.assertEqual([process.wait() for process in processes], [0] * 6)
        self.assertEqual(len(harness.read_records(self.folder / "all.jsonl")), 6 * 7)


class Repeats(SceneTest):
    def test_repeat_limits_the_text_only(self):
        for repeat, printed in ((None, 1), (3, 3), (0, 5)):
            with self.subTest(repeat):
                run = self.play("five_overruns", repeat=repeat)
                self.assertEqual(run.stderr.count("cldiag: error:"), printed)
                fingerprint = self.finding(run, "memory.bounds")["fingerprint"]
                self.assertEqual(run.summary["occurrences"], {fingerprint: 5})
                self.assertEqual((run.summary["errors"], run.summary["repeated"]), (1, 4))

    def test_another_stack_is_another_finding(self):
        self.assertEqual(self.play("overrun", "five_overruns", "other_overrun").summary["errors"],
                         3)

    def test_another_kernel_or_parameter_is_another_finding(self):
        run = self.play("wrong_sizes")
        self.assertEqual((run.rules, run.summary["repeated"]), (["arg.size"] * 3, 3))
        self.assertEqual(len({finding["fingerprint"] for finding in run.findings}), 3)

    def test_threads_share_one_finding(self):
        run = self.play("threads")
        self.assertEqual((run.rules, run.summary["repeated"]), (["memory.bounds"], 19))

    def test_summary_counts_rules(self):
        text = self.play("five_overruns", "other_overrun", "warning").stderr
        self.assertEqual(text.count("cldiag: summary:"), 1)
        summary = text[text.index("cldiag: summary:"):]
        self.assertLine(summary, "memory.bounds", 2)
        self.assertLine(summary, "object.invalid", 1)
        self.assertRegex(summary, r"4 .*repeat|repeat.* 4")


class Files(SceneTest):
    def test_log_file_is_appended_to(self):
        for _ in range(2):
            self.assertEqual(self.play("overrun", log_file="text.log").stderr, "")
        text = (self.folder / "text.log").read_text()
        self.assertEqual((text.count("cldiag: error:"), text.count("cldiag: summary:")), (2, 2))

    def test_stdout(self):
        run = self.play("overrun", log_file="stdout")
        self.assertEqual(run.stderr, "")
        self.assertIn("[memory.bounds]", run.stdout)

    def test_paths_expand(self):
        self.play("overrun", log_file="%e-%h-%r-%p.log", json_file="%p.jsonl", env={"PMI_RANK": 7})
        (records,) = self.folder.glob("*.jsonl")
        pid = harness.read_records(records)[0]["pid"]
        self.assertEqual({path.name for path in self.folder.iterdir()},
                         {f"{pid}.jsonl", f"reporting-{socket.gethostname()}-7-{pid}.log"})

    def test_forked_child_gets_its_own_file(self):
        self.play("overrun", "erring_child", json_file="%p.jsonl")
        files = list(self.folder.glob("*.jsonl"))
        self.assertEqual(len(files), 2)
        for path in files:
            self.assertEqual({r["pid"] for r in harness.read_records(path)}, {int(path.stem)})

    def test_paths_do_not_follow_the_program_to_another_folder(self):
        (self.folder / "elsewhere").mkdir()
        self.play("change_folder", "overrun", log_file="text.log", json_file="records.jsonl")
        self.assertEqual(list((self.folder / "elsewhere").iterdir()), [])
        self.assertIn("[memory.bounds]", (self.folder / "text.log").read_text())

    def test_unopenable_output_gets_one_message(self):
        (self.folder / "plain").write_text("")
        for setting in ("log_file", "json_file"):
            with self.subTest(setting):
                run = self.play("overrun", "other_overrun", **{setting: "plain/below"})
                during, summary = run.stderr.split("cldiag: summary")
                self.assertEqual(during.count("plain/below"), 1, run.stderr)
                self.assertRegex(summary, "not checked: output: .*plain/below")
                self.assertEqual(run.stderr.count("[memory.bounds]"), 2)


if __name__ == "__main__":
    unittest.main()
