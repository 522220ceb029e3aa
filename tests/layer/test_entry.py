"""The layer as a loader sees it."""
import re
import subprocess
import unittest
from pathlib import Path

from scenes import HERE, SceneTest
from support import harness

DIRECT3D = {*range(75, 81), *range(109, 119)}


def slot_names():
    header = Path(harness.cmake_variable("CLDIAG_OPENCL_HEADERS"), "CL/cl_icd.h").read_text()
    table = header[header.index("typedef struct _cl_icd_dispatch"):]
    names = re.findall(r"\b(cl[A-Z]\w+);", table[:table.index("}")])
    return list(dict.fromkeys([*names, "clGetKernelSuggestedLocalWorkSize"]))


def returns_pointer(name):
    return re.match(r"clCreate(?!KernelsIn|SubDevices)|clLink|clEnqueueMap|clSVMAlloc|clGetExt",
                    name)


class Direct(SceneTest):
    """The program stands in for the loader, and cuts and alters the mock driver's table."""

    source = HERE / "entry.c"

    def load(self, *scenes, env=None, **options):
        env = {"ENTRY_LAYER": harness.LAYER,
               "ENTRY_MOCK": harness.BUILD / "tests/mock/libmock_icd.so",
               **(env or {})}
        return self.play(*scenes, layer=False, mock={}, env=env, **options)

    def test_exactly_four_exports(self):
        symbols = subprocess.run(["nm", "-D", "--defined-only", "--format=posix", harness.LAYER],
                                 check=True, capture_output=True, text=True).stdout
        names = {line.split()[0].split("@")[0] for line in symbols.splitlines()}
        self.assertEqual(names, {"clGetLayerInfo", "clInitLayer", "clInitLayerWithProperties",
                                 "clDeinitLayer"})

    def test_asking_about_the_layer_does_not_start_it(self):
        run = self.load("information")
        self.assertEqual((run.records, run.stderr), ([], ""))

    def test_bad_initialisation_is_refused_silently(self):
        self.assertEqual(self.load("refusals").stderr, "")

    def test_every_usable_slot_is_wrapped_and_forwards(self):
        names = slot_names()
        pointers = "".join("1" if returns_pointer(name) else "0" for name in names)
        run = self.load("every_slot", env={"ENTRY_POINTERS": pointers}, on_invalid="forward")
        wrapped = set(map(int, run.stdout.split()))
        self.assertEqual([names[slot] for slot in set(range(150)) - DIRECT3D - wrapped], [])
        self.assertEqual(run.summary["calls"], len(wrapped))

    def test_shorter_and_longer_tables(self):
        for count in (66, 93, 109, 149, 150, 200):
            with self.subTest(count):
                run = self.load("sized_table", env={"ENTRY_COUNT": count}, checks="all")
                self.assertEqual(run.rules, ["memory.bounds"])

    def test_null_slots_are_never_called(self):
        run = self.load("null_slots")
        self.assertEqual([finding["call"] for finding in run.findings], ["clEnqueueReadBuffer"])
        self.assertTrue(run.summary["unchecked"])

    def test_initialised_twice(self):
        for scene in ("initialise", "initialise_with_properties"):
            with self.subTest(scene):
                run = self.load(scene, scene)
                self.assertEqual(set(run.rules), {"memory.bounds"})
                total = sum(summary["launches"] for summary in run.of_type("summary"))
                self.assertEqual(total, 2)

    def test_stacked_on_itself(self):
        run = self.load("on_top_of_itself")
        self.assertEqual((run.rules, run.summary["launches"]), (["memory.bounds"], 1))

    def test_fail_on_with_either_initialisation(self):
        for scene in ("initialise", "initialise_with_properties"):
            with self.subTest(scene):
                self.assertEqual(self.load(scene, fail_on="error", status=86).summary["errors"], 1)


class UnderLoader(SceneTest):
    def test_stacked_with_another_layer_in_both_orders(self):
        other = harness.compile_program(HERE / "other_layer.c", "-shared", "-fPIC", name="other.so")
        for layers in (f"{other}:{harness.LAYER}", f"{harness.LAYER}:{other}"):
            with self.subTest(layers):
                run = self.play("overrun", env={"OPENCL_LAYERS": layers})
                self.assertEqual(run.stdout, "other layer: read of 100 bytes gave -30\n")
                stack = self.finding(run, "memory.bounds")["stack"]
                self.assertIn("overrun", [frame.get("function") for frame in stack])

    def test_named_twice(self):
        run = self.play("overrun", env={"OPENCL_LAYERS": f"{harness.LAYER}:{harness.LAYER}"})
        self.assertEqual((run.rules, run.summary["repeated"]), (["memory.bounds"], 0))

    def test_loader_closed_and_reopened(self):
        # The loader loses its own memory when it is closed.
        run = self.launch(harness.compile_program(HERE / "reopen.c"),
                          env={"ASAN_OPTIONS": "detect_leaks=0"})
        self.assertEqual(run.rules, ["api.parameter"] * 2)
        self.assertEqual(run.summary["errors"], 2)

    def test_forked_child_without_calls_is_silent_and_succeeds(self):
        run = self.play("overrun", "idle_child", fail_on="error", status=86)
        self.assertEqual(run.stdout, "child gave 0\n")
        self.assertEqual(len({record["pid"] for record in run.records}), 1)
        self.assertEqual(run.stderr.count("cldiag: summary:"), 1)

    def test_forked_child_reports_only_its_own(self):
        run = self.play("warning", "erring_child")
        child = self.finding(run, "memory.bounds")["pid"]
        records = [record for record in run.records if record["pid"] == child]
        self.assertEqual([record["type"] for record in records], ["start", "finding", "summary"])
        self.assertEqual([(s["errors"], s["warnings"]) for s in run.of_type("summary")],
                         [(1, 0), (0, 1)])

    def test_descriptors_do_not_survive_exec(self):
        run = self.play("overrun", "exec_child", log_file="text.log")
        self.assertIn("stdout", run.stdout)
        for name in ("run.jsonl", "text.log", "reporting", "libcldiag"):
            self.assertNotIn(name, run.stdout)


if __name__ == "__main__":
    unittest.main()
