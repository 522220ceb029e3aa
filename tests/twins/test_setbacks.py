"""Whatever goes wrong on the way to a twin costs only the check, and is told with its remedy."""
import os
import shlex
import shutil
import unittest
from pathlib import Path

from support import harness
from twinned import REWRITER, TwinTest


class Setbacks(TwinTest):
    def test_no_clang(self):
        run = self.play("overrun", clang="no-such-clang")
        self.assertFallsBack(run, "no-such-clang", "install Clang")
        self.assertSays(run.stderr, "not checked", "CLDIAG_CLANG")
        self.assertEqual((run.stdout, self.take_starts()), ("7\n", 0))

    def test_no_rewriter(self):
        self.layer.with_name(REWRITER.name).unlink()
        self.assertFallsBack(self.play("overrun"), "cldiag-rewrite", "libclang-dev")

    def test_a_rewriter_that_fails_is_tried_once(self):
        for lines, *words in [
                ("kill -SEGV $$", "crashed", "11"),
                ("echo 'its last words' >&2; exit 3", "status 3", "its last words"),
                ("echo 'LLVM ERROR: out of memory' >&2; kill -ABRT $$", "memory", "4096"),
                ("exit 127", "could not be started", "libclang"),
                ("exit 0", "damaged"),
                (f"{shlex.quote(str(REWRITER))} | head -c 70", "damaged"),
                ("exec head -c 70000000 /dev/zero", "limit", "64")]:
            with self.subTest(lines):
                self.rewriter_does(lines)
                self.assertFallsBack(self.play("launch_often"), *words)
                self.assertEqual(self.take_starts(), 1)

    def test_a_clang_that_hangs_is_ended_and_then_given_up(self):
        clang = self.script(self.folder / "clang", f"echo $$ >>{self.folder}/hung; exec sleep 100")
        run = self.play("four_kernels", clang=clang, rewrite_timeout=2)
        notes = self.kernel_notes(run)
        self.assertEqual(len(notes), 4)
        self.assertSays(notes[0]["why"], "'a'", "2 seconds")
        self.assertSays(notes[3]["why"], "'d'", "given up")
        self.assertSays(notes[3]["remedy"], "rewrite_timeout")
        hung = (self.folder / "hung").read_text().split()
        self.assertEqual([Path("/proc", pid).exists() for pid in hung], [False, False])

    def test_source_that_clang_refuses(self):
        clang = self.script(self.folder / "clang", "echo 'x.cl:1:1: error: not today' >&2; exit 1")
        self.assertFallsBack(self.play("overrun", clang=clang), "not today")

    def test_a_twin_that_the_device_refuses(self):
        self.rewriter_does(f"{shlex.quote(str(REWRITER))} | sed 's/get_global_id/get_global_!d/g'")
        run = self.play("overrun", dump_dir="dump")
        self.assertFallsBack(run, "compiler refused", "dump_dir")
        (source,) = self.folder.glob("dump/*.twin1.fill.cl")
        self.assertIn("get_global_!d", source.read_text())
        self.assertIn("error", source.with_suffix(".log").read_text())

    def test_no_temporary_folder(self):
        self.assertFallsBack(self.play("overrun", env={"TMPDIR": self.folder / "gone"}), "TMPDIR")

    def test_a_kernel_that_is_left_out_is_not_missed(self):
        run = self.play("overrun", kernels="blur*, sharpen", clang="no-such-clang")
        self.assertEqual((run.rules, self.kernel_notes(run)), (["guard.overflow"], []))
        self.assertChecked(self.play("overrun", kernels="blur*, f?ll"))

    def test_standard_needs_no_rewriter(self):
        self.assertQuiet(self.play("four_kernels", checks="standard", clang="no-such-clang"))
        self.assertEqual(self.take_starts(), 0)
        self.assertFalse(self.cache.exists())

    def test_a_strangers_settings_name_no_program_and_no_folder_outside(self):
        (self.folder / "cl_layer_settings.txt").write_text(
            "cldiag.clang = ./clang\ncldiag.cache_dir = ../cache\n")
        self.script(self.folder / "clang", "exit 1")
        run = self.play("overrun")
        self.assertChecked(run)
        self.assertSays(run.stderr, "CLDIAG_CLANG", "CLDIAG_CACHE_DIR")


class Parent(TwinTest):
    """On the mock driver, because PoCL starts a linker of its own."""

    def test_children_signals_and_descriptors_stay_the_programs(self):
        self.rewriter_does(f"cd {self.folder}; env >environment; ls -l /proc/$$/fd/ >descriptors\n"
                           "sleep 100 & exit 5")
        for scene in "watch_children", "ignore_children":
            (note,) = self.kernel_notes(self.play(scene, mock={}, env={"CPATH": "/"}))
            self.assertSays(note["why"], "status 5")
            self.assertNotIn("pipe", (self.folder / "descriptors").read_text())
            self.assertNotRegex((self.folder / "environment").read_text(), "OPENCL|CPATH|CLDIAG")


@unittest.skipUnless((harness.BUILD / "cldiag").exists(), "the command was left out")
class Command(TwinTest):
    def cldiag(self, *words, status=0, **options):
        return self.launch(harness.BUILD / "cldiag", *words, layer=False, status=status, **options)

    def test_doctor(self):
        self.assertSays(self.cldiag("doctor", mock={}).stdout, "kernels can be checked")
        self.assertSays(self.cldiag("doctor", "--clang", "nothing", mock={}).stdout,
                        "can't be checked", "install Clang", "No problems")
        self.assertSays(self.cldiag("doctor", "--clang", "/bin/false", "--checks", "all", mock={},
                                    status=1).stdout, "can't be checked", "Problems")

    def test_flags_hold_in_another_folder(self):
        os.symlink(shutil.which("clang"), self.folder / "clang")
        subject = harness.compile_program(Path(__file__).with_name("subject.c"))
        run = self.cldiag("run", "--checks", "all", "--clang", "./clang", "--cache-dir", "kept",
                          "--kernels", "fill", "--", "env", "-C", "tmp", subject, "overrun",
                          status=86)
        self.assertSays(run.stderr, "kernel.bounds")
        self.assertTrue(list(self.folder.glob("kept/*.plan")))


if __name__ == "__main__":
    unittest.main()
