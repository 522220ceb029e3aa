"""Lint and the compiler catch each kind of breach of the seam and of the order of the folders."""
import json
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import harness

PRODUCT = ["cli", "common", "layer", "os", "rewriter", "shim", "text"]
PAGE = """
| folder | job |
|---|---|
| `cli/` | |
| `common/` | |
| `os/` | |

| folder of `cli/` | job |
|---|---|
| `high/`, `low/` | |
| `console.c` | |
"""
SOUND = {
    "docs/architecture.md": PAGE,
    "cli/main.c": '#include "cli/high/a.h"\n#include <stdio.h>\n#include <CL/cl.h>\n',
    "cli/main.h": "",
    "cli/console.h": '/* "/proc/self", __linux__ */\n#include "common/a.h"\n',
    "cli/high/a.h": '#include "cli/low/a.h"\n',
    "cli/low/a.h": '#include "cli/console.h"\n',
    "common/a.h": '#include "os/files.h"\n',
    "common/b.h": '#include "common/a.h"\n',
    "os/files.h": "",
    "os/linux/inner.h": "",
    "os/linux/files.c": '#include "os/files.h"\n#include <unistd.h>\nchar *p = "/proc/self";\n',
}
BREACHES = [
    ("common/c.c", "#include <unistd.h>", "<unistd.h>"),
    ("os/c.h", "#include <pthread.h>", "<pthread.h>"),
    ("common/c.c", '#include "unistd.h"', '"unistd.h"'),
    ("common/c.c", '#include "os/linux/inner.h"', "os/linux/inner.h"),
    ("common/c.c", 'char quote = \'"\', *path = "/proc/self/maps";', "/proc/self/maps"),
    ("common/c.c", 'char *name = "LD_PRELOAD";', "LD_PRELOAD"),
    ("common/c.c", 'char *name = "libm.so.6";', "libm.so.6"),
    ("common/c.c", "#define _GNU_SOURCE", "_GNU_SOURCE"),
    ("common/c.c", "#ifdef __linux__", "__linux__"),
    ("os/linux/c.c", '#include "common/b.h"', "common/ stands above os/"),
    ("cli/low/c.c", '#include "cli/high/a.h"', "cli/high/ stands above cli/low/"),
    ("cli/low/c.c", '#include "cli/main.h"', "cli/ stands above cli/low/"),
    ("cli/console.c", '#include "cli/low/a.h"', "cli/low/ stands above cli/console.c"),
    ("layer/new/c.c", "", "no place"),
    ("common/a.c", '#include "common/b.h"', "circle: common/"),
]


class Structure(unittest.TestCase):
    def lint(self, files):
        with tempfile.TemporaryDirectory() as root:
            for name, text in files.items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text)
            return subprocess.run([sys.executable, harness.ROOT / "scripts/structure.py", root],
                                  capture_output=True, text=True)

    def test_a_sound_tree_passes(self):
        done = self.lint(SOUND)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_each_breach_is_named(self):
        for name, text, words in BREACHES:
            with self.subTest(name=name, text=text):
                done = self.lint(SOUND | {name: text})
                self.assertEqual(done.returncode, 1)
                self.assertIn(words, done.stderr)

    def test_only_the_seam_compiles_a_system_function(self):
        probe = "#include <stdlib.h>\nchar *resolve(char *path) { return realpath(path, 0); }\n"
        units = json.loads((harness.BUILD / "compile_commands.json").read_text())
        one_of_each_target = {unit["command"].split(" -o ")[0]: unit for unit in units}
        seen = set()
        for command, unit in one_of_each_target.items():
            path = Path(unit["file"])
            folder = next((x for x in PRODUCT if path.is_relative_to(harness.ROOT / x)), None)
            output = Path(unit["directory"], unit["command"].split(" -o ")[1].split()[0])
            if not folder or output.is_relative_to(harness.BUILD / "tests"):
                continue
            seen.add(folder)
            done = subprocess.run([*shlex.split(command), "-fsyntax-only", "-xc", "-"], input=probe,
                                  cwd=unit["directory"], capture_output=True, text=True)
            self.assertEqual("realpath" in done.stderr and done.returncode != 0, folder != "os",
                             f"{path}: {done.stderr}")
        self.assertLessEqual({"os", "common", "layer", "shim"}, seen)


if __name__ == "__main__":
    unittest.main()
