"""timeline_file."""
import collections
import json
import signal
import unittest
from decimal import Decimal

from support import harness
from traced import play, scenes


class Timeline:
    def __init__(self, path):
        self.events = json.loads(path.read_text(), parse_float=Decimal)
        self.tracks = {event["tid"]: event["args"]["name"] for event in self.phase("M")
                       if event["name"] == "thread_name"}
        slices = sorted(self.phase("X"), key=lambda event: event["ts"])
        self.commands = [event for event in slices if self.track(event).startswith("queue#")]
        self.calls = [event for event in slices if self.track(event).startswith("thread ")]

    def phase(self, letter):
        return [event for event in self.events if event["ph"] == letter]

    def track(self, event):
        return self.tracks[event["tid"]]

    def slice_at(self, point):
        """What a viewer binds an arrow's end to."""
        return [event for event in self.calls + self.commands if event["tid"] == point["tid"] and
                event["ts"] <= point["ts"] <= event["ts"] + event["dur"]][-1]

    def arrows(self, kind):
        heads = {event["id"]: event for event in self.phase("f")}
        return [(self.slice_at(tail), self.slice_at(heads[tail["id"]]))
                for tail in self.phase("s") if tail["name"] == kind]


class Timelines(harness.TestCase):
    def record(self, *arguments, **options):
        run = self.launch(scenes(), *arguments, timeline_file="timeline.json", **options)
        return run, Timeline(self.folder / "timeline.json")

    def test_has_every_call_and_command(self):
        # Enough to fill several of the file's chunks.
        run, timeline = self.record("pipeline", 1000)
        self.assertQuiet(run)
        self.assertEqual(len(timeline.calls), run.summary["calls"])
        self.assertEqual(run.summary["launches"], 1001)
        others = "WriteBuffer clear CopyBuffer MapBuffer UnmapMemObject ReadBuffer".split()
        self.assertEqual(
            collections.Counter((timeline.track(event).split()[0], event["name"])
                                for event in timeline.commands),
            {("queue#2", "scale"): 1000, **{("queue#1", name): 1 for name in others}})

    def test_arrow_leads_from_each_enqueue_to_its_command_which_starts_later(self):
        _, timeline = self.record("pipeline", 100)
        enqueues = [call for call in timeline.calls if call["name"].startswith("clEnqueue")]
        arrows = sorted(timeline.arrows("enqueue"), key=lambda arrow: arrow[0]["ts"])
        self.assertEqual([call for call, _ in arrows], enqueues)
        self.assertCountEqual([command for _, command in arrows], timeline.commands)
        for call, command in arrows:
            self.assertEqual(command["args"]["call"], call["name"])
            self.assertGreaterEqual(command["ts"], call["ts"])
            self.assertLess(command["ts"], timeline.calls[-1]["ts"])

    def test_arrows_follow_wait_lists(self):
        _, timeline = self.record("pipeline")
        scales = [command for command in timeline.commands if command["name"] == "scale"]
        named = {command["name"]: command for command in timeline.commands}
        self.assertCountEqual(timeline.arrows("dependency"),
                              [(named["WriteBuffer"], scales[0]), (scales[-1], named["clear"])])
        self.assertEqual(named["WriteBuffer"]["args"]["bytes"], 256)

    def test_counter_follows_device_memory(self):
        _, timeline = self.record("pipeline")
        steps = sorted(timeline.phase("C"), key=lambda event: event["ts"])
        self.assertEqual([(step["name"], step["args"]["bytes"]) for step in steps],
                         [("device memory", size) for size in (256, 1256, 256, 0)])

    def test_each_thread_has_a_track(self):
        run, timeline = self.record("threads", 2000)
        counts = collections.Counter(map(timeline.track, timeline.calls))
        self.assertEqual([counts[f"thread {number}"] for number in range(2, 6)], [2003] * 4)
        self.assertEqual(len(timeline.calls), run.summary["calls"])

    def test_finding_is_a_marker(self):
        run, timeline = self.record("mistake")
        (marker,) = timeline.phase("i")
        self.assertEqual((marker["name"], marker["args"]), ("memory.bounds", {
            "severity": "error", "message": self.finding(run, "memory.bounds")["message"]}))
        (call,) = [call for call in timeline.calls if "args" in call]
        self.assertSays(call["args"]["status"], "CL_INVALID_VALUE")

    def test_opens_after_sigkill(self):
        _, timeline = self.record("killed", 1000, status=-signal.SIGKILL)
        names = [call["name"] for call in timeline.calls]
        self.assertEqual(names.count("clEnqueueNDRangeKernel"), 1001)
        self.assertEqual(names[-1], "clReleaseCommandQueue")
        self.assertIn("scale", [command["name"] for command in timeline.commands])

    def test_threads_that_are_killed_tear_no_event(self):
        for _ in range(30):
            self.launch(scenes(), "killed_amid_calls", timeline_file="timeline.json", mock={},
                        status=-signal.SIGKILL)
            # The format lets the last bracket be missing, as it is while the file grows.
            events = json.loads((self.folder / "timeline.json").read_text().rstrip("]") + "]")
            sizes = {event["args"]["bytes"] for event in events if event.get("ph") == "C"}
            self.assertLessEqual(sizes, {256 + held * 1001 for held in range(5)})
            self.assertGreater(len(sizes), 1)

    def test_hidden_profiling_changes_no_answer(self):
        bare = play("profiling", layer=False).stdout
        self.assertEqual((bare.count("start -7 untouched"), bare.count("start 0 written")), (5, 2))
        run, timeline = self.record("profiling")
        self.assertEqual(run.stdout, bare)
        self.assertEqual(set(run.rules), {"event.profiling"})
        self.assertEqual(len(timeline.commands), 7)

    def test_file_that_cannot_be_made_is_explained(self):
        run = self.launch(scenes(), "pipeline", timeline_file=self.folder, mock={})
        self.assertSays(run.stderr, "timeline_file", self.folder)


if __name__ == "__main__":
    unittest.main()
