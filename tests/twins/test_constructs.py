"""The rewriter on kernels that pack many constructs each, since every twin costs a build."""
import re
import unittest
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


class Constructs(harness.TestCase):
    def play(self, source, **options):
        kernels = re.findall(r"^kernel void (\w+)", source.read_text(), re.M)
        return self.launch(harness.compile_program(HERE / "launcher.c"), source,
                           "-cl-kernel-arg-info", *kernels, **options)

    def checked(self, source):
        run = self.play(source, checks="standard,+kernel.*")
        self.assertEqual([note for note in run.summary["unchecked"] if "kernel." in note["what"]],
                         [])
        self.assertEqual(run.summary["checked_launches"], source.read_text().count("\nkernel "))
        return run

    def test_correct_kernels_are_quiet_and_keep_their_results(self):
        source = HERE / "kernels/correct.cl"
        run = self.checked(source)
        self.assertEqual(run.rules, [], str(run))
        self.assertEqual(run.stdout, self.play(source, layer=False).stdout)

    def test_each_marked_line_is_reported_and_no_other(self):
        source = HERE / "kernels/mistakes.cl"
        marked = {(number, line.partition("// ")[2])
                  for number, line in enumerate(source.read_text().splitlines(), 1)
                  if "// kernel." in line}
        run = self.checked(source)
        reported = set()
        for finding in run.findings:
            lines = {(part["kernel_stack"][0]["line"], finding["rule"])
                     for part in [finding, *finding.get("related", [])] if part.get("kernel_stack")}
            self.assertTrue(lines & marked, harness.finding_text(finding))
            reported |= lines
        self.assertEqual(marked - reported, set(), str(run))

    def loop_with_five_barriers(self, first, last):
        source = self.folder / "loop.cl"
        source.write_text("\nkernel void k(global int *out) { for (int i = 0; i < 2; i++) {"
                          f"{first} {'barrier(CLK_LOCAL_MEM_FENCE);' * 5} {last} }} }}")
        return source

    def test_a_continue_behind_the_last_barrier_needs_no_vote(self):
        last = "if (get_local_id(0) & 1) continue; out[get_global_id(0)]++;"
        self.assertEqual(self.checked(self.loop_with_five_barriers("", last)).rules, [])

    def test_too_many_barriers_to_skip_are_told(self):
        first = "if (out[get_global_id(0)]) continue; if (!i) continue;"
        run = self.play(self.loop_with_five_barriers(first, ""), checks="standard,+kernel.*")
        (note,) = [note for note in run.summary["unchecked"] if "kernel." in note["what"]]
        self.assertSays(note["why"], "too many barriers", "line 2")
        self.assertEqual((run.rules, run.summary["checked_launches"]), ([], 1))


if __name__ == "__main__":
    unittest.main()
