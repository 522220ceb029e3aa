"""The help, the manual page and the completion cover every flag."""
import re
import subprocess
import unittest

import command
from support import harness

SETTINGS = re.findall(r"^SETTING\(\w+, (\w+)", (harness.ROOT / "common/settings.def").read_text(),
                      re.M)
SUBCOMMANDS = ["run", "report", "replay", "compare", "explain", "doctor"]


class Reference(command.TestCase):
    def flags(self, subcommand):
        return re.findall(r"^  (--[\w-]+)", self.cldiag(subcommand, "--help").stdout, re.M)

    def complete(self, *words):
        script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _cldiag; ' \
                 'printf "%s\\n" "${COMPREPLY[@]}"'
        done = subprocess.run(["bash", "-c", script, "-", harness.BUILD / "completion/cldiag",
                               command.CLDIAG, *words], cwd=self.folder, capture_output=True,
                              text=True, check=True)
        self.assertEqual(done.stderr, "")
        return sorted(filter(None, done.stdout.splitlines()))

    def test_help_and_version(self):
        self.assertRegex(self.cldiag("--version").stdout, r"^cldiag \d+\.\d+\.\d+\n$")
        self.assertSays(self.cldiag("--help").stdout, "Examples:", *SUBCOMMANDS)
        for subcommand in SUBCOMMANDS:
            out = self.cldiag("help", subcommand).stdout
            self.assertSays(out, "Examples:", "Exit status:")
            self.assertLessEqual(max(map(len, out.splitlines())), 80)
        self.assertLessEqual({"--" + name.replace("_", "-") for name in SETTINGS},
                             set(self.flags("run")))

    def test_manual(self):
        done = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou",
                               harness.BUILD / "cldiag.1"], capture_output=True, text=True,
                              check=True)
        self.assertEqual(done.stderr, "")
        self.assertSays(done.stdout, "arg.size", "guard.nan", "same finding is printed; 0",
                        *(f"CLDIAG_{name.upper()}" for name in SETTINGS),
                        *(flag for name in SUBCOMMANDS for flag in self.flags(name)))

    def test_docs_have_every_option(self):
        options = re.findall(r'^OPTION\(\w+, "(.*?)"',
                             (harness.ROOT / "cli/options.def").read_text(), re.M)
        self.assertSays((harness.ROOT / "docs/command.md").read_text(),
                        *(f"--{name}" for name in options))

    def test_completion(self):
        self.write("some run.jsonl", "")
        for words, expected in (
                (["r"], ["replay", "report", "run"]),
                (["run", "--fail"], ["--fail-on", "--fail-on-unchecked"]),
                (["run", "--fail-on", ""], ["error", "never", "warning"]),
                (["report", "--format", "=", "s"], ["sarif", "suppressions"]),
                (["run", "--log-file", "stdo"], ["stdout"]),
                (["run", "--checks", "all,-guard.n"], ["all,-guard.nan"]),
                (["report", "--format", "text", "so"], ["some run.jsonl"]),
                (["run", "--baseline", "so"], ["some run.jsonl"]),
                (["run", "--stats", "=", "on", "--", "mkfif"], ["mkfifo"]),
                (["run", "cat", "so"], ["some run.jsonl"]), (["run", "cat", "--fail"], []),
                (["explain", "arg.s"], ["arg.size"]), (["explain", "CL_MAP"], ["CL_MAP_FAILURE"])):
            self.assertEqual(sorted(set(self.complete(*words))), expected, words)
        for subcommand in SUBCOMMANDS:
            self.assertCountEqual(self.complete(subcommand, "--"),
                                  ["--help", *self.flags(subcommand)])


if __name__ == "__main__":
    unittest.main()
