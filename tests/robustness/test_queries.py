"""The driver fails or misanswers each query that the layer makes, in turn."""
import unittest

import robust
from support import harness

ALL_ONES = 2**64 - 1


class Queries(robust.TestCase):
    def count_queries(self, scene, **options):
        report = self.folder / "report"
        self.launch(robust.program("guest.c"), scene, mock={"report": report}, **options)
        return int(dict(line.split() for line in report.read_text().splitlines())["queries"])

    def runs(self, scene, variable, value, sample, **more):
        """The run for each query. The first few are the loader's; the program makes none."""
        first = self.count_queries(scene, layer=False) + 1
        for settings in [{**robust.EVERYTHING, **more}, *([{}] if robust.THOROUGH else [])]:
            last = self.count_queries(scene, **settings)
            for query in range(first, last + 1, robust.stride(sample)):
                yield (f"{settings.get('checks', 'standard')}#{query}",
                       harness.run(robust.program("guest.c"), scene, timeout=30, **settings,
                                   mock={variable: f"#{query}:{value}"}))

    def sweep(self, scene, expected, *fault):
        self.assertNoFaults([(name, robust.fault_in(run, expected))
                             for name, run in self.runs(scene, *fault, dump_dir="dump")])

    def test_failure_raises_no_alarm(self):
        self.sweep("correct", [], "fail_query", 0, 7)

    def test_what_a_failure_hides_is_noted(self):
        self.sweep("mistakes", robust.MISTAKES, "fail_query", 0, 11)

    def test_wrong_size(self):
        for size in (0, 1, 1000, ALL_ONES):
            with self.subTest(size):
                self.sweep("correct", [], "answer_size", size, 37)

    def test_wrong_answer_never_breaks_the_program(self):
        # A limit of 1 or "no images" can't be told from the truth, so findings are fair. Nothing is
        # dumped: a driver that understates a binary's size overruns any caller's memory.
        for answer in (0, 1, ALL_ONES):
            with self.subTest(answer):
                self.assertNoFaults([(name, robust.fault_in(run, run.rules))
                                     for name, run in self.runs("correct", "answer", answer, 19)])


if __name__ == "__main__":
    unittest.main()
