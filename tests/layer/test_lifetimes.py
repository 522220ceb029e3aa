"""Leaks, dead objects, failed commands and extension functions."""
import unittest

from scenes import HERE, SceneTest


class Lifetimes(SceneTest):
    source = HERE / "lifetimes.c"

    def test_leaks_are_grouped_by_site_with_count_and_bytes(self):
        finding = self.finding(self.play("leak_three_buffers"), "object.leak")
        self.assertEqual(finding["severity"], "warning")
        self.assertSays(finding, 3, 3000, "clReleaseMemObject")
        self.assertAt(finding["stack"], "leak_three_buffers")

    def test_callers_of_one_wrapper_are_told_apart(self):
        leaks = sorted(self.play("leak_from_many_callers").findings,
                       key=lambda finding: finding["stack"][1]["line"])
        self.assertEqual(len(leaks), 7)
        for number, finding in enumerate(leaks, 1):
            self.assertSays(finding["message"], 3, 300 * number)

    def test_parent_of_a_leaked_child_is_not_listed(self):
        self.assertSays(self.finding(self.play("leak_kernel"), "object.leak"), "forgotten")
        self.assertSays(self.finding(self.play("leak_sub_buffer"), "object.leak"),
                        "clCreateSubBuffer")

    def test_other_leaks(self):
        self.assertSays(self.finding(self.play("leak_by_retain"), "object.leak"), "buffer#1")
        self.assertSays(self.finding(self.play("leak_svm"), "object.leak"), 777, "clSVMFree")

    def test_leak_counts_for_fail_on(self):
        self.play("leak_kernel", fail_on="warning", status=86)

    def test_released_while_mapped(self):
        self.assertEqual(self.finding(self.play("release_mapped"), "memory.map")["severity"],
                         "warning")

    def test_dead_object_shows_where_it_was_made_and_released(self):
        finding = self.finding(self.play("use_after_release"), "object.released")
        self.assertAt(finding["stack"], "used")
        for word, marker in (("created", "made"), ("released", "released")):
            (stack,) = [r["stack"] for r in finding["related"] if word in r["label"]]
            self.assertAt(stack, marker)

    def test_legal_lives_are_quiet_and_leave_nothing_in_the_driver(self):
        for checks in ("standard", "all,-kernel.*"):
            for scene in ("callbacks", "keep_until_exit", "one_of_each"):
                with self.subTest(scene, checks=checks):
                    run, calls = self.play_counting(scene, checks=checks)
                    self.assertQuiet(run)
                    self.assertEqual(calls["live"], 0)
                    self.assertEqual(run.stdout, self.play(scene, layer=False, mock={}).stdout)

    def test_reused_addresses_are_new_objects(self):
        # Only the mock is certain to reuse them.
        self.assertQuiet(self.play("reuse_addresses", mock={}))

    def test_failed_wait_names_the_command_that_failed_first(self):
        run = self.play("failing_command", mock={"command": "clEnqueueFillBuffer:1:-5"})
        self.assertEqual(run.rules, ["event.failed"])
        self.assertSays(run.findings[0], "clEnqueueFillBuffer", "CL_OUT_OF_RESOURCES")
        self.assertIn("failing_command",
                      [r["stack"][0]["function"] for r in run.findings[0]["related"]])

    def test_each_platform_keeps_its_own_extension_function(self):
        run = self.play("both_platforms", mock={"platforms": 2})
        self.assertQuiet(run)
        self.assertEqual((run.stdout, run.summary["unchecked"]), ("queue gave 0\n" * 2, []))

    def test_failure_of_an_extension_function_is_named(self):
        name = "clCreateCommandQueueWithPropertiesKHR"
        run = self.play("both_platforms", mock={"platforms": 2, "fail": f"{name}:2:-6"})
        self.assertSays(self.finding(run, "api.failed"), name, "CL_OUT_OF_HOST_MEMORY")

    def test_objects_of_an_unknown_extension_are_adopted(self):
        for scenes in (["unknown_extension"], ["reuse_addresses", "unknown_extension"]):
            with self.subTest(scenes):
                run = self.play(*scenes, mock={})
                self.assertEqual(run.findings, [])
                self.assertSays(run.stderr, "not fully checked", "clCreateBufferMOCK", "fix:")
                self.assertIn("clCreateBufferMOCK", str(run.summary["unchecked"]))


if __name__ == "__main__":
    unittest.main()
