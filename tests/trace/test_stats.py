"""stats=on."""
import collections
import functools
import re
import unittest

from support import harness
from traced import play


@functools.cache
def pipeline():
    return play("pipeline", 5, stats="on", log="warning,call=info")


def by_name(rows):
    return {row["name"]: row for row in rows}


class Figures(harness.TestCase):
    def setUp(self):
        self.stats = pipeline().summary["stats"]

    def test_calls_are_those_of_the_call_log_with_the_slowest_first(self):
        logged = collections.Counter(re.findall(r"thread 1: (\w+)", pipeline().stderr))
        self.assertEqual({row["name"]: row["count"] for row in self.stats["calls"]}, logged)
        totals = [row["total_ns"] for row in self.stats["calls"]]
        self.assertEqual(totals, sorted(totals, reverse=True))

    def test_kernels_and_builds_have_times(self):
        rows = by_name(self.stats["kernels"] + self.stats["builds"])
        self.assertEqual({name: row["count"] for name, row in rows.items()},
                         {"scale": 5, "clear": 1, "program#1": 1})
        for row in rows.values():
            self.assertEqual(row["mean_ns"], row["total_ns"] // row["count"])
            self.assertTrue(0 < row["mean_ns"] <= row["longest_ns"] <= row["total_ns"], row)

    def test_bytes_each_way_and_peak_memory(self):
        self.assertEqual(self.stats["transfers"], {
            "host_to_device": {"count": 2, "bytes": 512},  # One is CL_MEM_COPY_HOST_PTR.
            "device_to_host": {"count": 1, "bytes": 32},
            "device_to_device": {"count": 1, "bytes": 100},
            "mapped": {"count": 1, "bytes": 40}})
        self.assertEqual(self.stats["peak_device_memory"], 1256)

    def test_tables_show_the_same_figures(self):
        tables = [line.split() for line in
                  pipeline().stderr.split("cldiag: statistics:\n")[1].splitlines()]
        for row in self.stats["calls"] + self.stats["kernels"] + self.stats["builds"]:
            times = [f"{row[key] // 1000 / 1000:.3f}"
                     for key in ("total_ns", "mean_ns", "longest_ns") if key in row]
            self.assertIn([str(row["count"]), *times, row["name"]], tables)
        self.assertIn("2 512 host to device".split(), tables)
        self.assertIn("peak device memory: 1256 bytes".split(), tables)

    def test_calls_of_threads_that_ended_are_counted(self):
        summary = play("threads", 100, stats="on").summary
        self.assertEqual(sum(row["count"] for row in summary["stats"]["calls"]), summary["calls"])

    def test_off_by_default(self):
        run = play("pipeline")
        self.assertQuiet(run)
        self.assertNotIn("stats", run.summary)


class Advice(harness.TestCase):
    """On the mock, whose builds and commands take no time however busy the machine is."""

    def advice(self, *scene):
        run = play(*scene, stats="on", mock={})
        self.assertFalse(run.findings)
        advice = run.summary["stats"]["advice"]
        self.assertEqual(re.findall(r"^cldiag: info: (.*) \[advice\]$", run.stderr, re.M), advice)
        return advice

    def test_same_source_built_repeatedly(self):
        (advice,) = self.advice("same_builds", 3)
        self.assertSays(advice, "program#1", "built 4 times")

    def test_kernel_created_for_each_launch(self):
        (advice,) = self.advice("kernel_per_launch", 30)
        self.assertSays(advice, "'clear'", "created 31 times", "30 launches")

    def test_wait_after_each_tiny_command(self):
        (advice,) = self.advice("wait_per_launch", 5000)
        self.assertSays(advice, "waited", "5000 commands")

    def test_none_without_plain_waste(self):
        for scene in (("pipeline", 500), ("different_builds", 5), ("same_builds", 1),
                      ("kernel_per_launch", 3), ("wait_per_launch", 20), ("threads", 1)):
            with self.subTest(scene):
                self.assertEqual(self.advice(*scene), [])


if __name__ == "__main__":
    unittest.main()
