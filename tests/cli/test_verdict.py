"""No run passes for a finding that was lost or for what went unchecked, and a failure has clues."""
import unittest

from command import CLDIAG, TestCase, encode, finding, process, worker
from support import harness

# As for a child of another user, the run's folder can't be written.
SHUT_OUT = ("env", "CLDIAG_RUN_FOLDER=/proc/no-folder")


class Lost(TestCase):
    @harness.limits_file_size
    def test_a_disk_that_fills_up_loses_nothing(self):
        text = self.cldiag("run", worker(), "full", "empty", status=86).stderr
        self.assertSays(text, "1 error", "memory.size", "1 process")
        self.assertNotIn("incomplete", text)
        self.cldiag("run", "--fail-on-unchecked", worker(), "full")

    def test_a_process_that_is_shut_out_of_the_folder_is_judged_like_any(self):
        self.cldiag("run", "--json-file", "known.jsonl", *SHUT_OUT, worker(), "empty", status=86)
        self.cldiag("run", "--baseline", "known.jsonl", *SHUT_OUT, worker(), "empty")

    def test_an_inner_run_hands_such_records_on(self):
        self.cldiag("run", CLDIAG, "run", "--fail-on", "never", *SHUT_OUT, worker(), "empty",
                    status=86)

    def test_records_without_the_secret_are_ignored(self):
        script = 'CLDIAG_RUN_RELAY=$(printf "%.32s%032d" "$CLDIAG_RUN_RELAY" 0) "$@"'
        self.cldiag("run", "sh", "-c", script, "sh", *SHUT_OUT, worker(), "empty", status=87)

    def test_a_process_with_no_way_to_the_run_fails_by_itself(self):
        cut_off = (*SHUT_OUT, "CLDIAG_RUN_RELAY=gone", worker())
        text = self.cldiag("run", "--allow-no-calls", *cut_off, "empty", status=86).stderr
        self.assertSays(text, "could not be handed to cldiag run")
        self.cldiag("run", "--allow-no-calls", *cut_off, "warn")
        self.cldiag("run", "--allow-no-calls", "--fail-on", "never", *cut_off, "empty")

    @harness.limits_file_size
    def test_a_finding_that_json_file_did_not_take(self):
        run = ("run", "--fail-on", "never", "--json-file", "rank.jsonl", worker(), "full")
        self.cldiag(*run)
        self.assertSays(self.cldiag(*run, "empty", status=2).stderr, "1 finding to its json_file")

    def test_an_empty_file_among_the_ranks(self):
        files = self.write("0.jsonl", process()), self.write("1.jsonl", b"")
        self.assertSays(self.cldiag("report", *files, status=87).stdout, "no record in 1.jsonl")
        self.cldiag("report", "--allow-no-calls", *files)

    def test_a_finding_that_is_cut_off_or_only_counted(self):
        cut = encode(process()) + b'{"format":1,"type":"finding","host":"no'
        full = process(errors=1, unchecked=[{"what": "output", "why": "No space left on device"}])
        for records in (cut, cut + encode(process()).replace(b": ", b":"), full):
            self.assertSays(self.report(records, status=2).stderr, "lost")
            self.report(records, "--fail-on", "never", status=0)

    def test_a_file_that_lost_no_error_passes(self):
        cut_warning = encode(process()) + b'{"format":1,"type":"finding","severity":"warning","m'
        for records in (process(errors=1), cut_warning):
            self.assertSays(self.report(records, status=0).stdout, "incomplete")
            self.report(records, "--fail-on", "warning", status=86)
        self.report(process(suppressed=3, repeated=2), "--fail-on", "warning", status=0)
        self.report(process(), "--baseline", self.write("known.jsonl", process(errors=1)), status=0)


class Unchecked(TestCase):
    def test_flag(self):
        gap = [{"what": "kernel.*", "why": "no Clang", "remedy": "install it"}]
        for records, status in ((process(), 0), (process(unchecked=gap), 87), (process()[:1], 87),
                                (process(finding(), unchecked=gap), 86)):
            self.report(records, "--fail-on-unchecked", status=status)
            self.report(records, status=86 if status == 86 else 0)
        self.assertSays(self.report(process(unchecked=gap), status=0).stdout, "fix: install it")
        self.assertIn('errors="1"', self.report(process(unchecked=gap), "--fail-on-unchecked",
                                                "--format", "junit", status=87).stdout)

    def test_a_killed_child_counts(self):
        self.cldiag("run", "--fail-on-unchecked", worker(), "launch")
        self.cldiag("run", "--fail-on-unchecked", "sh", "-c", '"$0" kill; true', worker(),
                    status=87)


class Clues(TestCase):
    def test_last_arguments_and_failed_queries(self):
        for end, status, checks in (("fail", 5, "standard"), ("kill", 137, "standard,arg.type")):
            with self.subTest(end):
                text = self.cldiag("run", "--checks", checks, worker(), "query", "launch", "values",
                                   end, status=status).stderr
                self.assertSays(text, "11: kernel 'mix'", "'none' = NULL", "'gain' = 1.5",
                                "'tile' = 256 bytes of local memory", "'shift' = -3",
                                "'count' = 4000000000", "'wide' = <16 bytes>",
                                "clGetDeviceInfo", "0x4fff", "CL_INVALID_VALUE")
        self.assertSays(self.cldiag("run", worker(), "launch", "fail", status=5).stderr,
                        "argument 0 'v' = buffer#1 of 64 bytes")

    def test_a_run_that_passes_has_none(self):
        text = self.cldiag("run", "sh", "-c", '"$0" query launch fail; true', worker()).stderr
        self.assertEqual(len(text.splitlines()), 1, text)


if __name__ == "__main__":
    unittest.main()
