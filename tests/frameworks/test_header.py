"""cldiag.h: tests, expectations, counts, names and ranges."""
import json
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import harness

HERE = Path(__file__).resolve().parent
CLDIAG = harness.BUILD / "cldiag"


def verdicts(run):
    return dict(line.split(": ", 1) for line in run.stdout.splitlines())


class Header(harness.TestCase):
    def scene(self, name, *before, **options):
        options.setdefault("layer", not before)
        return self.launch(*before, harness.compile_program(HERE / "scenes.c"), name, **options)

    def test_each_test_that_makes_the_mistake_fails(self):
        run = self.scene("repeats")
        self.assertEqual(verdicts(run), {
            "meant": "0", "first": "memory.bounds 1", "right": "0", "again": "memory.bounds 1",
            "unmet": "no-memory.bounds 1", "off": "0", "slip": "no-memory.bound 1",
            "count": "6 6 0"})
        self.assertEqual([finding["test"] for finding in run.findings], ["first", "again"])
        self.assertEqual([run.summary[key] for key in ("errors", "repeated", "expected")],
                         [1, 3, 2])
        self.assertEqual(run.stderr.count("[memory.bounds]"), 1)

    def test_inert_without_the_layer(self):
        for layers in None, "", "/nowhere/libcldiag.so":
            run = self.scene("repeats", layer=False, env={"OPENCL_LAYERS": layers})
            self.assertEqual(set(verdicts(run).values()), {"0", "0 0 0"})
            self.assertEqual(run.stderr, "")

    def test_known_findings_fail_no_test(self):
        (self.folder / "known.supp").write_text("memory.bounds read_from\n")
        self.scene("repeats", json_file="known.jsonl")
        known = CLDIAG, "run", "--baseline", "known.jsonl"
        for run in (self.scene("repeats", suppressions="known.supp"),
                    self.scene("repeats", fail_on="never"),
                    self.scene("repeats", *known), self.scene("repeats", *known, CLDIAG, "run")):
            self.assertEqual([verdicts(run)[name] for name in ("first", "again")], ["0", "0"])
        run = self.scene("nested", *known, CLDIAG, "run", status=86)
        self.assertEqual(verdicts(run)["outer"], "memory.bounds 1")

    def test_nested_tests_threads_and_the_setting(self):
        run = self.scene("nested", test="whole")
        self.assertEqual(verdicts(run), {"inner": "0", "outer": "memory.bounds 1", "none": "0"})
        self.assertEqual([finding["test"] for finding in run.findings], ["outer", "whole"])

    def test_late_findings(self):
        for checks, rule in (("standard,+guard.overflow", "guard.overflow"),
                             ("standard,+kernel.bounds", "kernel.bounds")):
            with self.subTest(rule):
                run = self.scene("late", checks=checks)
                if rule == "kernel.bounds" and not run.summary["checked_launches"]:
                    self.skipTest("kernels are not checked here")
                self.assertEqual(verdicts(run), {"hasty": f"{rule} 1", "meant": "0", "gated": "0",
                                                 "bystander": "0"})
                self.assertEqual(run.summary["expected"], 2)
                self.assertEqual([(finding["rule"], finding["test"]) for finding in run.findings],
                                 [(rule, "hasty"), (rule, "gated"),
                                  ("object.leak", "leak0"), ("object.leak", "leak2")])

    def test_reports_name_the_tests_and_the_command(self):
        run = self.scene("repeats", CLDIAG, "run", "--junit", "out.xml", status=86)
        self.assertEqual(run.of_type("start")[0]["command"][1:], ["repeats"])
        self.assertSays(run.stderr, "tests: first, again", "with 'repeats'", "4 times")
        suite = ElementTree.parse(self.folder / "out.xml").find("testsuite")
        failed = {case.get("classname"): case.find("failure").get("message")
                  for case in suite if case.find("failure") is not None}
        self.assertEqual(list(failed), ["first", "again"])
        self.assertSays(failed["again"], 28)
        self.assertEqual((suite.get("tests"), suite.get("failures")), (str(len(suite)), "2"))

    def test_names_and_ranges(self):
        name = "buffer#1 'we\"ights\\x0a'"
        run = self.scene("names", log="call=info", timeline_file="timeline.json")
        self.assertSays(self.finding(run, "memory.bounds"), name)
        self.assertIn(f"clReleaseMemObject(memobj={name})", run.stderr)
        self.assertEqual("svm#1 'shared'" in run.stderr, "= svm#1" in run.stderr)
        events = json.loads((self.folder / "timeline.json").read_text())
        whole, part, read = (next(event for event in events if event.get("name") == wanted)
                             for wanted in ("whole", "part", "ReadBuffer"))
        self.assertLess(whole["ts"], part["ts"])
        self.assertLess(part["ts"] + part["dur"], whole["ts"] + whole["dur"])
        self.assertEqual(read["args"]["objects"], f"queue#1 'main', {name}")

    def test_it_compiles_strictly(self):
        strict = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wundef -Werror"
        modern = "-x c++ -std=c++11 -Wold-style-cast -Wzero-as-null-pointer-constant"
        for compiler in filter(shutil.which, ("gcc", "clang")):
            for language in "-x c -std=c99", modern, "-x c -DCLDIAG_DISABLE":
                subprocess.run([compiler, *strict.split(), *language.split(), "-fsyntax-only",
                                f"-I{harness.ROOT}/include", "-"],
                               input=b"#include <cldiag.h>\n", check=True)


if __name__ == "__main__":
    unittest.main()
