"""Runs the programs of tables/, whose rows tables/table.h describes.

A table runs four times: its legal rows without the layer and with it, and then all its rows with
the fast paths and without. Neither pair may differ. Its heading may give `// env:` variables,
`// checks:` for the last two runs, and `// drivers:` (`visible`, `mock` or, by default, both).
"""
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import harness

TABLES = Path(__file__).resolve().parent / "tables"


def split_rows(result):
    """The rows by line, each with its findings and status, and the findings outside any row."""
    rows, stray, row = {}, [], None
    for record in result.records:
        if record["type"] == "row":
            row = rows[record["line"]] = {**record, "findings": [], "status": None}
        elif record["type"] == "row-end":
            row["status"], row = record["status"], None
        elif record["type"] == "finding":
            (row["findings"] if row else stray).append(record)
    return rows, stray


def describe(findings):
    return "; ".join(f"{f['severity']} [{f['rule']}] {f['message']}" for f in findings) or "nothing"


def line_list(lines):
    return "," + "".join(f"{line}," for line in lines)


def make_spirv(source, folder):
    """Returns None without a clang and an llvm-spirv of one version."""
    for version in range(11, 30):
        if shutil.which(f"clang-{version}") and shutil.which(f"llvm-spirv-{version}"):
            subprocess.run([f"clang-{version}", "-c", "-target", "spir64", "-emit-llvm", "-O0",
                            "-cl-std=CL1.2", "-cl-kernel-arg-info", source, "-o", folder / "il.bc"],
                           check=True)
            subprocess.run([f"llvm-spirv-{version}", "--spirv-max-version=1.0", folder / "il.bc",
                            "-o", folder / "il.spv"], check=True)
            return folder / "il.spv"
    return None


class Table(harness.TestCase):
    mock = None

    def row_name(self, line):
        lines = self.source.read_text().splitlines()
        text = " ".join(lines[n - 1].strip() for n in harness.statement_lines(self.source, line))
        return f"tables/{self.source.stem}: " + re.sub(r"\( ", "(", text)

    def excused_lines(self):
        starts = [n for n, line in enumerate(self.source.read_text().splitlines(), 1)
                  if re.match(r" +[A-Z]+\(", line)]
        return [n for start in starts if harness.known_fault(self.row_name(start))
                for n in harness.statement_lines(self.source, start)]

    def complain(self, line, problem):
        self.problems.append(f"line {line}: {self.row_name(line)}\n      {problem}")

    def run_rows(self, skip, mistakes=None, **options):
        env = {**self.env, "TABLE_SKIP": line_list(skip),
               "TABLE_MISTAKES": None if mistakes is None else line_list(mistakes)}
        return harness.run(self.program, env=env, mock=self.mock, timeout=300, **options)

    def run_past_crashes(self, skip, on_crash, **options):
        """Runs again without each row in which the process dies."""
        while True:
            result = self.run_rows(skip, **options)
            if result.status == harness.SKIPPED:
                self.skipTest("the device lacks what the table needs")
            rows, stray = split_rows(result)
            dead = [row for row in rows.values() if row["status"] is None]
            if not dead:
                said = describe([f for f in result.findings if f["rule"] != "object.leak"][-2:])
                self.assertEqual(result.status, 0, f"after line {list(rows)[-1:]}: {said}\n"
                                 + "\n".join(re.findall(r".*: failed: .*", result.stderr)))
                self.assertTrue(rows)
                return result, rows, stray
            on_crash(dead[0], result)
            skip.append(dead[0]["line"])

    def judge_legal(self, row, bare):
        if row["status"] != bare["status"]:
            self.complain(row["line"], f"status {row['status']}, but {bare['status']} without the "
                                       f"layer; {describe(row['findings'])}")
        elif row["kind"] == "good" and bare["status"] != 0:
            self.complain(row["line"], f"the driver refuses a legal call with {bare['status']}")
        elif row["findings"]:
            self.complain(row["line"], f"false alarm: {describe(row['findings'])}")

    def judge_mistake(self, row):
        found = [f for f in row["findings"] if f["rule"] in row["rules"].split("|")]
        text = "\n".join(map(harness.finding_text, found))
        missing = [word for word in filter(None, row["words"].split("|"))
                   if not any(harness.has_word(text, choice) for choice in word.split("/"))]
        lines = harness.statement_lines(self.source, row["line"])
        if "if refused" in row["kind"] and row["status"] == 0:
            if not row["findings"]:
                return
            problem = "is reported, though the driver allows it"
        elif not found:
            problem = "is missed"
        elif not any(f["severity"] in row["kind"] for f in found):
            problem = f"should be {row['kind']}"
        elif missing:
            problem = f"does not say {missing}"
        elif not any(harness.points_at(f, self.source, lines) for f in found):
            problem = "has no frame on this line"
        elif row["code"] and row["code"] != row["status"]:
            problem = f"should return {row['code']}"
        elif "api.failed" not in row["rules"] and \
                any(f["rule"] == "api.failed" and f.get("call") == found[0].get("call")
                    for f in row["findings"]):
            problem = "is explained, yet also api.failed"
        else:
            return
        self.complain(row["line"],
                      f"{problem}: status {row['status']}; {describe(row['findings'])}")

    def judge_crash(self, row, result):
        """Most mistakes reach the driver, which may well die of them."""
        if row["rules"] and not row["code"] and self.mock is None:
            if self.run_rows(self.skip, [row["line"]], layer=False).status != 0:
                print(f"\nthe driver dies in {self.row_name(row['line'])}", file=sys.stderr)
                return
        self.complain(row["line"], f"dies with {result.status}: {result.stderr[-600:]}")

    def check(self, source):
        self.source, self.problems = source, []
        self.skip = self.excused_lines() if self.mock is None else []
        self.program = harness.compile_program(source)
        self.env = harness.variables(source)
        if source.with_suffix(".cl").exists():
            self.env["TABLE_SPIRV"] = make_spirv(source.with_suffix(".cl"), self.folder)

        _, bare, _ = self.run_past_crashes(self.skip, self.judge_crash, mistakes=[], layer=False)
        quiet, rows, stray = self.run_past_crashes(self.skip, self.judge_crash, mistakes=[],
                                                   checks=harness.HOST_CHECKS)
        self.assertGreater(quiet.summary["calls"], 0)
        for line, row in rows.items():
            self.judge_legal(row, bare[line])

        checks = "".join(harness.heading(source, "checks")) or "standard"
        fast, rows, more = self.run_past_crashes(self.skip, self.judge_crash, checks=checks)
        slow = self.run_rows(self.skip, checks=checks, fast_paths="off")
        self.problems += [f"only with fast_paths = {switch}: {verdict}"
                          for switch, one, other in (("on", fast, slow), ("off", slow, fast))
                          for verdict in set(harness.verdicts(one)) - set(harness.verdicts(other))]
        for line, row in rows.items():
            if row["rules"]:
                self.judge_mistake(row)
            else:
                self.judge_legal(row, bare[line])
        self.problems += [f"false alarm outside the rows, at "
                          f"{[s.get('line') for s in f['stack'][:1]]}: {describe([f])}"
                          for f in stray + more]
        if self.problems:
            self.fail("\n" + "\n".join(dict.fromkeys(self.problems)))


class OnDriver(Table):
    pass


class OnMock(Table):
    mock = {}


for table in TABLES.glob("*.c"):
    for driver in harness.heading(table, "drivers") or ["visible", "mock"]:
        setattr({"visible": OnDriver, "mock": OnMock}[driver],
                "test_" + table.stem.replace("-", "_"),
                lambda self, source=table: self.check(source))

if __name__ == "__main__":
    unittest.main()
