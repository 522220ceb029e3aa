"""The layer's races equal those of a brute-force reference, on random graphs.

The layer forgets an access once a later, ordered one covers it, so it need not name every pair.
It must flag the same commands, each against one that could run before it, and only in true pairs.

TEST_SEEDS=FIRST:COUNT tries other graphs.
"""
import os
import unittest
from pathlib import Path

from graphs import Graph
from reference import Reference
from support import harness

PLAYER = Path(__file__).with_name("player.c")
# The player has one thread, so ThreadSanitizer has little to find for its time.
SEEDS = "0:20" if harness.cmake_variable("CLDIAG_SANITIZE") == "thread" else "0:200"
FIRST, COUNT = map(int, os.environ.get("TEST_SEEDS", SEEDS).split(":"))
LENGTHS = (8, 20, 40, 70)
IDS_PER_GRAPH = 128
GRAPHS_PER_RUN = 200


def command_id(stack):
    names = [frame.get("function", "") for frame in stack]
    return int("".join(name[-1] for name in names if name.startswith("digit_")), 16)


def reported_pair(finding):
    (other,) = [related for related in finding["related"] if "other command" in related["label"]]
    return command_id(finding["stack"]), command_id(other["stack"])


class RandomGraphs(harness.TestCase):
    def play(self, seeds):
        """For each seed, what the player printed and the pairs that the layer reported."""
        graphs = [Graph(seed, index * IDS_PER_GRAPH, LENGTHS[seed % len(LENGTHS)])
                  for index, seed in enumerate(seeds)]
        (self.folder / "steps").write_text("".join("\n".join(g.lines) + "\n" for g in graphs))
        run = self.launch(harness.compile_program(PLAYER), "steps", mock={}, repeat=0, log="off",
                          checks="standard,-sync.flush")
        self.assertEqual([f["message"] for f in run.findings if f["rule"] != "sync.race"], [])
        self.assertEqual(run.summary["unchecked"], [])
        reported = [set() for _ in seeds]
        for pair in map(reported_pair, run.findings):
            reported[pair[0] // IDS_PER_GRAPH].add(pair)
        return zip(seeds, run.stdout.split("end\n")[:-1], reported, strict=True)

    def compare(self, transcript, reported):
        reference = Reference()
        for verb, *numbers in map(str.split, transcript.splitlines()):
            reference.step(verb, *map(int, numbers))
        self.assertFalse(reference.gated)
        conflicts = reference.conflicts()
        races = {(later, earlier) for later, earlier, is_ordered in conflicts if not is_ordered}
        self.assertFalse(reported - races, f"false alarms in\n{transcript}")
        self.assertFalse({later for later, _ in races} - {later for later, _ in reported},
                         f"missed among {sorted(races)} in\n{transcript}")
        return len(races), len(conflicts) - len(races)

    def test_races_equal_the_reference(self):
        counts, seeds = [], range(FIRST, FIRST + COUNT)
        for start in range(0, COUNT, GRAPHS_PER_RUN):
            for seed, transcript, reported in self.play(seeds[start:start + GRAPHS_PER_RUN]):
                with self.subTest(seed=seed):
                    counts.append(self.compare(transcript, reported))
        if COUNT >= GRAPHS_PER_RUN:
            # The graphs must put both answers to the test.
            self.assertGreater(sum(racing > 0 for racing, _ in counts), COUNT / 4)
            self.assertGreater(sum(ordered > 0 and not racing for racing, ordered in counts),
                               COUNT / 20)


if __name__ == "__main__":
    unittest.main()
