"""The base of tests that play scenes of one of this folder's programs.

They run on PoCL. A test gives `mock=` only for what PoCL can't do: to fail on demand, to play
another vendor, or to count its calls.
"""
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


def usual_mock():
    """None for PoCL. The mock stands in where PoCL is not the visible driver; under sanitizers,
    which can't see PoCL's locks and would report its leaks; and under emulation, for speed."""
    if harness.EMULATED or harness.cmake_variable("CLDIAG_SANITIZE"):
        return {}
    return None if harness.driver_name().startswith("Portable Computing Language") else {}


class SceneTest(harness.TestCase):
    source = HERE / "reporting.c"

    def launch(self, *command, **options):
        options.setdefault("mock", usual_mock())
        return super().launch(*command, **options)

    def play(self, *scenes, **options):
        return self.launch(harness.compile_program(self.source), *scenes, **options)

    def play_counting(self, *scenes, mock=None, **options):
        """Also returns how often the driver was asked for each function."""
        report = self.folder / "mock-report"
        run = self.play(*scenes, mock={**(mock or {}), "report": report}, **options)
        pairs = (line.rsplit(" ", 1) for line in report.read_text().splitlines())
        return run, {name: int(count) for name, count in pairs}

    def assertAt(self, stack, marker):
        """The innermost frame is the statement that ends with the comment `marker`."""
        lines = harness.statement_lines(self.source, harness.line_of(self.source, f"// {marker}"))
        self.assertEqual(Path(stack[0]["file"]).name, self.source.name)
        self.assertIn(stack[0]["line"], lines)

    def assertLine(self, text, *words):
        """One line of `text` holds all the words."""
        self.assertTrue(any(all(harness.has_word(line, str(word)) for word in words)
                            for line in text.splitlines()), f"no line with {words} in:\n{text}")
