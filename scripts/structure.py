#!/usr/bin/env python3
"""Checks the seam to the operating system, the order of the folders, and that no modules form a
circle. The order is that of the tables in docs/architecture.md.

    structure.py [ROOT]

System functions need no check here: outside os/ the compiler sees only ISO C's declarations."""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

PRODUCT = ["cli", "common", "layer", "os", "rewriter", "shim", "text"]
SYSTEM_FOLDER = "os/linux/"
SYSTEM_CHOOSER = "os/names.h"

PORTABLE_HEADER = re.compile(
    r"(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|stdalign|"
    r"stdarg|stdatomic|stdbool|stddef|stdint|stdio|stdlib|stdnoreturn|string|tgmath|time|uchar|"
    r"wchar|wctype|jansson|png|xxhash|CL/\w+|clang-c/\w+)\.h")
MADE_BY_THE_BUILD = ["runtime_text.h"]
SYSTEM_STRING = re.compile(r"^/(bin|dev|etc|opt|proc|run|sys|tmp|usr|var)\b|\bLD_[A-Z]+|^XDG_|"
                           r"^(HOME|TMPDIR)$|\.so\b")
SYSTEM_MACRO = re.compile(r"\b(_[A-Z0-9_]+_SOURCE|__(linux|unix|GLIBC|ELF|APPLE)\w*|_WIN\d+)\b")

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.M)
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.S)

Sources = dict[str, str]


def read_sources(root: Path) -> Sources:
    return {path.relative_to(root).as_posix(): path.read_text()
            for folder in PRODUCT for path in sorted((root / folder).rglob("*.[ch]"))}


def own_includes(text: str) -> list[str]:
    return [name for quote, name in INCLUDE.findall(text)
            if quote == '"' and name not in MADE_BY_THE_BUILD]


def seam_breaches(root: Path, sources: Sources) -> Iterator[str]:
    for path, text in sources.items():
        if path.startswith(SYSTEM_FOLDER) or path == SYSTEM_CHOOSER:
            continue
        for quote, name in INCLUDE.findall(text):
            if quote == "<" and not PORTABLE_HEADER.fullmatch(name):
                yield f"{path}: includes the system's <{name}>; use an interface in os/"
        for name in own_includes(text):
            if name.startswith(SYSTEM_FOLDER) or not (root / name).is_file():
                yield f'{path}: includes "{name}", which is the system\'s or no path from the root'
        for literal in COMMENT_OR_LITERAL.finditer(text):
            if literal[0][0] == '"' and SYSTEM_STRING.search(literal[0][1:-1]):
                yield f"{path}: {literal[0]} is the system's name; see {SYSTEM_CHOOSER}"
        for macro in SYSTEM_MACRO.finditer(COMMENT_OR_LITERAL.sub(" ", text)):
            yield f"{path}: {macro[0]} belongs in os/"


def read_order(page: str) -> list[str]:
    """From the top. A table headed 'folder of `x/`' orders what lies below the row of x/."""
    tables = {parent: [parent + name for row in rows.splitlines()
                       for name in re.findall("`(.+?)`", row.split("|")[1])]
              for parent, rows in re.findall(r"^\| folder(?: of `(.+?)`)? \|.*\n((?:\|.*\n)+)",
                                             page, re.M)}
    return [part for row in tables[""] for part in [row, *tables.get(row, [])]]


def module_of(path: str) -> str:
    return str(PurePosixPath(path).with_suffix("")).replace(SYSTEM_FOLDER, "os/")


def part_of(path: str, order: list[str]) -> str | None:
    parts = [part for part in order
             if (path.startswith(part) if part.endswith("/")
                 else module_of(path) == module_of(part))]
    return sorted(parts, key=len)[-1] if parts else None


def order_breaches(sources: Sources, order: list[str]) -> Iterator[str]:
    for path, text in sources.items():
        own = part_of(path, order)
        if own is None:
            yield f"{path}: docs/architecture.md gives its folder no place"
            continue
        for name in own_includes(text):
            other = part_of(name, order)
            if other is not None and order.index(other) < order.index(own):
                yield f"{path}: includes {name}, but {other} stands above {own}"


def circles(sources: Sources) -> Iterator[str]:
    uses: dict[str, list[str]] = {}
    for path, text in sources.items():
        module = module_of(path)
        used = {*uses.get(module, []), *map(module_of, own_includes(text))}
        uses[module] = sorted(used - {module})
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            yield "modules form a circle: " + " -> ".join(circle)
            uses[circle[0]].remove(circle[1])


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    sources = read_sources(root)
    order = read_order((root / "docs/architecture.md").read_text())
    breaches = [*seam_breaches(root, sources), *order_breaches(sources, order), *circles(sources)]
    for breach in breaches:
        print(breach, file=sys.stderr)
    return bool(breaches)


if __name__ == "__main__":
    sys.exit(main())
