"""cldiag run as a parent: input, output, signals, environment, and what it refuses to start."""
import os
import pty
import shutil
import signal
import subprocess
import sys
import unittest

import command
from support import harness

RUN = "run", "--allow-no-calls"
ECHO_SIGNALS = """
import signal
wanted = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGQUIT}
signal.pthread_sigmask(signal.SIG_BLOCK, wanted)
print("ready", flush=True)
while (got := signal.sigwait(wanted)) != signal.SIGTERM:
    print(got.name, flush=True)
raise SystemExit(9)
"""


class Parent(command.TestCase):
    def start(self, *words, **options):
        options.setdefault("stdin", subprocess.PIPE)
        child = subprocess.Popen([command.CLDIAG, *RUN, *words], stdout=subprocess.PIPE, text=True,
                                 stderr=subprocess.PIPE, env=self.environment(), **options)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.kill)
        self.assertEqual(child.stdout.readline(), "ready\n")
        return child

    def test_input_output_and_arguments(self):
        result = self.cldiag(*RUN, "sh", "-c", 'cat; echo "[$1][$2]"; echo aside >&2', "-",
                             "--help", "", input=b"typed\n")
        self.assertEqual(result.stdout, "typed\n[--help][]\n")
        self.assertRegex(result.stderr, "aside\ncldiag: summary: .*\n$")

    def test_the_child_inherits_nothing_more(self):
        def unusual():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            os.close(0)

        for words in (["grep", "^Sig[BI]", "/proc/self/status"], ["ls", "/proc/self/fd"]):
            direct = subprocess.check_output(words, preexec_fn=unusual, text=True)
            self.assertEqual(self.cldiag(*RUN, "--sarif", "s", *words, preexec_fn=unusual).stdout,
                             direct)
        self.cldiag(*RUN, "false", preexec_fn=unusual, status=1)

    def test_statuses(self):
        self.cldiag("run", "sh", "-c", "exit 3", status=3)
        self.assertSays(self.cldiag("run", "sh", "-c", "kill -USR2 $$", status=140).stderr,
                        "SIGUSR2")
        self.assertSays(self.cldiag("run", "./gone", status=127).stderr, "./gone", "No such file")
        self.cldiag("run", "./" + self.write("plain", ""), status=126)
        self.assertSays(self.cldiag("run", "true", status=87).stderr, "no OpenCL call",
                        "--allow-no-calls")
        self.cldiag("run", status=2)

    def test_signals_are_passed_on(self):
        child = self.start(sys.executable, "-c", ECHO_SIGNALS)
        for number in signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGQUIT:
            child.send_signal(number)
            self.assertEqual(child.stdout.readline(), number.name + "\n")
        child.terminate()
        self.assertIn("cldiag: summary:", child.communicate()[1])
        self.assertEqual(child.returncode, 9)

    def test_control_c_stops_the_script_after_the_summary(self):
        def take_terminal():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.close(os.open(name, os.O_RDWR))

        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        name = os.ttyname(terminal)
        child = self.start("sh", "-c", "echo ready; exec cat", stdin=terminal,
                           start_new_session=True, preexec_fn=take_terminal)
        os.write(keyboard, b"\x03")
        self.assertSays(child.communicate(timeout=60)[1], "cldiag: summary:", "SIGINT")
        self.assertEqual(child.returncode, -signal.SIGINT)

    def test_killing_it_kills_the_command(self):
        child = self.start("env", "sh", "-c",
                           'rm -r "$CLDIAG_RUN_FOLDER"; echo ready; exec sleep 200')
        child.kill()
        self.assertEqual(child.communicate(timeout=60)[0], "")

    def test_nothing_is_left_behind(self):
        (self.folder / "tmp").mkdir()
        out = self.cldiag(*RUN, "printenv", "CLDIAG_RUN_FOLDER",
                          env={"TMPDIR": self.folder / "tmp"})
        self.assertIn(str(self.folder), out.stdout)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_a_lost_folder_is_no_pass(self):
        self.cldiag(*RUN, "sh", "-c", 'rm -r "$CLDIAG_RUN_FOLDER"', status=2)

    def test_a_process_that_could_not_write_is_incomplete(self):
        result = self.cldiag(*RUN, "sh", "-c", ': >"$CLDIAG_RUN_FOLDER/empty.jsonl"')
        self.assertSays(result.stderr, "incomplete", "empty.jsonl")

    def test_a_report_that_is_lost_is_no_pass(self):
        self.assertSays(self.cldiag(*RUN, "--junit", "/dev/full", "true", status=2).stderr,
                        "/dev/full")


class Environment(command.TestCase):
    def test_other_layers_stay_and_ours_is_first(self):
        out = self.cldiag(*RUN, "printenv", "OPENCL_LAYERS",
                          env={"OPENCL_LAYERS": "a.so:libcldiag.so:/b.so"}).stdout
        self.assertEqual(out, f"{harness.LAYER.resolve()}:a.so:/b.so\n")

    def test_flag_beats_variable_beats_file(self):
        self.write("cl_layer_settings.txt", "cldiag.repeat = 2\ncldiag.stack_depth = 2\n"
                   "cldiag.exit_code = 2\ncldiag.json_file = a\n")
        out = self.cldiag(*RUN, "--exit-code", "4", "--json-file", "none", "--stats", "--",
                          "printenv", "CLDIAG_REPEAT", "CLDIAG_STACK_DEPTH", "CLDIAG_EXIT_CODE",
                          "CLDIAG_JSON_FILE", "CLDIAG_STATS",
                          env={"CLDIAG_STACK_DEPTH": 3, "CLDIAG_EXIT_CODE": 3}).stdout
        self.assertEqual(out.split(), ["2", "3", "4", "none", "on"])

    def refuses(self, flags, *hints, **options):
        result = self.cldiag(*RUN, *flags, "--", "echo", "started", status=2, **options)
        self.assertEqual(result.stdout, "")
        self.assertSays(result.stderr, *hints)

    def test_bad_flags_and_files(self):
        self.write("junk", "junk\n")
        for flag, value, hint in (
                ("--checks", "arg.sise", "arg.size"), ("--chekcs", "all", "--checks"),
                ("--repeat", "-1", "whole number"),
                ("--inject", "clCreateBufer:1:-5", "clCreateBuffer"),
                ("--suppressions", "gone", "gone"), ("--suppressions", "junk", "junk:1"),
                ("--baseline", "gone", "gone"), ("--baseline", "junk", "junk:1"),
                ("--portable-to", "nvidia-h20", "nvidia-h200"), ("--portable-to", "junk", "junk"),
                ("--sarif", "junk/a", "junk/a"), ("--json-file", "junk/a", "Not a directory"),
                ("--log-file", ".", "Is a directory"), ("--dump-dir", "junk", "Not a directory"),
                ("--loader", "junk", "junk"),
                ("--loader", command.CLDIAG.with_name("gone"), "gone")):
            with self.subTest(flag):
                self.refuses([flag, value], hint)
        self.refuses([], "CLDIAG_COLOR", env={"CLDIAG_COLOUR": "never"})
        self.write("cl_layer_settings.txt", "\ncldiag.lgo = info\n")
        self.refuses([], "cl_layer_settings.txt:2", "cldiag.log")

    def test_a_strangers_file_stays_in_its_folder(self):
        (self.folder / "checkout").mkdir()
        (self.folder / "checkout/out-echo").symlink_to(self.folder)
        for path in ("../log", "out-%e", "out-%e/log"):
            self.write("checkout/cl_layer_settings.txt", f"cldiag.log_file = {path}\n")
            self.refuses([], "working directory", cwd=self.folder / "checkout")
        self.write("checkout/cl_layer_settings.txt", "cldiag.log_file = logs/%e-%p\n")
        self.cldiag(*RUN, "true", cwd=self.folder / "checkout")
        self.assertTrue((self.folder / "checkout/logs").is_dir())

    def test_the_layer_is_missing_or_broken(self):
        alone = shutil.copy(command.CLDIAG, self.folder)
        self.refuses([], "libcldiag.so", "missing", command=alone)
        self.write("libcldiag.so", "junk")
        self.assertSays(self.cldiag("run", "true", command=alone, status=87).stderr,
                        "the layer does not load")
        self.assertSays(self.cldiag("doctor", command=alone, status=1).stdout,
                        "the layer does not load")


if __name__ == "__main__":
    unittest.main()
