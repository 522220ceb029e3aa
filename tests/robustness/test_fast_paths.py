"""The fast paths repeat the checks' logic, so random calls must fare the same without them."""
import unittest

import robust
from support import harness

PROGRAM = harness.BUILD / "tests/robustness/replay_calls"
INPUTS = 4000 if robust.THOROUGH else 100 if robust.SANITIZERS or harness.EMULATED else 400


class FastPaths(harness.TestCase):
    def compare(self, checks):
        fast, slow = (harness.verdicts(self.launch(PROGRAM, INPUTS, mock={}, checks=checks,
                                                   fast_paths=switch, stack_depth=3))
                      for switch in ("on", "off"))
        self.assertGreater(len({verdict[0] for verdict in fast}), 20)
        for number, (one, other) in enumerate(zip(fast, slow)):
            self.assertEqual(one, other, f"finding {number}")
        self.assertEqual(len(fast), len(slow))

    def test_standard(self):
        self.compare("standard")

    def test_all(self):
        self.compare("all")


if __name__ == "__main__":
    unittest.main()
