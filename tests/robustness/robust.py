"""What the tests of this folder share.

TEST_THOROUGH=1 tries every fault in every mode, which takes minutes; otherwise a sample is tried.
"""
import collections
import os
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
THOROUGH = bool(os.environ.get("TEST_THOROUGH"))
SANITIZERS = harness.cmake_variable("CLDIAG_SANITIZE")
TRACING = {"timeline_file": "timeline-%p.json", "stats": "on", "log": "debug,call=debug",
           "log_file": "log-%p.txt"}
EVERYTHING = {"checks": "all", **TRACING}
# qemu 7.2 can deadlock in a child, such as the rewriter's, of a process whose threads are busy.
ALL = "all,-kernel.*" if harness.EMULATED else "all"
MODES = {"standard": {}, "all": {"checks": ALL}, "tracing": TRACING}
# The rules that make_mistakes() in work.h breaks, once each.
MISTAKES = ["arg.size", "arg.unset", "build.failed", "launch.work-group", "memory.bounds",
            "object.leak", "sync.race"]


def program(name, *flags):
    return harness.compile_program(HERE / name, *flags)


def stride(sample):
    """One fault in this many is tried."""
    return 1 if THOROUGH else sample * (3 if SANITIZERS or harness.EMULATED else 1)


def fault_in(run, expected):
    """What is wrong with a run in which the layer was hindered, or None.

    The layer may miss some of the `expected` rules if it says so, but may never find more.
    """
    if run.status != 0:
        return f"status {run.status}"
    if len(run.of_type("summary")) != 1:
        return "no summary"
    missed = collections.Counter(expected) - collections.Counter(run.rules)
    surplus = collections.Counter(run.rules) - collections.Counter(expected)
    if missed:
        del surplus["api.failed"]  # A failed call that the layer can no longer explain.
    if surplus:
        return "false alarm: " + "; ".join(
            finding["message"] for finding in run.findings if finding["rule"] in surplus)
    if missed and not run.summary["unchecked"]:
        return f"{', '.join(missed)} missed, and nothing is under `unchecked`"
    return None


class TestCase(harness.TestCase):
    def assertAllFound(self, run):
        self.assertEqual(sorted(run.rules), MISTAKES, str(run))

    def assertNoFaults(self, faults):
        """`faults` pairs a description of each trial with its fault_in()."""
        self.assertTrue(faults, "nothing was tried")
        trials = collections.defaultdict(list)
        for trial, fault in faults:
            if fault:
                trials[fault].append(trial)
        self.assertFalse(bool(trials), "".join(
            f"\n{fault}\n    {len(names)} of {len(faults)}: {' '.join(names[:12])}"
            for fault, names in trials.items()))

    def assertUnchecked(self, run, *words):
        notes = "\n".join(f"{note['what']}: {note['why']}" for note in run.summary["unchecked"])
        self.assertSays(notes, *words)
