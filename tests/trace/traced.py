"""What the tests of this folder share."""
from pathlib import Path

from support import harness

SOURCE = Path(__file__).with_name("scenes.c")
CLDIAG = harness.BUILD / "cldiag"


def scenes():
    return harness.compile_program(SOURCE)


def play(*arguments, status=0, **options):
    """A run in a folder of its own, for several tests to share."""
    run = harness.run(scenes(), *arguments, **options)
    assert run.status == status, str(run)
    return run
