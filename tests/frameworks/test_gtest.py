"""cldiag_gtest.h fails the guilty tests, and no others."""
import json
import unittest
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


class GoogleTest(harness.TestCase):
    def suite(self, *flags, **options):
        program = harness.compile_program(HERE / "suite.cpp", "-Wl,--whole-archive", "-lgtest",
                                          "-lgtest_main", "-Wl,--no-whole-archive")
        run = self.launch(program, "--gtest_output=json:out.json", *flags, **options)
        suites = json.loads((self.folder / "out.json").read_text())["testsuites"]
        return run, {f"{suite['name']}.{test['name']}":
                     [item["failure"] for item in test["failures"]]
                     for suite in suites for test in suite["testsuite"] if "failures" in test}

    def test_the_guilty_fail(self):
        for flags in [], ["--gtest_brief=1", "--gtest_repeat=2"]:
            run, failed = self.suite(*flags, status=1)
            self.assertEqual(set(failed),
                             {"All/Sizes.Read/0", "All/Sizes.Read/2", "Negative.Unmet"})
            (message,) = failed["All/Sizes.Read/2"]
            self.assertSays(message, "[memory.bounds]", 40,
                            f"work.h:{harness.line_of(HERE / 'work.h', '// READ')}")
            self.assertNotIn("[       OK ] All/Sizes.Read/2", run.stdout)
            self.assertEqual({finding["test"] for finding in run.findings},
                             {"All/Sizes.Read/0", "All/Sizes.Read/2"})

    def test_nothing_changes_without_the_layer(self):
        self.assertEqual(self.suite(layer=False)[1], {})


if __name__ == "__main__":
    unittest.main()
