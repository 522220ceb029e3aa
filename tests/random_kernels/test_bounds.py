"""On random kernels, a twin gives the original's results and reports exactly a planted bad access.

TEST_SEEDS=FIRST:COUNT tries other kernels.
"""
import unittest

import played
from bounds_kernels import FORMS, GROUP, ITEMS, Kernel

# The first gets the twin that defers its reports to the end of a work-item.
CHECKS = ("standard,+kernel.bounds", "all")


class RandomKernels(played.PlayerTest):
    def check(self, kernel):
        good, bad = kernel.good_tables(), kernel.bad_tables()
        originals = self.play(kernel.source, ITEMS, GROUP, good)
        self.assertGreater(len({original.results for original in originals}), len(FORMS) / 2)
        for checks in CHECKS:
            outcomes = self.play(kernel.source, ITEMS, GROUP, bad + good, checks)
            for table, outcome in zip(bad, outcomes):
                site = kernel.sites[table[0]]
                story = f"checks={checks}, table {table}: {outcome.findings}\n{kernel.source}"
                self.assertEqual([(found.rule, found.lines[:1]) for found in outcome.findings],
                                 [("kernel.bounds", [kernel.line_of(site)])], story)
                self.assertSays(outcome.findings[0].text, f"'{site.array.name}'",
                                f"work-item ({table[1]}, 0, 0)")
            for table, outcome, original in zip(good, outcomes[len(bad):], originals, strict=True):
                story = f"checks={checks}, table {table}\n{kernel.source}"
                self.assertEqual(outcome.findings, [], story)
                self.assertTrue(outcome.results == original.results, f"other results: {story}")

    def test_results_are_kept_and_planted_lines_reported(self):
        for seed in played.seeds(1):
            with self.subTest(seed=seed):
                self.check(Kernel(seed))


if __name__ == "__main__":
    unittest.main()
