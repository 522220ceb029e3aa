"""cldiag report: merging, exit statuses, damaged input, baselines and suppressions."""
import json
import resource
import unittest

import command
from command import encode, finding, frame, process, record
from support import harness


class Merging(command.TestCase):
    def test_stored_format_1(self):
        result = self.cldiag("report", command.HERE / "corpus/format-1.jsonl", status=86)
        self.assertSays(
            result.stdout, "but arg_size is 8 [arg.size]", "CL_INVALID_ARG_SIZE (-51)",
            "run_delta (/project/src/calc.c:2151)", "created by clCreateKernel at load_kernels",
            "help: 8 is sizeof(cl_mem)", "fft_plan+0x20 (libfft.so.2)", "libfft.so.2+0x2328",
            'unused variable "x"', "11 times in 2 processes, ranks 0-1",
            "1 error, 1 warning, 10 repeated, 2 suppressed; at least 120 calls, 10 launches",
            "incomplete: calc (pid 41, rank 1, on node2)", "unchecked: arg.*: the driver hides")

    def test_files_merge_by_fingerprint(self):
        files = [self.write(f"{rank}.jsonl", process(finding(), start={"rank": rank}))
                 for rank in (5, 0, 1, 2, 7, 8)]
        result = self.cldiag("report", *files, files[0], status=86)
        self.assertEqual(result.stdout.count("[arg.size]"), 1)
        self.assertSays(result.stdout, "6 times in 6 processes, ranks 0-2,5,7-8", "and 2 more",
                        "60 calls")

    def test_interleaved_processes_and_a_pid_that_comes_back(self):
        first, second = process(finding(), finding(), occurrences={"f1": 5}), \
            process(finding(), pid=8)
        records = [first[0], second[0], first[1], second[1], first[2], second[2], first[3],
                   *process(finding())]
        self.assertSays(self.report(records).stdout, "7 times in 3 processes")

    def test_the_worst_severity_wins_and_errors_come_first(self):
        out = self.report(process(finding("a", severity="warning"),
                                  finding("b", severity="warning"),
                                  finding("b", message="now certain"))).stdout
        self.assertLess(out.index("error: now certain"), out.index("warning: message a"))
        self.assertNotIn("message b", out)

    def test_unknown_fields_types_and_rules(self):
        records = [record("novelty", x=1.5), *process(
            finding(rule="future.rule", severity="fatal", extra={"a": [1e3, None, True]}))]
        result = self.report(records)
        self.assertSays(result.stdout, "[future.rule]", "1 error")
        self.assertEqual(result.stderr, "")

    def test_any_spelling_of_json_merges(self):
        plain = json.dumps(finding(), separators=(",", ":"))
        lines = ["\ufeff" + plain, plain.replace('"f1"', r'"\u00661"'), "",
                 plain.replace('"fingerprint"', r'"finger\u0070rint"'),
                 json.dumps(finding(), sort_keys=True), plain.replace('":', '" :\t')]
        self.assertSays(self.report("\r\n".join(lines)).stdout, "1 error", "5 times")

    def test_standard_input(self):
        result = self.cldiag("report", "-", input=encode(process(finding())), status=86)
        self.assertSays(result.stdout, "message f1")

    def test_records_do_not_stay_in_memory(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (24 << 20, 24 << 20))

        self.write("big.jsonl", [finding(f"f{n}", detail=f"<{n}>" + "x" * 20000)
                                 for n in range(2000)])
        sanitized = harness.cmake_variable("CLDIAG_SANITIZE")
        out = self.cldiag("report", "big.jsonl", status=86,
                          preexec_fn=None if sanitized else limit).stdout
        parts = out.split("cldiag: error: ")[1:]
        self.assertEqual(len(parts), 2000)
        for n, part in enumerate(parts):
            self.assertTrue(part.startswith(f"message f{n} ") and f"<{n}>" in part, n)


class Status(command.TestCase):
    def test_findings(self):
        warning = process(finding(severity="warning"))
        self.report(process(), status=0)
        self.report(warning, status=0)
        self.report(warning, "--fail-on", "warning", status=86)
        self.report(process(finding()), "--exit-code=9", status=9)
        self.report(process(finding()), "--fail_on", "never", status=0)

    def test_nothing_checked(self):
        for records in ([], process(calls=0), b'{"format":1,"type":"sta'):
            self.assertSays(self.report(records, status=87).stderr, "no OpenCL call")
            self.report(records, "--allow-no-calls", status=0)

    def test_incomplete_is_a_warning(self):
        self.assertSays(self.report(process()[:1], status=0).stderr, "incomplete", "solver", 7)
        self.report(process()[:1], "--fail-on", "warning", status=86)

    def test_usage(self):
        for words, hint in ((["report"], "files"), (["report", "--format", "sarf", "x"], "sarif"),
                            (["report", "--baselin", "x"], "--baseline"),
                            (["report", "x", "--format"], "needs a value"),
                            (["report", "--allow-no-calls=1", "x"], "no value"),
                            (["report", "--source-root", "gone", "x"], "gone"),
                            (["report", "--fail-on", "eror", "x"], "error"),
                            (["reprot"], "report"), (["./program"], "cldiag run"), ([], "Usage")):
            result = self.cldiag(*words, status=2)
            self.assertSays(result.stderr, hint)
            self.assertEqual(result.stdout, "")

    def test_output_that_is_lost(self):
        with open("/dev/full", "wb") as full:
            self.assertSays(self.report(process(), status=2, stdout=full).stderr, "can't write")


class Damage(command.TestCase):
    def test_a_cut_last_line_costs_only_itself(self):
        whole = encode(process(finding()))
        last = encode([finding("lost", message='"é\n😀\x01', flag=True, none=None, n=-1)])[:-1]
        cuts = [self.write(f"{n}.jsonl", whole + last[:n]) for n in range(1, len(last))]
        for start in range(0, len(cuts), 150):
            some = cuts[start:start + 150]
            result = self.cldiag("report", *some, status=86)
            self.assertEqual(result.stderr.count(".jsonl:4: the last line is cut off"), len(some))
            self.assertSays(result.stdout, "1 error", f"{len(some)} times")

    def test_a_cut_file_that_was_appended_to(self):
        line = encode([finding("first")])
        for n in range(1, len(line), 7):
            result = self.report(line[:n] + encode([finding()]))
            self.assertSays(result.stdout, "message f1")
            self.assertEqual("cut off" in result.stderr, n < len(line) - 1)
        self.assertSays(self.report(line[:-1] + line).stdout, "2 times")

    def test_unreadable_is_never_a_pass(self):
        good, line = encode(process()), encode([finding()])
        for name, contents in {
                "text": b"hello", "binary": b"\x7fELF\0\0\n\xff", "array": b"[1]\n",
                "other": b'{"a": 1}\n', "pretty": b'{\n "format": 1\n}\n', "zeros": b"\0" * 100,
                "newer": encode([{**finding(), "format": 2}]),
                "middle": line[:40] + b"\n" + good, "trailing": good + line[:-1] + b"x",
                "deep": b'{"a":' + b"[" * 9999 + b"\n" + good,
                "no-rule": encode([record("finding")])}.items():
            with self.subTest(name):
                result = self.cldiag("report", self.write("good", good), self.write(name, contents),
                                     status=2)
                self.assertSays(result.stderr, "error", f"{name}:")
        for name in ("missing", ".", "/dev/zero"):
            self.assertSays(self.cldiag("report", "good", name, status=2).stderr, f"{name}:")

    def test_the_rest_is_still_reported(self):
        result = self.report(b"junk\n" * 100 + encode(process(finding())), status=2)
        self.assertSays(result.stdout, "message f1")
        self.assertSays(result.stderr, "100 lines")
        self.assertLess(result.stderr.count("\n"), 10)

    def test_fields_of_the_wrong_type(self):
        odd = finding(message=1, stack=[1, {"file": 2, "line": "x"}], related=[3], objects=[{}],
                      fingerprint=None, pid="x")
        for form in ("text", "sarif", "junit", "github", "suppressions"):
            self.assertSays(self.report([odd], "--format", form).stdout, "arg.size")


class Adopting(command.TestCase):
    def test_baseline(self):
        self.write("a", process(finding("old")))
        self.write("b", process(finding("mild", severity="warning")))
        flags = "--baseline", "a", "--baseline", "b"
        old = finding("old", stack=[frame(line=99)])
        self.assertSays(self.report(process(old), *flags, status=0).stdout, "1 in the baseline")
        out = self.report(process(old, finding("new")), *flags).stdout
        self.assertSays(out, "message new")
        self.assertNotIn("message old", out)
        self.report(process(finding("mild")), *flags)

    def test_the_new_finding_behind_very_many_old_ones(self):
        old = [finding(str(n), stack=[]) for n in range(25001)]
        self.write("known", old)
        self.assertSays(self.report([*old, finding("new")], "--baseline", "known").stdout,
                        "message new")
        self.assertSays(self.cldiag("report", "--format", "suppressions", "in.jsonl",
                                    status=86).stdout, "arg.size solve")

    def test_bad_baseline(self):
        for name in ("missing", self.write("junk", "junk\n")):
            self.assertSays(self.report(process(), "--baseline", name, status=2).stderr, name)

    def generate(self, *findings):
        out = self.report(process(*findings), "--format", "suppressions").stdout
        self.write("made.supp", out)
        result = self.report(process(*findings), "--suppressions", "made.supp", status=0)
        self.assertNotIn("unused", result.stdout)
        return [line for line in out.splitlines() if line and not line.startswith("#")]

    def test_generated_lines_are_narrow(self):
        main, stripped = frame("main"), frame(None, None, module="/opt/app/opencltest")
        libc = frame("__libc_start_main", None, module="/lib/libc.so.6")
        wrapper = frame("cl_int cl::Kernel::setArg<int>(unsigned int, int const&)", None)
        for stack, kernel, where in (
                ([frame(), main], "scale", "solve"), ([main], "scale", "scale"),
                ([main], None, "main"), ([stripped, libc], None, "opencltest"),
                ([stripped, libc], "scale", "scale"), ([wrapper, frame(), main], None, "solve"),
                ([], None, "*")):
            self.assertEqual(self.generate(finding(stack=stack, kernel=kernel),
                                           finding("twin", stack=stack, kernel=kernel)),
                             [f"arg.size {where}"])

    def test_generated_lines_take_names_literally(self):
        for name, other in (("op*", "open"), ("a?", "ab"), ("operator[](int)", "operator](int)"),
                            ("f(a\\b)", "f(ab)"), ("x #1", "x"), ("'q'", "q"), (" a\n* *", "b"),
                            ("caf\u00e9\u00a0\udcff", "caf"), ("n" * 20000, "m")):
            with self.subTest(name[:20]):
                self.assertEqual(len(self.generate(finding(stack=[frame(name)]))), 1)
                self.report(process(finding(stack=[frame(other)])), "--suppressions", "made.supp")

    def test_unused_and_bad_lines(self):
        self.write("s", "arg.* solve\n# note\nobject.leak *\nsync.race *\n")
        out = self.report(process(finding(), suppressions_used=[4]), "--suppressions", "s",
                          status=0).stdout
        self.assertEqual([line for line in out.splitlines() if "unused" in line],
                         ["  unused suppression: s:3: object.leak *"])
        self.write("s", "arg.sise *\n")
        self.assertSays(self.report(process(), "--suppressions", "s", status=2).stderr,
                        "s:1", "arg.size")

    def test_example_file(self):
        self.report(process(finding(rule="guard.nan", kernel="normalize_rows")), "--suppressions",
                    harness.ROOT / "config/example.supp", status=0)


if __name__ == "__main__":
    unittest.main()
