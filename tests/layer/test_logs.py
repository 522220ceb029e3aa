"""Names of errors, the driver's messages, levels, and the life-cycle and device logs."""
import re
import unittest
from pathlib import Path

from scenes import HERE, SceneTest
from support import harness


class ErrorNames(SceneTest):
    def test_failure_has_function_name_number_and_line(self):
        run = self.play("flush", mock={"fail": "clFlush:1:-5"})
        finding = self.finding(run, "api.failed")
        self.assertEqual((finding["call"], finding["status"]), ("clFlush", "CL_OUT_OF_RESOURCES"))
        self.assertAt(finding["stack"], "flush")
        self.assertIn("clFlush returned CL_OUT_OF_RESOURCES (-5)", run.stderr)
        self.assertEqual(run.stdout, "flush gave -5\n")

    def test_failure_is_seen_without_errcode_ret(self):
        run = self.play("second_buffer", mock={"fail": "clCreateBuffer:2:-4"})
        finding = self.finding(run, "api.failed")
        self.assertEqual(finding["status"], "CL_MEM_OBJECT_ALLOCATION_FAILURE")
        self.assertAt(finding["stack"], "second_buffer")

    def test_every_code_in_the_headers_has_its_name(self):
        folder = Path(harness.cmake_variable("CLDIAG_OPENCL_HEADERS"), "CL")
        codes = {}
        for header in set(folder.glob("*.h")) - {folder / "cl_platform.h"}:
            for name, code in re.findall(r"#define (CL_\w+) +(-\d+)\b", header.read_text()):
                codes.setdefault(code, set()).add(name)
        self.assertGreater(len(codes), 80)
        plan = ",".join(f"clFlush:{n}:{code}" for n, code in enumerate(codes, 1))
        run = self.play(*["flush"] * len(codes), mock={"fail": plan}, repeat=0, log="info")
        self.assertEqual([code for code, names in codes.items()
                          if not any(f"{name} ({code})" in run.stderr for name in names)], [])

    def test_unknown_code_is_a_number(self):
        run = self.play("flush", mock={"fail": "clFlush:1:-4242"})
        self.assertSays(self.finding(run, "api.failed"), "-4242")
        self.assertEqual(run.stdout, "flush gave -4242\n")

    def test_probing_is_only_info(self):
        self.assertQuiet(self.play("probe"))
        run = self.play("probe", log="api=info", fail_on="warning")
        self.assertSays(run.stderr, "cldiag: info:", "clGetDeviceIDs", "CL_DEVICE_NOT_FOUND")
        self.assertEqual(run.findings, [])


class DriverMessages(SceneTest):
    message = {"message": "clEnqueueBarrier:fan is %s stuck"}

    def test_shown_and_passed_on(self):
        run = self.play("with_callback", mock=self.message)
        self.assertEqual(run.stdout, "callback got: fan is %s stuck\n")
        self.assertSays(self.finding(run, "api.message"), "fan is %s stuck")

    def test_shown_when_the_program_has_no_callback(self):
        self.assertIn("fan is %s stuck", self.play("without_callback", mock=self.message).stderr)

    def test_joins_the_failure_that_it_explains(self):
        run = self.play("with_callback", mock={**self.message, "fail": "clEnqueueBarrier:1:-5"})
        self.assertEqual(run.rules, ["api.failed"])
        self.assertSays(run.findings[0], "fan is %s stuck")


class Levels(SceneTest):
    def test_levels_choose_the_text_but_not_the_records(self):
        for log, shown in {"off": [], "error": ["memory.bounds"],
                           "warning": ["memory.bounds", "object.invalid"],
                           "warning,memory=off": ["object.invalid"],
                           "off,object=warning": ["object.invalid"],
                           "debug": ["memory.bounds", "object.invalid"]}.items():
            with self.subTest(log):
                run = self.play("overrun", "warning", log=log)
                self.assertEqual(re.findall(r"^cldiag: (?:error|warning): .*\[(\S+)\]$", run.stderr,
                                            re.M), shown)
                self.assertEqual(run.rules, ["memory.bounds", "object.invalid"])

    def test_off_prints_nothing(self):
        self.assertEqual(self.play("overrun", log="off").stderr, "")

    def test_bare_level_leaves_calls_out(self):
        self.assertNotIn("clFlush", self.play("flush", log="debug").stderr)
        self.assertIn("clFlush", self.play("flush", log="call=info").stderr)


class LifeCycle(SceneTest):
    source = HERE / "lifetimes.c"

    def test_every_object_is_made_and_released_by_name(self):
        run = self.play("one_of_each", log="lifecycle=info", mock={})  # PoCL has no pipes.
        for name in ("context#1", "queue#1", "buffer#1", "buffer#2", "image#1", "pipe#1",
                     "sampler#1", "program#1", "kernel#1", "event#1"):
            self.assertRegex(run.stderr, rf"(?im)^(?=.*{name})(?=.*(creat|enqueue))")
            self.assertRegex(run.stderr, rf"(?im)^(?=.*{name})(?=.*releas)")
        self.assertRegex(run.stderr, r"(?im)^(?=.*kernel#1)(?=.*retain)")
        self.assertRegex(run.stderr, r"(?im)^(?=.*program#1)(?=.*buil)")
        self.assertLine(run.stderr, "kernel#1", "blur", "program#1")
        self.assertLine(run.stderr, "buffer#1", 4321)
        self.assertEqual(run.findings, [])

    def test_device_log_names_the_device_and_its_doubles(self):
        texts = {extension: self.play(log="device=info", mock={"extensions": extension}).stderr
                 for extension in ("cl_khr_fp64", "cl_amd_fp64", "cl_khr_fp16", "")}
        for extension, text in texts.items():
            self.assertSays(text, "context#1", "Mock device", "OpenCL 3.0", *extension.split())
            self.assertRegex(text, "fp64|double")
        self.assertNotIn("cl_amd_fp64", texts["cl_khr_fp64"])
        self.assertEqual(len(set(texts.values())), 4)


if __name__ == "__main__":
    unittest.main()
