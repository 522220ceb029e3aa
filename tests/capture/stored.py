"""What the tests of this folder share."""
import json
from pathlib import Path

from support import harness

SOURCE = Path(__file__).with_name("subject.c")
CLDIAG = harness.BUILD / "cldiag"


def subject():
    return harness.compile_program(SOURCE)


class TestCase(harness.TestCase):
    def cldiag(self, *words, status=0):
        """Standard output and error together."""
        run = self.launch(CLDIAG, *words, status=status, layer=False, json_file=None)
        return run.stdout + run.stderr

    def capture(self, *scene, capture="*", **options):
        """The new folders by name, and the run."""
        run = self.launch(subject(), *scene, capture=capture, **options)
        return {path.name: path for path in (self.folder / "cldiag-captures").glob("*")}, run

    def record(self, name, *scene, **options):
        run = self.launch(subject(), *scene, record_dir=name, **options)
        self.assertFalse(run.findings, str(run))
        return run


def launch_of(folder):
    return json.loads((folder / "launch.json").read_text())


def numbers(folder, memory, moment):
    return list(memoryview((folder / launch_of(folder)["memories"][memory][moment]).read_bytes())
                .cast("i"))
