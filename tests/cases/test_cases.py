"""Runs each program of mistakes/ and legal/ on the visible driver.

A mistake's first lines say what to expect: `// rule:` (any one of several, split by ` | `),
`// says:` (words that the finding holds) and `// env:` (settings). The statement that ends with
`// HERE` must be in one of the finding's stacks, and a kernel's line with `/* THERE */` in one
of its kernel stacks. With -DFIXED, PICK() gives the correct twin.
Twins and legal programs must run as they do without the layer, and it must stay silent,
except about what a legal program names under `// unchecked:`; `allowed` there leaves that to
the device.
Every program also runs with `fast_paths = off`, which must make no difference.
"""
import re
import unittest
from pathlib import Path

from support import harness
from support.harness import heading, variables

HERE = Path(__file__).resolve().parent
RULES = dict(re.findall(r'^RULE\(\w+,\s+\w+,\s+"(.*?)",\s+\w+,\s+(\w+),',
                        (harness.ROOT / "common/rules.def").read_text(), re.M))
SURVIVED = {"object.released", "object.invalid", "arg.released"}


class Case(harness.TestCase):
    def skip_known_fault(self, source):
        reason = harness.known_fault(f"{source.parent.name}/{source.stem}")
        if reason:
            self.skipTest(reason)

    def check_correct(self, program, env, checks, unchecked=()):
        result = harness.run(program, env=env, checks=checks)
        if result.status == harness.SKIPPED:
            self.assertEqual(harness.run(program, layer=False).status, harness.SKIPPED)
            self.skipTest("the device lacks what the program needs")
        self.assertEqual(result.status, 0, f"checks={checks}: {result}")
        if unchecked and checks == "all":
            self.assertFalse(result.findings, str(result))
            if unchecked != ["allowed"]:
                self.assertSays(result.stderr, "not checked", *unchecked)
        else:
            self.assertQuiet(result)
        if checks == "all" and program.name.startswith("kernel-") and not unchecked:
            self.assertGreater(result.summary["checked_launches"], 0)


class Legal(Case):
    def check(self, source):
        self.skip_known_fault(source)
        in_kernel = source.name.startswith("kernel-") or heading(source, "unchecked")
        for checks in ("standard", "all" if in_kernel else harness.HOST_CHECKS):
            self.check_correct(harness.compile_program(source), variables(source), checks,
                               heading(source, "unchecked"))
        self.check_correct(harness.compile_program(source),
                           {**variables(source), "CLDIAG_FAST_PATHS": "off"}, "standard")


class Mistakes(Case):
    def check(self, source):
        self.skip_known_fault(source)
        rules, env = heading(source, "rule"), variables(source)
        in_kernel = any(rule.startswith(("kernel.", "guard.")) for rule in rules)
        checks = "all" if in_kernel else harness.HOST_CHECKS
        self.check_correct(harness.compile_program(source, "-DFIXED"), env, checks)

        standard = all(RULES[rule] == "true" for rule in rules)
        result, slow = (harness.run(harness.compile_program(source, "-w"), env=env, timeout=120,
                                    checks="standard" if standard else checks, fast_paths=switch,
                                    until=rules if "sync.deadlock" in rules else ())
                        for switch in ("on", "off"))
        if result.status == harness.SKIPPED:
            self.skipTest("the device lacks what the program needs")
        lines = harness.statement_lines(source, harness.line_of(source, "// HERE"))
        found = [finding for finding in result.findings
                 if finding["rule"] in rules and harness.points_at(finding, source, lines)]
        self.assertTrue(found, f"no {rules} at line {lines[0]}\n{result}")
        self.assertSays("\n".join(map(harness.finding_text, found)), *heading(source, "says"))
        marked = [line for line in source.read_text().splitlines() if "/* THERE */" in line]
        shown = [frame["text"] for finding in found
                 for place in (finding, *finding.get("related", []))
                 for frame in place.get("kernel_stack", [])]
        for line in marked:
            self.assertIn(line.strip().split('"')[1].removesuffix("\\n").strip(), shown)
        self.assertIn(f"[{found[0]['rule']}]", result.stderr)
        self.assertCountEqual(harness.verdicts(slow), harness.verdicts(result), "fast_paths = off")
        if found[0]["rule"] in SURVIVED:
            self.assertEqual(result.status, 0, str(result))


class Coverage(unittest.TestCase):
    def test_every_rule_has_a_mistake_that_only_it_can_satisfy(self):
        tested = {" | ".join(heading(source, "rule")) for source in HERE.glob("mistakes/*.c")}
        for table in HERE.glob("tables/*.c"):
            tested.update(re.findall(r'\b(?:BAD|WARN|EITHER|BLOCK)\(\s*"(.*?)"', table.read_text()))
        self.assertEqual(sorted(set(RULES) - tested), [])
        named = {rule.strip() for choice in tested for rule in choice.split("|")}
        self.assertEqual(sorted(named - set(RULES)), [])


def add_tests(test_class, sources):
    for source in sources:
        setattr(test_class, "test_" + source.stem.replace("-", "_"),
                lambda self, source=source: self.check(source))


add_tests(Legal, HERE.glob("legal/*.c"))
add_tests(Mistakes, HERE.glob("mistakes/*.c"))

if __name__ == "__main__":
    unittest.main()
