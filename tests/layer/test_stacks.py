"""Stacks and fingerprints, for programs built in the ways that programs are shipped."""
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from scenes import HERE, SceneTest
from support import harness


def functions(finding):
    return [frame.get("function") for frame in finding["stack"]]


class Stacks(SceneTest):
    source = HERE / "frames.c"

    def report(self, program, *arguments, **options):
        run = self.launch(program, *arguments, **options)
        self.assertEqual(len(run.findings), 1, str(run))
        return run.findings[0], run.stderr

    def altered(self, *commands):
        program = shutil.copy(harness.compile_program(self.source), self.folder)
        for command in commands:
            subprocess.run([*command.split(), program], cwd=self.folder, check=True)
        return program

    def assertFullStack(self, finding):
        self.assertEqual(functions(finding)[:3], ["inlined_helper", "outer_caller", "main"])
        for depth, marker in enumerate(("inner", "outer", "main")):
            self.assertAt(finding["stack"][depth:], marker)

    def test_however_the_program_is_compiled(self):
        for flags in ("-O0", "-O2 -fno-ipa-cp -fomit-frame-pointer", "-O1 -gdwarf-4 -no-pie -gz"):
            with self.subTest(flags):
                finding, _ = self.report(harness.compile_program(self.source, *flags.split()))
                self.assertFullStack(finding)
                self.assertRegex(finding["stack"][0]["build_id"], "^[0-9a-f]{16,}$")
                for frame in finding["stack"]:
                    self.assertNotRegex(frame["module"], "libcldiag|libOpenCL")

    def test_separate_debug_file(self):
        program = harness.compile_program(self.source)
        subprocess.run(["objcopy", "--only-keep-debug", program, self.folder / "frames.debug"],
                       check=True)
        stripped = self.altered("strip", "objcopy --add-gnu-debuglink=frames.debug")
        self.assertFullStack(self.report(stripped)[0])

    def test_a_debug_file_of_another_build_is_not_believed(self):
        for flag in ("-Wl,--build-id", "-Wl,--build-id=none"):
            with self.subTest(flag):
                own, other = (harness.compile_program(source, flag)
                              for source in (self.source, HERE / "moving_frames.c"))
                program, debug = self.folder / "frames", self.folder / "frames.debug"
                subprocess.run(["objcopy", "--only-keep-debug", own, debug], check=True)
                subprocess.run(["objcopy", "--strip-debug", f"--add-gnu-debuglink={debug}", own,
                                program], check=True)
                self.assertFullStack(self.report(program)[0])
                subprocess.run(["objcopy", "--only-keep-debug", other, debug], check=True)
                stack = self.report(program)[0]["stack"]
                self.assertEqual([(frame["function"], frame.get("file")) for frame in stack],
                                 [("outer_caller", None), ("main", None)])

    def test_without_debug_information(self):
        finding, text = self.report(self.altered("strip --strip-debug"))
        self.assertEqual(functions(finding)[:2], ["outer_caller", "main"])
        self.assertRegex(text, r"at outer_caller\+0x[0-9a-f]+ \(frames\)")

    def test_stripped_offsets_lead_addr2line_to_the_call(self):
        finding, text = self.report(self.altered("strip"))
        offset = hex(finding["stack"][0]["offset"])
        self.assertIn(f"at frames+{offset}", text)
        self.assertEqual([Path(frame["module"]).name for frame in finding["stack"]], ["frames"] * 2)
        place = subprocess.run(["addr2line", "-e", harness.compile_program(self.source), offset],
                               check=True, capture_output=True, text=True).stdout
        self.assertIn(f"frames.c:{harness.line_of(self.source, '// inner')}", place)

    @unittest.skipIf(harness.EMULATED, "qemu opens /proc/self/exe by its path")
    def test_a_program_that_is_replaced_while_it_runs_keeps_its_lines(self):
        source, program = self.folder / "rebuilt.c", self.folder / "rebuilt"
        source.write_text('#include "tests/support/case.h"\n'
                          'int main(int count, char **words) {\n'
                          '    struct env e = env_open();\n'
                          '    REQUIRE(count == 2 && !rename(words[1], words[0]));\n'
                          '    clCreateBuffer(e.context, 0, 0, NULL, NULL);\n'
                          '    env_close(e);\n'
                          '}\n')
        shutil.copy(harness.compile_program(source), program)
        (self.folder / "newer").write_text("another build")
        finding = self.finding(self.launch(program, "newer", mock={}), "memory.size")
        self.assertEqual(finding["stack"][0]["line"], 5)

    def test_cpp_names_are_demangled_and_exceptions_work(self):
        finding, _ = self.report(harness.compile_program(HERE / "frames.cpp"))
        self.assertEqual(functions(finding)[:2], ["physics::Solver<float>::step(int)", "main"])

    def test_frames_that_vary_in_size_and_other_stacks(self):
        for flags in ("-O0", "-O2"):
            program = harness.compile_program(HERE / "moving_frames.c", flags)
            for scene in ("shrinking", "same_depth", "coroutines", "signals"):
                with self.subTest(flags=flags, scene=scene):
                    cached, unwound = (
                        re.sub(r"==\d+==", "", self.launch(program, scene, repeat=0,
                                                           fast_paths=fast).stderr)
                        for fast in ("on", "off"))
                    self.assertGreaterEqual(unwound.count("cldiag: error"), 4)
                    self.assertEqual(cached, unwound)

    @unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "it intercepts the unwinder too")
    def test_a_known_stack_is_not_unwound_again(self):
        for flags in ("-O0", "-O1", "-O1 -fomit-frame-pointer"):
            program = harness.compile_program(HERE / "repeated_stacks.c", "-rdynamic",
                                              *flags.split())
            with self.subTest(flags):
                self.assertEqual([int(self.launch(program, fast_paths=fast).stdout)
                                  for fast in ("on", "off")], [0, 24])

    def test_depth(self):
        program = harness.compile_program(self.source)
        for depth, frames in ((None, 16), (2, 2), (30, 30), (0, 0)):
            with self.subTest(depth):
                self.assertEqual(len(self.report(program, 40, stack_depth=depth)[0]["stack"]),
                                 frames)

    def test_fingerprint_survives_moved_lines_and_another_folder(self):
        moved = self.folder / "frames.c"
        moved.write_text("\n" * 7 + "int pad(int x) { return x; }\n" + self.source.read_text())
        before, _ = self.report(harness.compile_program(self.source))
        program = harness.compile_program(moved)
        self.addCleanup(shutil.rmtree, program.parent)
        after, _ = self.report(program)
        self.assertEqual(after["stack"][0]["line"], before["stack"][0]["line"] + 8)
        self.assertEqual(after["fingerprint"], before["fingerprint"])


if __name__ == "__main__":
    unittest.main()
