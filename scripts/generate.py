#!/usr/bin/env python3
"""Writes the generated sources and reference pages. With --check, compares them instead."""
import argparse
import sys
from pathlib import Path

from generator import constants, description, pages, shim, tables, wrappers

ROOT = Path(__file__).resolve().parent.parent


def outputs() -> dict[str, str]:
    api = description.read(ROOT / "layer/api/description")
    names = constants.read(ROOT / "layer/api/description/constants.api")
    code = {
        "common/generated/functions.def": tables.function_list(api),
        "layer/base/generated/dispatch.h": tables.dispatch_header(api),
        "layer/base/generated/forms.h": constants.forms_header(names),
        "layer/base/generated/constant_tables.c": constants.tables(names),
        "layer/trace/generated/parameter_tables.c": tables.parameter_tables(api, names),
        "layer/api/generated/wrappers.c": wrappers.source(api),
        "shim/generated/exports.c": shim.source(api),
        "shim/generated/exports.map": shim.version_script(api),
    }
    banner = "/* Made by scripts/generate.py from layer/api/description. */\n"
    banner += "/* clang-format off */\n"
    return {path: banner + text for path, text in code.items()} | pages.all_pages(ROOT, api)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check = parser.parse_args().check
    try:
        wanted = outputs()
    except ValueError as error:
        sys.exit(f"generate.py: {error}")
    stale = [name for name, text in wanted.items()
             if not (ROOT / name).exists() or (ROOT / name).read_text() != text]
    for name in stale:
        if check:
            print(f"{name} is out of date: run scripts/generate.py", file=sys.stderr)
        else:
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / name).write_text(wanted[name])
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
