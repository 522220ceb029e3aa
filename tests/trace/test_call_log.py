"""log=call=info and call=debug."""
import functools
import re
import unittest

from support import harness
from traced import play

LINE = re.compile(r"cldiag: call: thread (\d+): ((cl\w+)\(.*\) = .*CL_\w+.*)")


@functools.cache
def pipeline(level):
    return play("pipeline", log=f"call={level}")


class CallLog(harness.TestCase):
    def calls(self, run):
        """Thread, text and function of each line. The log must hold nothing else."""
        lines = run.stderr.splitlines()
        for line in lines:
            self.assertTrue(LINE.fullmatch(line) and line.count("cldiag:") == 1, line)
        self.assertEqual(len(lines), run.summary["calls"])
        return [LINE.fullmatch(line).groups() for line in lines]

    def assertLogged(self, *texts):
        for text in texts:
            self.assertIn(text, pipeline("info").stderr)

    def test_one_line_for_each_call_in_order(self):
        names = [name for _, _, name in self.calls(pipeline("info"))]
        self.assertEqual(names[:3], ["clGetPlatformIDs", "clGetDeviceIDs", "clCreateContext"])
        self.assertEqual(names[-1], "clReleaseContext")
        self.assertEqual(names.count("clEnqueueNDRangeKernel"), 4)

    def test_parameters_flags_and_objects_have_names(self):
        self.assertLogged(
            "clCreateBuffer(context=context#1, flags=CL_MEM_READ_WRITE|CL_MEM_ALLOC_HOST_PTR, "
            "size=1000, host_ptr=NULL) = buffer#2, CL_SUCCESS\n",
            "device_type=CL_DEVICE_TYPE_ALL", "blocking_map=CL_TRUE, map_flags=CL_MAP_READ")

    def test_launch_has_sizes_wait_list_and_event(self):
        self.assertLogged(
            "(command_queue=queue#2, kernel=kernel#1:scale, work_dim=1, global_work_offset=NULL, "
            "global_work_size=[64], local_work_size=[8], num_events_in_wait_list=1, "
            "event_wait_list=[event#1], event=NULL)", "event_wait_list=NULL, event=event#2)")

    def test_kernel_arguments_are_decoded_by_their_type(self):
        self.assertLogged("=(global float *data) buffer#1)", "=(float factor) 1.5)",
                          "=(int shift) -3)", "=(uint2 pair) (4000000000, 2))",
                          "arg_size=128, arg_value=(local int *room) NULL)")

    def test_shows_the_programs_own_arguments_whatever_the_layer_passes_on(self):
        self.assertLogged("pfn_notify=NULL, user_data=NULL) = context#1", "options=NULL")
        busy = play("pipeline", log="call=info", checks="all", stats="on", timeline_file="t.json")
        self.assertEqual([line for line in busy.stderr.splitlines() if LINE.match(line)],
                         pipeline("info").stderr.splitlines())

    def test_outputs_are_shown(self):
        self.assertLogged("devices=[device#1], num_devices=NULL")
        self.assertRegex(play("outputs", log="call=info").stderr,
                         r"param_name=CL_DEVICE_ADDRESS_BITS, param_value_size=4, "
                         r"param_value=(32|64),")

    def test_failure_has_its_status(self):
        self.assertRegex(play("mistake", log="call=info").stderr,
                         r"clEnqueueReadBuffer\(.*offset=4, size=256.*\) = CL_INVALID_VALUE")

    def test_threads_never_mix(self):
        pairs = {}
        for thread, text, _ in self.calls(play("threads", 1000, log="call=info")):
            if thread != "1" and (found := re.search(r"pair\) \((\d+), (\d+)\)", text)):
                pairs.setdefault(thread, []).append(tuple(map(int, found.groups())))
        self.assertEqual(sorted(pairs.values()),
                         [[(number, i) for i in range(1000)] for number in range(4)])

    def test_two_runs_diff_clean(self):
        self.assertEqual(play("pipeline", log="call=info").stderr, pipeline("info").stderr)
        self.assertNotIn("0x", pipeline("info").stderr)

    def test_debug_adds_times_and_addresses(self):
        texts = [text for _, text, _ in self.calls(pipeline("debug"))]
        starts = [float(re.search(r" \[at ([\d.]+) s, for \d+ ns\]$", text)[1]) for text in texts]
        self.assertEqual(starts, sorted(starts))
        self.assertLess(starts[0], starts[-1])
        self.assertRegex(pipeline("debug").stderr, r"mapped_ptr=0x[0-9a-f]+")


if __name__ == "__main__":
    unittest.main()
