"""The base of tests that play scenes of one of this folder's programs on the mock driver."""
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


class SceneTest(harness.TestCase):
    source = HERE / "reporting.c"

    def play(self, *scenes, **options):
        options.setdefault("mock", {})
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
