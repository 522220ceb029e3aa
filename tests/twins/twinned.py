"""The base of tests that run subject.c under a copy of the layer, beside a scripted rewriter."""
import shlex
import shutil
from pathlib import Path

from support import harness

SUBJECT = Path(__file__).resolve().with_name("subject.c")
REWRITER = harness.BUILD / "cldiag-rewrite"


class TwinTest(harness.TestCase):
    def setUp(self):
        super().setUp()
        self.assertTrue(REWRITER.exists(), "install libclang-dev, and configure again")
        self.layer = self.folder / "lib dir/libcldiag.so"
        self.layer.parent.mkdir()
        shutil.copy(harness.LAYER, self.layer)
        self.cache = self.folder / "cache"
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        self.rewriter_does(f"exec {shlex.quote(str(REWRITER))}")

    def script(self, path, lines):
        path.write_text(f"#!/bin/sh\n{lines}\n")
        path.chmod(0o755)
        return path

    def rewriter_does(self, lines):
        count = f"echo >>{shlex.quote(str(self.folder))}/starts"
        self.script(self.layer.with_name(REWRITER.name), f"{count}\n{lines}")

    def take_starts(self):
        """How often the rewriter was started since the last look."""
        path = self.folder / "starts"
        count = len(path.read_text()) if path.exists() else 0
        path.unlink(missing_ok=True)
        return count

    def play(self, *scenes, env=None, **options):
        options = {"checks": "standard,+kernel.bounds,+guard.overflow", "cache_dir": self.cache,
                   **options}
        run = self.launch(harness.compile_program(SUBJECT), *scenes, **options,
                          env={"OPENCL_LAYERS": self.layer, "TMPDIR": self.temporary,
                               **(env or {})})
        self.assertEqual(list(self.temporary.glob("cldiag*")), [])
        return run

    def kernel_notes(self, run):
        return [note for note in run.summary["unchecked"] if "kernel.*" in note["what"]]

    def assertChecked(self, run):
        self.assertEqual(self.kernel_notes(run), [])
        self.assertEqual(run.rules, ["kernel.bounds"], str(run))

    def assertFallsBack(self, run, *words):
        """The red zones found the overrun, and one note has the kernel and all the words."""
        self.assertEqual(run.rules, ["guard.overflow"], str(run))
        self.assertEqual(run.summary.get("checked_launches", 0), 0)
        (note,) = self.kernel_notes(run)
        self.assertSays(f"{note['why']}\n{note['remedy']}", "fill", *words)
