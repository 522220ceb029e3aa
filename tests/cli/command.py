"""Runs the cldiag command, and makes records for it to read."""
import json
import os
import subprocess
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
CLDIAG = harness.BUILD / "cldiag"


def record(kind, pid=7, host="node1", **fields):
    return {"format": 1, "type": kind, "host": host, "pid": pid,
            "time": "2026-01-31T12:00:00.000Z", **fields}


def frame(function="solve", file="/project/src/solve.c", line=12, module="/project/build/solver"):
    fields = {"module": module, "offset": 4096, "function": function, "file": file,
              "line": file and line}
    return {key: value for key, value in fields.items() if value is not None}


def finding(fingerprint="f1", rule="arg.size", severity="error", **fields):
    return {**record("finding", rule=rule, severity=severity, message=f"message {fingerprint}",
                     fingerprint=fingerprint, thread=1, stack=[frame()]), **fields}


def process(*findings, pid=7, host="node1", start=None, **summary):
    """The records of a process that ran to its end."""
    who = {"pid": pid, "host": host}
    return [record("start", **who, **{"program": "/project/build/solver", **(start or {})}),
            *({**item, **who} for item in findings),
            record("summary", **who, **{"calls": 10, "launches": 1, **summary})]


def encode(records):
    """A lone surrogate from U+DC80 stands for a raw byte."""
    return "".join(json.dumps(item, ensure_ascii=False) + "\n"
                   for item in records).encode(errors="surrogateescape")


def worker():
    return harness.compile_program(HERE / "worker.c")


class TestCase(harness.TestCase):
    mock = {}

    def environment(self, env=None, **mock):
        variables = harness.environment(
            self.folder, layer=False, mock=None if self.mock is None else {**self.mock, **mock})
        variables = {**variables, "GITHUB_WORKSPACE": None, "CI_PROJECT_DIR": None, **(env or {})}
        return {name: str(value) for name, value in variables.items() if value is not None}

    def cldiag(self, *words, status=0, env=None, mock=None, command=CLDIAG, **options):
        options = {"stdout": subprocess.PIPE, "cwd": self.folder, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run([command, *map(str, words)], stderr=subprocess.PIPE, timeout=300,
                              env=self.environment(env, **(mock or {})), **options)
        # Whatever went in, what comes out is UTF-8.
        result = harness.Run(done.returncode, (done.stdout or b"").decode(), done.stderr.decode(),
                             [])
        self.assertEqual(result.status, status, str(result))
        return result

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, str):
            contents = os.fsencode(contents)
        path.write_bytes(contents if isinstance(contents, bytes) else encode(contents))
        return name

    def report(self, records, *flags, status=86, **options):
        return self.cldiag("report", "--source-root", "/project", *flags,
                           self.write("in.jsonl", records), status=status, **options)
