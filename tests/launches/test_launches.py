"""The host's side of a checked launch: causes, waits, shadows, fallbacks and footprints."""
import json
import unittest
from pathlib import Path

from support import harness

SOURCE = Path(__file__).resolve().parent / "scenes.c"
BOUNDS = "standard,+kernel.bounds"
INSIDE = "standard,+kernel.*"
CAUSES = ("rounded up", "room for only", "not of bytes", "not 12", "pitch", "halo", "pass a buffer")


class Launches(harness.TestCase):
    def play(self, expected, **settings):
        """`expected` gives for each scene None, or its one finding's rule and words."""
        run = self.launch(harness.compile_program(SOURCE), *expected, **settings)
        self.found = {}
        for finding in run.findings:
            functions = [frame.get("function") for frame in finding["stack"]]
            scene = next((name for name in expected if name in functions), "elsewhere")
            self.assertNotIn(scene, self.found, str(run))
            self.found[scene] = finding
        wanted = {scene: what for scene, what in expected.items() if what}
        self.assertEqual({scene: finding["rule"] for scene, finding in self.found.items()},
                         {scene: what[0] for scene, what in wanted.items()}, str(run))
        for scene, (_, *words) in wanted.items():
            self.assertSays(self.found[scene], *words)
        return run

    def assertUnchecked(self, run, *words):
        self.assertSays(json.dumps(run.summary["unchecked"]), *words)

    def test_a_cause_is_named_only_where_the_numbers_fit(self):
        causes = {
            "rounded_up": ("rounded up", "100", "128"),
            "too_many_items": ("room for only", "40"),
            "elements_for_bytes": ("not of bytes", "sizeof(int)"),
            "packed_float3": ("not 12", "cl_float3"),
            "pitch_in_bytes": ("pitch", "bytes", "40"),
            "halo_left_out": ("halo", "tile", "16 ints"),
            "null_buffer": ("pass a buffer", "NULL"),
            "first_reads_before_start": ("halo", "2 elements before the start"),
            "last_reads_past_end": ("in[64]", "last work-item"),
            "wild_index": ("64 ints",),
            "sub_buffer_overrun": ("rounded up", "out[63]"),
        }
        self.play({scene: ("kernel.bounds", *words) for scene, words in causes.items()},
                  checks=BOUNDS)
        for scene, words in causes.items():
            named = [cause for cause in CAUSES if cause in self.found[scene]["help"]]
            self.assertEqual(named, [word for word in words if word in CAUSES], scene)
        self.assertEqual(self.found["last_reads_past_end"]["work_item"],
                         {"global": [63, 0, 0], "local": [31, 0, 0], "group": [1, 0, 0]})
        self.assertEqual([(frame["function"], frame["line"])
                          for frame in self.found["halo_left_out"]["kernel_stack"]],
                         [("tap", 12), ("mirror", 19)])

    def test_svm_is_bounded_by_its_allocation(self):
        self.play({"svm_overrun": ("kernel.bounds", "320", "400")}, checks=BOUNDS)

    def test_clones_tasks_and_threads_are_checked(self):
        for checks in (BOUNDS, INSIDE):
            run = self.play({"clone_keeps_arguments": None, "threads": None,
                             "task": ("kernel.bounds", "out[4]")}, checks=checks)
            self.assertEqual(run.summary["checked_launches"], 302)

    def test_every_wait_brings_the_finding(self):
        scenes = ("waited_by_polling", "waited_by_callback", "waited_by_event", "last_of_thousands")
        for checks in (BOUNDS, INSIDE):
            self.play(dict.fromkeys(scenes, ("kernel.bounds", "out[32]")), checks=checks)
            self.assertNotIn("rounded up", self.found["waited_by_event"]["help"])

    def test_a_launch_from_a_callback_is_checked_or_said_not_to_be(self):
        run = self.launch(harness.compile_program(SOURCE), "callback_launches", checks=BOUNDS)
        if run.summary["checked_launches"]:
            self.assertSays(self.finding(run, "kernel.bounds"), "out[32]")
        else:
            self.assertUnchecked(run, "callback")

    def test_launches_held_back_are_bounded(self):
        run = self.play({"thousands_behind_gate": None}, checks=BOUNDS)
        self.assertEqual(run.summary["checked_launches"], 4096)
        self.assertUnchecked(run, "move", "held back")

    def test_the_guards_use_what_the_twin_saw(self):
        self.play({"rounded_up": ("guard.overflow", "rounded up"), "last_reads_past_end": None,
                   "store_to_read_only": ("guard.read-only", "out", "CL_MEM_READ_ONLY")},
                  checks="all,-kernel.bounds")
        self.assertEqual(self.found["rounded_up"]["kernel_stack"][0]["line"], 5)
        self.play({"store_to_read_only": ("guard.read-only", "out")}, checks=BOUNDS + ",+guard.*")

    def test_races_say_how_to_mend_them(self):
        self.need_rule("kernel.race")
        self.play({"apart_in_one_buffer": None,
                   "race_across_groups": ("kernel.race", "out[0]", "two work-groups"),
                   "race_at_far_end": ("kernel.race", "out[1048575]"),
                   "barrier_left_out": ("kernel.race", "CLK_LOCAL_MEM_FENCE", "12", "16"),
                   "race_through_two_parameters": ("kernel.race",)}, checks=INSIDE)

    def test_past_the_shadow_limit_part_is_checked(self):
        self.need_rule("kernel.race")
        run = self.play({"race_across_groups": ("kernel.race",), "race_at_far_end": None},
                        checks=INSIDE, shadow_limit=1)
        self.assertUnchecked(run, "move", "shadow_limit")

    def test_a_twin_that_does_not_fit_gives_way_to_a_lighter_one(self):
        self.need_rule("kernel.race")
        run = self.play({"race_in_large_tile": ("kernel.race", "tile"),
                         "overrun_of_largest_tile": ("kernel.bounds", "tile[-1]")}, checks=INSIDE)
        self.assertUnchecked(run, "mirror", "kernel.race", "local memory")

    def test_written_bytes_are_shared_with_commands(self):
        for checks in (INSIDE, "all"):
            self.play({"written_by_kernels_and_commands": None, "written_behind_gate": None,
                       "written_by_unchecked_kernel": None,
                       "half_written_by_kernel": ("kernel.uninitialized", "in", "clCreateBuffer",
                                                  "written by kernel 'move'")},
                      checks=checks, kernels="move")

    def test_sync_rules_judge_by_the_bytes_used(self):
        self.play({"queues_keep_apart": None, "beside_mapping": None,
                   "queues_overlap": ("sync.race", "8 bytes at offset 120"),
                   "into_mapping": ("sync.mapped", "out", "writes")}, checks=INSIDE)


if __name__ == "__main__":
    unittest.main()
