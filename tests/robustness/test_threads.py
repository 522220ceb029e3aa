"""The layer under many threads, callbacks, fork, exit and small stacks."""
import json
import unittest

import robust
from support import harness


class Threads(robust.TestCase):
    def in_each_mode(self, *scenes, **options):
        for mode, settings in robust.MODES.items():
            yield mode, harness.run(robust.program("threads.c"), *scenes, folder=self.folder,
                                    **{"mock": {}, **settings, **options})

    def assertFinds(self, expected, *scenes, tolerated=(), **options):
        for mode, run in self.in_each_mode(*scenes, **options):
            with self.subTest(mode):
                self.assertEqual(run.status, 0, str(run))
                self.assertEqual(set(run.rules) - set(tolerated), set(expected) - set(tolerated),
                                 str(run))
                self.assertEqual(len(run.of_type("summary")), len(run.of_type("start")))
                self.assertTrue(run.of_type("summary")[-1]["calls"])
        timelines = list(self.folder.glob("timeline-*.json"))
        self.assertTrue(timelines)
        for timeline in timelines:
            self.assertTrue(json.loads(timeline.read_text()))

    def test_sixteen_threads(self):
        self.assertFinds([], "crowd")

    def test_builds_that_end_in_the_drivers_threads(self):
        self.assertFinds([], "crowd", mock={"async_builds": 1})

    def test_sixteen_threads_share_their_findings(self):
        for mode, run in self.in_each_mode("with_mistakes", "crowd"):
            with self.subTest(mode):
                self.assertEqual(run.status, 0, str(run))
                self.assertAllFound(run)
                self.assertEqual(run.summary["repeated"],
                                 (16 * 10 - 1) * (len(robust.MISTAKES) - 1))

    @unittest.skipIf("address" in robust.SANITIZERS, "its own allocator deadlocks in such a child")
    def test_fork_while_threads_are_inside(self):
        self.assertFinds([], "forks")
        self.assertFinds(robust.MISTAKES, "with_mistakes", "forks")

    def test_exit_while_threads_are_inside(self):
        self.assertFinds([], "early_exit", tolerated=["object.leak"])
        self.assertFinds(robust.MISTAKES, "with_mistakes", "early_exit", tolerated=["object.leak"])

    def test_small_stacks(self):
        # Sanitizers enlarge every frame.
        options = {"env": {"STACK_KIB": 256 if robust.SANITIZERS else 32}}
        self.assertFinds([], "small_stacks", **options)
        self.assertFinds(robust.MISTAKES, "with_mistakes", "small_stacks", **options)


if __name__ == "__main__":
    unittest.main()
