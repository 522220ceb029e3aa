"""The base of tests that run random kernels through player.c."""
import os
import re
from dataclasses import dataclass
from pathlib import Path

from support import harness

PLAYER = Path(__file__).with_name("player.c")
PARAMETERS = ("global const int *table, constant uint *fixed, global uint *words, "
              "global float *reals, local uint *scratch")


def seeds(count, first=0):
    """These seeds, or those of TEST_SEEDS=FIRST:COUNT."""
    first, count = map(int, os.environ.get("TEST_SEEDS", f"{first}:{count}").split(":"))
    return range(first, first + count)


@dataclass
class Finding:
    rule: str
    lines: list  # In the kernel: the fault's own, and then those of related places.
    text: str


@dataclass
class Outcome:
    results: str
    findings: list


def read_findings(printed):
    """From the text, because the JSON file has a repeated finding only once."""
    return [Finding(re.search(r"\[(\S+)\]$", text, re.M)[1],
                    [int(line) for line in re.findall(r"\bin \w+ \(\S*?:(\d+):\d+\)", text)], text)
            for text in re.split(r"^cldiag: ", printed, flags=re.M)[1:]]


class PlayerTest(harness.TestCase):
    def play(self, source, global_size, local_size, tables, checks=None):
        """An outcome for each table. Without `checks`, the layer is not loaded."""
        (self.folder / "source.cl").write_text(source)
        (self.folder / "plan").write_text("".join(
            f"subject {global_size} {local_size} {len(table)} {' '.join(map(str, table))}\n"
            for table in tables))
        run = self.launch(harness.compile_program(PLAYER), "source.cl", "plan", timeout=600,
                          layer=bool(checks), checks=checks, repeat=0)
        if checks:
            self.assertEqual(run.summary["unchecked"], [], source)
            self.assertEqual(run.summary["checked_launches"], len(tables))
        return [Outcome(results, read_findings(printed)) for results, printed in
                zip(run.stdout.splitlines(), run.stderr.split("launched\n")[:-1], strict=True)]
