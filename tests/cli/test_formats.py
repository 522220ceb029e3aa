"""Each format, read back by a reader that shares nothing with its writer."""
import json
import re
import unittest
import urllib.parse

import jsonschema
import junitparser

import command
import sarif_shape
from command import finding, frame, process, record

NASTY = "\"'<b>&amp;]]> %0A,a:b\\ \r\n::error::x ##[error]y \x1b[31m\x00\x7f\x85\ufffe\udcff é😀"
STORED = (command.HERE / "corpus/format-1.jsonl").read_bytes()


def nasty_records():
    stack = [frame("::stop-commands::" + NASTY, "/project/" + NASTY, module=NASTY)] * 2
    texts = {key: NASTY for key in ("message", "help", "detail", "call", "status", "device")}
    item = finding(NASTY, rule=NASTY, stack=stack, objects=["::" + NASTY], **texts,
                   related=[{"label": "\u2003::" + NASTY, "stack": stack}])
    return [*process(item, host=NASTY, unchecked=[{"what": NASTY, "why": NASTY}]),
            record("start", program=NASTY)]


def place(location):
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


class EveryFormat(command.TestCase):
    def test_the_link_to_the_specification_is_shown(self):
        records = process(finding("a", specification="https://example.org/clFlush.html"))
        for name in "text", "sarif", "junit", "github":
            with self.subTest(name):
                self.assertIn("specification: https://example.org/clFlush.html",
                              self.report(records, "--format", name).stdout)


class Sarif(command.TestCase):
    def parse(self, text):
        log = json.loads(text)
        jsonschema.validate(log, sarif_shape.SCHEMA)
        (run,) = log["runs"]
        for result in run["results"]:
            self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"],
                             result["ruleId"])
        return run

    def sarif(self, records, *flags, status=86):
        return self.parse(self.report(records, "--format=sarif", *flags, status=status).stdout)

    def test_result(self):
        run = self.sarif(STORED)
        error, warning = run["results"]
        self.assertEqual((error["level"], warning["level"]), ("error", "warning"))
        self.assertEqual(place(error["locations"][0]), ("src/calc.c", 2151))
        self.assertEqual(place(error["relatedLocations"][0]), ("src/calc.c", 2133))
        self.assertSays(error["message"]["text"], "[kernel#1 created by clCreateKernel](1)",
                        "pass sizeof(cl_int)", "ranks 0-1")
        self.assertEqual(error["partialFingerprints"]["cldiag/v1"], "5f1c0d6e2a9b7c34")
        self.assertEqual(error["occurrenceCount"], 11)
        self.assertEqual(place(warning["locations"][0]), ("file:///usr/lib/libfft.so.2", 1))
        self.assertIn("incomplete", str(run["invocations"]))

    def test_location_is_the_projects_own_frame(self):
        header = frame("cl::f", "/usr/include/CL/opencl.hpp")
        for stack, expected in (
                ([header, frame(file="/project/build/../src/./a b#.c")], "src/a%20b%23.c"),
                ([frame(file="/project-2/a.c")], "file:///project-2/a.c"),
                ([frame(file="./src/mapped.c")], "src/mapped.c"),
                ([frame(file="/other/a.c"), frame(file="../csu/start.c")], "file:///other/a.c"),
                ([header], "file:///usr/include/CL/opencl.hpp"),
                ([], "build/solver")):
            (result,) = self.sarif(process(finding(stack=stack)))["results"]
            self.assertEqual(place(result["locations"][0])[0], expected)

    def test_the_root_is_the_checkout(self):
        self.write("real/.git", "")
        self.write("real/src/a.c", "")
        (self.folder / "link").symlink_to("real")
        self.write("real/build/in",
                   process(finding(stack=[frame(file=f"{self.folder}/link/src/a.c")])))
        out = self.cldiag("report", "--format", "sarif", "in", cwd=self.folder / "real/build",
                          status=86).stdout
        self.assertEqual(place(self.parse(out)["results"][0]["locations"][0]), ("src/a.c", 12))

    def test_clean_and_unchecked_differ(self):
        for records, status in ((process(), 0), ([], 87), (b"junk", 2)):
            run = self.sarif(records, status=status)
            self.assertEqual(run["results"], [])
            self.assertEqual(run["invocations"][0]["executionSuccessful"], status == 0)

    def test_baseline(self):
        self.write("known", process(finding("old")))
        run = self.sarif(process(finding("old"), finding("new")), "--baseline", "known")
        self.assertEqual([result["baselineState"] for result in run["results"]],
                         ["new", "unchanged"])

    def test_text_stays_text(self):
        (result,) = self.sarif(nasty_records())["results"]
        mended = NASTY.replace("\0", "\ufffd").replace("\udcff", "\ufffd")
        self.assertIn(mended, result["message"]["text"])
        self.assertEqual(urllib.parse.unquote(place(result["locations"][0])[0]), mended)
        (result,) = self.sarif(process(finding(message="[here](there) {0}")))["results"]
        self.assertIn(r"\[here\](there) {{0}}", result["message"]["text"])

    def test_no_more_results_than_github_takes(self):
        records = [finding(str(n), severity="warning", stack=[]) for n in range(25001)]
        result = self.report([*records, finding("last")], "--format", "sarif")
        results = json.loads(result.stdout)["runs"][0]["results"]
        self.assertEqual((len(results), results[0]["level"]), (25000, "error"))
        self.assertSays(result.stderr, "left out: 2 findings")
        (suite,) = junitparser.JUnitXml.fromstring(
            self.cldiag("report", "--format", "junit", "in.jsonl", status=86).stdout.encode())
        self.assertEqual((suite.tests, suite.failures), (len(list(suite)), 1))


class Junit(command.TestCase):
    def outcomes(self, records, *flags, status=86):
        out = self.report(records, "--format", "junit", *flags, status=status).stdout
        (suite,) = junitparser.JUnitXml.fromstring(out.encode())
        declared = suite.tests, suite.failures, suite.errors, suite.skipped
        suite.update_statistics()
        self.assertEqual(declared, (suite.tests, suite.failures, suite.errors, suite.skipped))
        self.assertEqual(len({case.name for case in suite}), suite.tests)
        self.assertEqual(bool(suite.failures + suite.errors), status != 0)
        return [outcome for case in suite for outcome in case.result]

    def kinds(self, *arguments, **options):
        return [type(outcome).__name__ for outcome in self.outcomes(*arguments, **options)]

    def test_failure(self):
        failure = self.outcomes(STORED)[0]
        self.assertEqual(failure.type, "arg.size")
        self.assertSays(failure.message, "arg_size is 8")
        self.assertSays(failure.text, "calc.c:2151", "ranks 0-1")

    def test_red_follows_the_exit_status(self):
        self.assertEqual(self.kinds(process(), status=0), [])
        self.assertEqual(self.kinds([], status=87), ["Error"])
        self.assertEqual(self.kinds(STORED), ["Failure", "Skipped", "Skipped", "Skipped"])
        self.assertEqual(self.kinds(STORED, "--fail-on", "warning"),
                         ["Failure", "Failure", "Skipped", "Error"])
        self.assertEqual(self.kinds(STORED, "--baseline", "in.jsonl", status=0), ["Skipped"] * 4)

    def test_text_stays_text(self):
        failure = self.outcomes(nasty_records())[0]
        for text in failure.message, failure.text:
            self.assertSays(text, "\"'<b>&amp;]]>", r"\x1b[31m", "é😀")


class Lines(command.TestCase):
    def annotations(self, records):
        def decode(text):
            return re.sub("%(25|0A|0D|3A|2C)", lambda code: chr(int(code[1], 16)), text)

        found = []
        for line in self.report(records, "--format", "github").stdout.splitlines():
            level, properties, message = re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line).groups()
            pairs = (pair.split("=", 1) for pair in properties.split(","))
            found.append((level, {key: decode(value) for key, value in pairs}, decode(message)))
        return found

    def test_annotations(self):
        unchecked, incomplete, error, warning = self.annotations(STORED)
        self.assertEqual((unchecked[0], incomplete[0]), ("notice", "warning"))
        self.assertEqual(error[:2], ("error", {"file": "src/calc.c", "line": "2151",
                                               "title": "arg.size"}))
        self.assertSays(error[2], "\n  help: 8 is")
        self.assertEqual(warning[:2], ("warning", {"title": "build.warning"}))

    def test_annotations_stay_text(self):
        *notices, (_, properties, message) = self.annotations(nasty_records())
        self.assertEqual(len(notices), 2)
        self.assertEqual(set(properties), {"file", "line", "title"})
        for text in properties["file"], message:
            self.assertSays(text, "%0A,a:b\\ \\x0d")

    def test_no_log_line_is_a_command_or_an_escape(self):
        for form in ("text", "suppressions"):
            result = self.report(nasty_records(), "--format", form)
            for text in result.stderr, result.stdout:
                self.assertNotRegex(text, r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
            for text in (result.stderr, result.stdout) if form == "text" else (result.stderr,):
                self.assertNotRegex(text, r"(?m)^\s*::|##\[")

    def test_colour(self):
        self.assertIn("\x1b[1;31merror", self.report(STORED, "--color", "always").stdout)


if __name__ == "__main__":
    unittest.main()
