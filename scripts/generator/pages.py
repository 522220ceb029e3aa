"""Fills the tables of the reference pages and the example settings file."""
import ast
import re
import textwrap
from pathlib import Path

from .description import Api, Function


def rows_of(path: Path, macro: str) -> list[list[str]]:
    """The arguments of each use of an X-macro, with string literals decoded."""
    string = r'"(?:[^"\\]|\\.)*"'
    rows = []
    for use in re.findall(rf"^{macro}\(((?:{string}|[^\")])*)\)", path.read_text(), re.M):
        words = re.findall(rf"(?:{string}\s*)+|[\w-]+", use)
        rows.append([ast.literal_eval(f"({w})") if w.startswith('"') else w for w in words])
    return rows


def table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings)] + rows
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n"
                   for line in lines)


def covered(function: Function, api: Api) -> str:
    required = [f"`{p.name}`" for p in function.parameters if "required" in p.marks]
    parts = [f"missing {', '.join(required)}"] if required else []
    code = " ".join(text for _, text in function.steps)
    if function.name.startswith("clRelease"):
        code += " release_begin("
    if function.name.startswith("clCommand"):
        code += " check_recording("
    parts += [prose for hook, prose in api.about.items() if f"{hook}(" in code]
    return "; ".join(parts + function.lines("covers"))


def with_table(page: Path, content: str) -> str:
    start, end = "<!-- generated: scripts/generate.py -->\n", "<!-- end of generated -->"
    before, found, rest = page.read_text().partition(start)
    if not found or end not in rest:
        raise ValueError(f"{page} lacks the marks around its generated table")
    return before + start + content + rest[rest.index(end):]


def example_settings(settings: list[list[str]]) -> str:
    out = ["# cldiag's settings, each at its default. Copy this file into the working directory,",
           "# or name it in CLDIAG_CONFIG, and uncomment what you change.",
           "# Output paths expand %p (process), %e (program), %h (host) and %r (rank)."]
    for _, name, _, initial, values, meaning in settings:
        out += [""] + textwrap.wrap(meaning, 96, initial_indent="# ", subsequent_indent="# ")
        out += [f"# Values: {values}", f"#cldiag.{name} = {initial or 'none'}"]
    return "\n".join(out) + "\n"


def all_pages(root: Path, api: Api) -> dict[str, str]:
    settings = rows_of(root / "common/settings.def", "SETTING")
    tables = {
        "docs/rules.md": table(
            ["rule", "usual severity", "in `standard`", "what it reports"],
            [[f"`{name}`", severity.lower(), "yes" if standard == "true" else "no", summary]
             for _, _, name, severity, standard, summary
             in rows_of(root / "common/rules.def", "RULE")]),
        "docs/settings.md": table(
            ["name", "default", "values", "meaning"],
            [[f"`{name}`", f"`{initial}`" if initial else "none", f"`{values}`", meaning]
             for _, name, _, initial, values, meaning in settings]),
        "docs/checks.md": table(
            ["function", "since", "also checked", "left to the driver"],
            [[f"`{f.name}`", f.version, covered(f, api), "; ".join(f.lines("leaves"))]
             for f in api.functions]),
    }
    pages = {name: with_table(root / name, content) for name, content in tables.items()}
    return pages | {"config/cl_layer_settings.txt": example_settings(settings)}
