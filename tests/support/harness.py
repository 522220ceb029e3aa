"""Compiles small programs, runs them under the layer and reads what it wrote.

    class Example(harness.TestCase):
        def test_something(self):
            run = self.launch(harness.compile_program("a.c"), "argument", checks="all", mock={})
            self.assertSays(self.finding(run, "arg.size"), "start", "8")

Register the file with cldiag_python_test() (tests/CMakeLists.txt). By hand:
PYTHONPATH=tests TEST_BUILD_DIR=build python3 tests/layer/test_output.py -k colour
"""
import contextlib
import fnmatch
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SUPPORT = ROOT / "tests/support"
BUILD = Path(os.environ.get("TEST_BUILD_DIR", ROOT / "build")).resolve()
LAYER = BUILD / "libcldiag.so"
MOCK_VENDORS = BUILD / "tests/mock/vendors"
SKIPPED = 77  # A program's exit status when the device lacks what it needs.
EMULATED = bool(os.environ.get("TEST_EMULATED"))  # Under qemu-user: scripts/test aarch64.
NO_TLS_GUESS = "intercept_tls_get_addr=0"  # See "Beside other tools" in docs/limits.md.
PLACES_IN_MEMORY = re.compile(r"0x[0-9a-f]+|\d{12,}|(?:(?<=touched byte )|(?<=host read byte ))\d+")
# For programs whose subject is the host. TEST_FEWER_TWINS=1 saves a compilation for each kernel.
HOST_CHECKS = "all,-kernel.*" if os.environ.get("TEST_FEWER_TWINS") else "all"
limits_file_size = unittest.skipIf(EMULATED, "qemu makes /proc/self/maps by writing a file")


@functools.cache
def cmake_variable(name):
    found = re.search(rf"^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M)
    return found[1] if found else ""


def compile_program(source, *flags, name=None):
    """Builds a C or C++ file with the build's sanitizers, once, and returns the result's path."""
    source = Path(source).resolve()
    compiler = cmake_variable("CMAKE_C_COMPILER")
    if source.suffix == ".cpp":
        compiler = "clang++" if "clang" in compiler else "g++"
    sanitizers = cmake_variable("CLDIAG_SANITIZE")
    sanitizer_flags = [f"-fsanitize={sanitizers}"] if sanitizers else []
    if sanitizers and shutil.which("ld.gold"):
        sanitizer_flags.append("-fuse-ld=gold")  # It links their runtimes in half the time.
    command = [compiler, "-g", "-O0", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}",
               *(["-D_GNU_SOURCE="] if source.suffix == ".c" else []),
               "-I" if source.suffix == ".cpp" else "-isystem",
               cmake_variable("CLDIAG_OPENCL_HEADERS"),
               *sanitizer_flags, *map(str, flags), str(source),
               "-Wl,--as-needed", cmake_variable("CLDIAG_OPENCL_LOADER"), "-pthread", "-ldl", "-lm"]
    inputs = [source, *sorted(source.parent.glob("*.h")), *sorted(SUPPORT.glob("*.h"))]
    key = hashlib.sha256(repr(command).encode() + b"".join(map(Path.read_bytes, inputs)))
    program = BUILD / "tests/programs" / key.hexdigest()[:16] / (name or source.stem)
    if not program.exists():
        program.parent.mkdir(parents=True, exist_ok=True)
        draft = program.with_name(f"draft-{os.getpid()}")
        subprocess.run([*command, "-o", draft], check=True)
        # Another test may have built it meanwhile, and be running it: never replace the file.
        with contextlib.suppress(FileExistsError):
            os.link(draft, program)
        draft.unlink()
    return program


def read_records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


@dataclass
class Run:
    status: int  # Negative for a signal; None if it was stopped at the time limit.
    stdout: str
    stderr: str
    records: list

    def of_type(self, kind):
        return [record for record in self.records if record["type"] == kind]

    @property
    def findings(self):
        return self.of_type("finding")

    @property
    def rules(self):
        return [finding["rule"] for finding in self.findings]

    @property
    def summary(self):
        summaries = self.of_type("summary")
        assert len(summaries) == 1, f"{len(summaries)} summaries\n{self}"
        return summaries[0]

    def __str__(self):
        return f"status {self.status}\nstdout: {self.stdout[-2000:]}\nstderr: {self.stderr[-4000:]}"


def environment(folder, layer=True, mock=None, **settings):
    """The caller's environment without its settings, plus the layer, a driver and `settings`.

    `mock` is None for the visible driver, or the mock driver's variables without MOCK_.
    """
    env = {name: value for name, value in os.environ.items()
           if not name.startswith(("CLDIAG_", "OPENCL_LAYERS", "MOCK_", "NO_COLOR"))}
    env["XDG_DATA_HOME"] = str(Path(folder, "data"))
    env["LD_LIBRARY_PATH"] = os.pathsep.join(
        filter(None, [str(BUILD / "tests/loader"), env.get("LD_LIBRARY_PATH")]))
    # Real drivers keep their compiler's memory at exit, and install signal stacks of their own.
    env["ASAN_OPTIONS"] = "allocator_may_return_null=1:use_sigaltstack=0:detect_leaks=" + \
        ("0" if mock is None else "1") + f":{NO_TLS_GUESS}"
    env["TSAN_OPTIONS"] = f"atexit_sleep_ms=50:{NO_TLS_GUESS}"
    if mock is not None:
        env["OCL_ICD_VENDORS"] = f"{MOCK_VENDORS}/"
        env.pop("OCL_ICD_FILENAMES", None)
        env.update({f"MOCK_{name.upper()}": str(value) for name, value in mock.items()})
    elif not env.get("OCL_ICD_VENDORS") and Path("/etc/OpenCL/vendors/pocl.icd").exists():
        env["OCL_ICD_VENDORS"] = "pocl.icd"
    # The mock's binaries are all alike, so one test would learn another's source.
    settings.setdefault("cache_dir", BUILD / "tests/cache" if mock is None else "none")
    if layer:
        env["OPENCL_LAYERS"] = str(LAYER)
    env.update({f"CLDIAG_{name.upper()}": str(value)
                for name, value in settings.items() if value is not None})
    return env


def run(*command, folder=None, env=None, timeout=120, until=(), **options):
    """Runs `command` in `folder` or a temporary one. `options` are those of environment().

    A program that never ends is stopped once a finding of a rule in `until` has been printed.
    """
    with tempfile.TemporaryDirectory() as scratch:
        records, out, err = (Path(scratch, name) for name in ("run.jsonl", "stdout", "stderr"))
        options.setdefault("json_file", records)
        variables = {**environment(folder or scratch, **options), **(env or {})}
        variables = {name: str(value) for name, value in variables.items() if value is not None}
        with out.open("wb") as stdout, err.open("wb") as stderr:
            process = subprocess.Popen(list(map(str, command)), cwd=folder or scratch,
                                       env=variables, stdin=subprocess.DEVNULL, stdout=stdout,
                                       stderr=stderr)
        status = None
        for _ in range(timeout * 5):
            try:
                status = process.wait(0.2)
                break
            except subprocess.TimeoutExpired:
                if any(f"[{rule}]" in err.read_text(errors="replace") and
                       rule in [record.get("rule") for record in read_records(records)]
                       for rule in until):
                    break
        process.kill()
        process.wait()
        return Run(status, out.read_text(errors="replace"), err.read_text(errors="replace"),
                   read_records(records))


@functools.cache
def driver_name():
    """The first platform's name and version."""
    result = run(compile_program(SUPPORT / "driver_name.c"), layer=False)
    assert result.status == 0, f"no OpenCL driver works here\n{result}"
    return result.stdout.strip()


def known_fault(test):
    """Why `test` can't pass on the visible driver, if driver-faults.txt says so."""
    for line in (SUPPORT / "driver-faults.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            where, glob, reason = line.split(" | ", 2)
            if fnmatch.fnmatchcase(test, glob) and any(
                    fnmatch.fnmatchcase(name, where)
                    for name in (driver_name(), cmake_variable("CLDIAG_SANITIZE"))):
                return reason
    return None


def verdicts(run):
    """What a run found and where, without the numbers that depend on where memory lies.

    A message about the inside of a kernel is left out: it names the work-item that came first.
    """
    return [(finding["rule"], finding["severity"], finding.get("status"),
             "" if "kernel_stack" in finding else
             PLACES_IN_MEMORY.sub("ADDRESS", finding["message"]),
             tuple((frame.get("function"), frame.get("line")) for frame in all_frames(finding)))
            for finding in run.findings]


def finding_text(finding):
    """All that a finding tells a reader, apart from its stacks."""
    parts = [finding.get(key, "") for key in ("message", "help", "detail", "call", "status")]
    labels = [related["label"] for related in finding.get("related", [])]
    return "\n".join(parts + finding.get("objects", []) + labels)


def has_word(text, word):
    """Whether `word` is in `text`, and not merely as part of a longer name or number."""
    edge = r"\d" if word.isdigit() else r"\w"
    start = f"(?<!{edge})" if re.match(r"\w", word) else ""
    end = f"(?!{edge})" if re.match(r"\w", word[-1]) else ""
    return re.search(start + re.escape(word) + end, text) is not None


def all_frames(finding):
    stacks = [finding["stack"], *(related["stack"] for related in finding.get("related", []))]
    return [frame for stack in stacks for frame in stack]


def line_of(source, marker):
    """The number of the one line of `source` that ends with `marker`."""
    lines = Path(source).read_text().splitlines()
    (number,) = [n for n, line in enumerate(lines, 1) if line.endswith(marker)]
    return number


def statement_lines(source, number):
    """The numbers of all the lines of the C statement that is on line `number`."""
    lines = ["", *Path(source).read_text().splitlines()]
    ends = re.compile(r"(^|[;{}]|\*/)\s*(//.*)?$|^#")
    first = last = number
    while not ends.search(lines[first - 1]):
        first -= 1
    while not ends.search(lines[last]):
        last += 1
    return range(first, last + 1)


def points_at(finding, source, lines):
    return any(Path(frame.get("file", "")).name == source.name and frame["line"] in lines
               for frame in all_frames(finding))


def heading(source, key):
    """The values of a program's `// key: a | b` line."""
    found = re.search(rf"^// {key}: (.*)$", source.read_text(), re.M)
    return found[1].split(" | ") if found else []


def variables(source):
    return dict(pair.split("=", 1) for pair in heading(source, "env"))


class TestCase(unittest.TestCase):
    """Gives each test an empty folder, in which launch() runs programs."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def launch(self, *command, status=0, **options):
        result = run(*command, folder=self.folder, **options)
        if result.status == SKIPPED:
            self.skipTest("the device lacks what the program needs")
        self.assertEqual(result.status, status, str(result))
        return result

    def need_rule(self, rule):
        reason = known_fault(f"unchecked/{rule}")
        if reason:
            self.skipTest(reason)

    def finding(self, result, rule):
        """The one finding of `rule`."""
        found = [finding for finding in result.findings if finding["rule"] == rule]
        self.assertEqual(len(found), 1, f"findings of {rule}\n{result}")
        return found[0]

    def assertSays(self, finding_or_text, *words):
        text = finding_or_text
        if not isinstance(text, str):
            text = finding_text(text)
        missing = [word for word in words if not has_word(text, str(word))]
        self.assertFalse(missing, f"missing from:\n{text}")

    def assertQuiet(self, result):
        """The layer saw calls and had nothing to say, except which rules the driver can't serve."""
        self.assertFalse(result.findings, str(result))
        printed = result.stderr + result.stdout
        announced = [note["what"] for summary in result.of_type("summary")
                     for note in summary.get("unchecked", []) if "remedy" in note]
        if announced and all(known_fault(f"unchecked/{what}") for what in announced):
            printed = re.sub(r"cldiag: notice: .* was not fully checked\n", "", printed)
        self.assertNotIn("cldiag:", printed)
        self.assertTrue(any(summary["calls"] for summary in result.of_type("summary")),
                        f"the layer saw no call\n{result}")
