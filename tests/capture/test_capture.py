"""Captures, their repro.c, cldiag replay and replace_dir."""
import shutil
import subprocess
import unittest

import stored
from support import harness


class Capture(stored.TestCase):
    def assertStandsAlone(self, folder):
        moved = self.folder / "else where" / folder.name
        shutil.move(folder, moved)
        said = self.cldiag("replay", moved)
        self.assertSays(said, "The result is the same as in the capture.", "0 errors, 0 warnings")
        subprocess.run([harness.cmake_variable("CMAKE_C_COMPILER"), "-Wall", "-Wextra", "-Werror",
                        "-trigraphs", "-I", harness.cmake_variable("CLDIAG_OPENCL_HEADERS"),
                        moved / "repro.c", harness.cmake_variable("CLDIAG_OPENCL_LOADER"), "-o",
                        moved / "repro"], check=True)
        self.assertIn(": 0 of ", self.launch(moved / "repro", layer=False).stdout)

    def test_every_kind_of_argument(self):
        folders, run = self.capture("values,aliases,hidden,images,shared")
        self.assertFalse(run.findings, str(run))
        self.assertCountEqual(folders, ["values-1", "aliases-1", "add-1", "images-1", "walk-1"])
        self.assertEqual(stored.numbers(folders["add-1"], 1, "after"), list(range(8, 24)))
        self.assertEqual([(argument["memory"], argument["offset"]) for argument in
                          stored.launch_of(folders["aliases-1"])["arguments"]],
                         [(0, 0), (0, 0), (0, 1024)])
        self.assertEqual(stored.launch_of(folders["walk-1"])["host"]["function"], "launch")
        for name, folder in folders.items():
            with self.subTest(name):
                self.assertStandsAlone(folder)

    def test_unified_shared_memory(self):
        folders, _ = self.capture("unified")
        self.assertEqual(stored.numbers(folders["add-1"], 1, "after")[4:20], list(range(3, 19)))
        self.assertStandsAlone(folders["add-1"])

    def test_headers_links_and_odd_words(self):
        folders, run = self.capture("headers,linked")
        self.assertEqual(run.stdout, "4321\n42\n")
        self.assertCountEqual(folders, ["_na__ve-1", "joined-1"])
        shutil.rmtree(self.folder / "lib")
        (self.folder / "third.h").unlink()
        for folder in folders.values():
            self.assertStandsAlone(folder)

    def test_nth_launch_and_no_overwriting(self):
        self.capture("many", 4, capture="a?d:3")
        folders, run = self.capture("many", 4, capture="add:3,other")
        self.assertCountEqual(folders, ["add-3", "add-3.2"])
        self.assertEqual(stored.numbers(folders["add-3"], 0, "before")[0], 2)
        self.assertEqual(run.stdout, "4\n")
        self.assertIn("no launch matched", self.capture("many", 1, capture="add:2")[1].stderr)
        self.assertIn("KERNEL-GLOB[:N]", self.cldiag("run", "--capture", "add:0", "true", status=2))

    def test_behind_a_user_event(self):
        folder = self.capture("gated")[0]["add-1"]
        self.assertEqual(stored.numbers(folder, 0, "before")[:2], [70, 1])
        self.assertEqual(stored.numbers(folder, 1, "after")[:2], [71, 2])

    def test_a_user_event_that_fails(self):
        self.assertIn("event.failed", self.capture("gated", "cancel")[1].rules)

    def test_inputs_outlive_a_crash(self):
        run = harness.run(stored.subject(), "mistake", "crash", folder=self.folder, capture="crash")
        self.assertNotEqual(run.status, 0)
        folder = self.folder / "cldiag-captures/crash-1"
        self.assertFalse(stored.launch_of(folder)["ended"])
        self.assertEqual(stored.numbers(folder, 0, "before")[0], 8)

    def test_findings_and_a_mended_source(self):
        folders, run = self.capture("mistake", capture="findings", checks="standard,+kernel.bounds")
        self.assertEqual(run.rules, ["kernel.bounds"])
        self.assertCountEqual(folders, ["spill-2"])
        self.assertIn("[kernel.bounds]", self.cldiag("replay", folders["spill-2"], status=86))
        mended = self.folder / "mended.cl"
        mended.write_text("kernel void spill(global int *out)"
                          "{ if (get_global_id(0) < 15) out[get_global_id(0) + 1] = 1; }")
        self.assertNotIn("kernel.bounds",
                         self.cldiag("replay", folders["spill-2"], "--source", mended))

    def test_another_result_and_repeats(self):
        folder = self.capture("plain")[0]["answer-1"]
        self.assertSays(self.cldiag("replay", folder, "--repeat", 3), "All 3 runs gave one result",
                        "median of 3")
        edited = self.folder / "edited.cl"
        edited.write_text("kernel void answer(global int *out) { out[2] = 9; *out = 42; }")
        self.assertSays(self.cldiag("replay", folder, "--source", edited, status=86),
                        "out[2] is 2 in the capture and 9 here", "1 of 4 elements differs")
        edited.write_text("global int runs;"
                          "kernel void answer(global int *out) { *out = 42 + runs++; }")
        path = folder / "launch.json"
        path.write_text(path.read_text().replace(
            '"kernel.cl"', '"kernel.cl","options":"-cl-std=CL3.0"'))
        run = harness.run(stored.CLDIAG, "replay", folder, "--source", edited, "--repeat", 2,
                          layer=False)
        self.assertEqual(run.status, 86)
        if "build.failed" not in run.stderr:  # Program-scope variables are optional.
            self.assertSays(run.stdout, "varies from run to run", "42 in run 1 and 43 in run 2")

    def test_replace_dir(self):
        self.launch(stored.subject(), "plain", dump_dir="dump")
        run = self.launch(stored.subject(), "plain", replace_dir="dump")
        self.assertEqual(run.stdout, "42\n")
        self.assertIn("has no changed source", run.stderr)
        (copy,) = (self.folder / "dump").glob("*-program2.cl")
        copy.write_text(copy.read_text().replace("42", "43"))
        run = self.launch(stored.subject(), "plain", replace_dir="dump", log="off")
        self.assertEqual(run.stdout, "43\n")
        self.assertEqual(run.stderr,
                         f"cldiag: replace_dir: program#2 is built from dump/{copy.name}\n")


if __name__ == "__main__":
    unittest.main()
