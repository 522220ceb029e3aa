"""Findings inside kernels, in each format: their place, their suppressions and their baselines."""
import json
import unittest
from xml.etree import ElementTree

from command import TestCase, finding, frame, process

SOURCE = """float tap(global float *src, int i)
{
    return src[i + 1]; // "edge"
}
kernel void blur(global float *src)
{
    src[0] += tap(src, 0);
    src[0] += tap(src, 0);
}
"""
LINES = ["", *SOURCE.splitlines()]
LITERAL = "const char *source =\n" + "".join(f"    {json.dumps(line + chr(10))}\n"
                                             for line in LINES[1:])


def inside(function, line, **fields):
    return {"function": function, "line": line, "column": 5, "text": LINES[line], **fields}


class Kernels(TestCase):
    def bounds(self, *frames, fingerprint="k1", **fields):
        return finding(fingerprint, "guard.nan", call="clEnqueueNDRangeKernel", kernel="blur",
                       stack=[frame("filter", str(self.folder / "main.c"), 88)],
                       kernel_stack=list(frames), launch="global 1024, local 64",
                       work_item={"global": [1023, 0, 0], "local": [63, 0, 0], "group": [15, 0, 0]},
                       **fields)

    def here(self, records, *flags, status=86):
        return self.cldiag("report", "--source-root", self.folder, *flags,
                           self.write(".logs/in.jsonl", records), status=status).stdout

    def result(self, record):
        return json.loads(self.here(process(record), "--format", "sarif"))["runs"][0]["results"][0]

    @staticmethod
    def where(location):
        physical = location["physicalLocation"]
        return physical["artifactLocation"]["uri"], physical["region"]["startLine"]

    def place(self, *frames):
        return self.where(self.result(self.bounds(*frames))["locations"][0])

    def test_every_format_shows_the_kernels_line(self):
        self.write("cl/blur.cl", SOURCE)
        record = self.bounds(inside("tap", 3), inside("blur", 7), more_work_items=2, related=[
            {"label": "written", "stack": [], "kernel_stack": [inside("blur", 8)]}])
        records = process(record, checked_launches=1) + process(pid=8, checked_launches=1)
        self.assertSays(self.here(records), "in tap (<source>:3:5), work-item (1023, 0, 0) of",
                        "2 more work-items", "3 | return src[i + 1];", "written in blur",
                        "launched with global 1024, local 64 by", "cl/blur.cl:3",
                        "2 launches (2 checked inside)")
        self.assertIn("::error file=cl/blur.cl,line=3,", self.here(records, "--format", "github"))
        case = ElementTree.fromstring(self.here(records, "--format", "junit")).find(".//testcase")
        self.assertEqual((case.get("file"), case.get("line")), ("cl/blur.cl", "3"))
        result = self.result(record)
        self.assertSays(result["message"]["text"], "work-item (1023, 0, 0)", "global 1024")
        self.assertEqual([self.where(item) for item in result["relatedLocations"]],
                         [("cl/blur.cl", 8), ("main.c", 88)])
        self.assertEqual([self.where(item["location"]) for item in result["stacks"][0]["frames"]],
                         [("cl/blur.cl", 3), ("cl/blur.cl", 7), ("main.c", 88)])

    def test_a_baseline_or_a_librarys_header_is_not_the_source(self):
        self.write("known.jsonl", process(self.bounds(inside("tap", 3))))
        self.write("vendor/boost/compute/tap.hpp", LITERAL)
        self.assertEqual(self.place(inside("tap", 3)), ("main.c", 88))

    def test_the_source_is_found_however_it_is_kept(self):
        for name, contents, line in (
                ("crlf.cl", "\ufeff" + SOURCE.replace("\n", "\r\n"), 3),
                ("literal.c", LITERAL, 4),
                ("one_line.c", f"\nchar *s = {json.dumps(SOURCE)};", 2),
                ("raw.py", f'import os\n\nSOURCE = """\n{SOURCE}"""', 6)):
            with self.subTest(name):
                self.write(name, contents)
                self.assertEqual(self.place(inside("tap", 3)), (name, line))
                (self.folder / name).unlink()

    def test_it_never_guesses(self):
        launch = ("main.c", 88)
        self.write("other.cl", SOURCE.replace("tap", "tapered"))
        self.assertEqual(self.place(inside("tap", 3)), launch)
        self.write("a/blur.cl", SOURCE)
        self.write("build/blur.cl", SOURCE)
        self.write("build/CMakeCache.txt", "")
        self.assertEqual(self.place(inside("blur", 8)), ("a/blur.cl", 8))
        self.write("b/copy.c", LITERAL)
        self.assertEqual(self.place(inside("tap", 3)), launch)
        self.assertEqual(self.place(inside("tap", 3, file="blur.cl")), ("a/blur.cl", 3))
        self.write("a/blur.cl", "\n\n\n" + SOURCE)
        self.assertEqual(self.place(inside("tap", 3, file="a/blur.cl")), ("a/blur.cl", 6))
        self.assertEqual(self.place(inside("blur", 7, file="a/blur.cl")), launch)

    def test_suppressing_one_line_leaves_its_twin(self):
        records = process(*(self.bounds(inside("tap", 3), inside("blur", n, file="/cl/blur.cl"))
                            for n in (7, 8)), occurrences={"k1": 2})
        for where, left in (("blur.cl:7", 1), ("blur:8", 1), ("blur.cl:70", 2), ("tap", 0),
                            ("cl/blur.cl", 0)):
            with self.subTest(where):
                text = self.here(records, "--suppressions", self.write("s", f"guard.* {where}"),
                                 status=86 if left else 0)
                self.assertEqual(text.count("cldiag: error"), left)
                self.assertNotIn("repeated", text)

    def test_generated_suppressions_name_the_line(self):
        records = process(self.bounds(inside("blur", 7, file="/cl/blur.cl")),
                          self.bounds(inside("tap", 3), fingerprint="k2"))
        written = self.here(records, "--format", "suppressions")
        self.assertSays(written, "guard.nan blur.cl:7", "guard.nan tap:3")
        self.here(records, "--suppressions", self.write("s", written), status=0)

    def test_what_was_stored_for_the_replaced_finding_covers_it(self):
        new = self.bounds(inside("blur", 7), replaced_rule="guard.overflow",
                          replaced_fingerprint="old")
        self.write("known.jsonl", process(finding("old", "guard.overflow")))
        self.write("s", "guard.overflow filter")
        for flags in (("--baseline", "known.jsonl"), ("--suppressions", "s")):
            self.here(process(new), *flags, status=0)
            self.here(process(self.bounds(inside("blur", 7))), *flags)


if __name__ == "__main__":
    unittest.main()
