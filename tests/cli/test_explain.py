"""cldiag explain knows every error code and rule."""
import re
import unittest
from pathlib import Path

import command
from support import harness


def table(name, pattern):
    return re.findall(pattern, (harness.ROOT / name).read_text(), re.M)


STATUSES = table("common/statuses.def", r'^STATUS\((-?\d+), "(\w+)"')
RULES = table("common/rules.def", r'^RULE\(\w+, \w+, "(.*?)"')


class Explain(command.TestCase):
    def sections(self, topic):
        out = self.cldiag("explain", topic).stdout
        self.assertLessEqual(max(map(len, out.splitlines())), 80, out)
        return dict(re.findall(r"^(\S.*)\n((?: .*\n)+)", out, re.M))

    def test_every_code(self):
        self.assertGreater(len(STATUSES), 100)
        for code, name in STATUSES:
            self.assertEqual(list(self.sections(name)),
                             [f"{name} ({code})", "Returned by", "Usual causes", "Related rules"])

    def test_every_rule(self):
        self.assertGreater(len(RULES), 50)
        for rule in RULES:
            sections = self.sections(rule)
            self.assertEqual(list(sections)[1:4], ["Why it matters", "Wrong", "Right"], rule)
            self.assertNotEqual(sections["Wrong"], sections["Right"])

    def test_the_table_names_only_what_exists(self):
        name = "cli/explain/statuses.def"
        self.assertCountEqual(table(name, r"^EXPLAIN_STATUS\((\w+)"), [row[1] for row in STATUSES])
        self.assertEqual(set(" ".join(table(name, r'"(.*)"\)$')).split()) - set(RULES), set())
        headers = Path(harness.cmake_variable("CLDIAG_OPENCL_HEADERS"), "CL")
        known = set(re.findall(r"\w+", "".join(map(Path.read_text, headers.glob("cl*.h")))))
        known |= set(table("common/generated/functions.def", r"\((\w+)"))
        for path in name, "cli/explain/rules.def":
            core = {word for word in table(path, r"\b(?:cl[A-Z]|CL_)\w*[^\W_]\b")
                    if not re.search("KHR|EXT|INTEL|IMG|ARM", word)}
            self.assertEqual(core - known - {"clEnqueue"}, set())

    def test_spellings(self):
        expected = self.cldiag("explain", "CL_INVALID_KERNEL_ARGS").stdout
        self.assertSays(expected, "clEnqueueNDRangeKernel", "arg.unset")
        for word in ("-52", "52", "(-52)", "invalid_kernel_args", "4294967244", "0xffffffcc"):
            self.assertEqual(self.cldiag("explain", word).stdout, expected)
        self.assertSays(self.cldiag("explain", "[arg.size]").stdout, "CL_INVALID_ARG_SIZE")

    def test_a_shared_code_gives_both_names(self):
        self.assertSays(self.cldiag("explain", "-1010").stdout, "CL_INVALID_DX9_DEVICE_INTEL",
                        "CL_INVALID_DX9_MEDIA_ADAPTER_KHR")

    def test_unknown(self):
        for words, hint in ((["arg.sise"], "'arg.size'"), (["-9999"], "-9999"), ([], "--list"),
                            (["CL_INVALID_KERNAL"], "'CL_INVALID_KERNEL'"), ([""], "rule")):
            self.assertSays(self.cldiag("explain", *words, status=2).stderr, hint)

    def test_list(self):
        self.assertSays(self.cldiag("explain", "--list").stdout, *RULES, *dict(STATUSES).values())


if __name__ == "__main__":
    unittest.main()
