"""Each of the layer's allocations fails in turn. failing_allocations.c says how."""
import re
import unittest

import robust
from support import harness

LAYER = harness.BUILD / "tests/robustness/libcldiag_failing.so"
EVERYTHING = {**robust.EVERYTHING, "log_file": "/dev/null", "dump_dir": "dump"}


def trials(run):
    """Each child's `outcome`, and its run: the parent's records so far, then its own."""
    texts = iter(re.findall("<trial>(.*?)<outcome>", run.stderr, re.S))
    before, own = [], None
    for record in run.records:
        if record["type"] == "trial":
            own = []
        elif record["type"] == "outcome":
            yield record, harness.Run(record["status"], "", next(texts), before + own)
            own = None
        else:
            (before if own is None else own).append(record)


def fault_in(run, expected):
    # With no memory to open json_file, only stderr is left.
    if run.status == 0 and not run.of_type("start") and not run.of_type("summary"):
        return None if "out of memory" in run.stderr else "json_file is lost without a word"
    return robust.fault_in(run, expected)


class Allocations(robust.TestCase):
    def sweep(self, scene, expected, sample, rest=None, **settings):
        run = self.launch(robust.program("guest.c"), scene, mock={}, timeout=800, **settings,
                          env={"OPENCL_LAYERS": LAYER, "FAIL_EVERY": robust.stride(sample),
                               "FAIL_REST": rest})
        self.assertNoFaults([(f"#{outcome['allocation']}@{outcome['at']}",
                              fault_in(child, expected)) for outcome, child in trials(run)])

    def test_correct_program(self):
        self.sweep("correct", [], 2)

    def test_correct_program_with_everything_on(self):
        self.sweep("correct", [], 47, **EVERYTHING)

    def test_memory_never_comes_back(self):
        self.sweep("correct", [], 97, rest=1, **EVERYTHING)
        self.sweep("mistakes", robust.MISTAKES, 37, rest=1)

    def test_mistakes_are_found_or_the_loss_is_noted(self):
        self.sweep("mistakes", robust.MISTAKES, 23)

    def test_mistakes_with_everything_on(self):
        self.sweep("mistakes", robust.MISTAKES, 89, **EVERYTHING)

    def test_profiles(self):
        self.sweep("correct", ["portability.limit"], 61, portable_to="nvidia-h200")


if __name__ == "__main__":
    unittest.main()
