"""Runs a program bare, under the layer or under Oclgrind, for kernel-speed and kernel-cases."""
import json
import os
import re
import resource
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("BUILD_DIR", ROOT / "build")).resolve()


@dataclass(frozen=True)
class Tool:
    checks: str = ""  # The layer's; without them it is not loaded.
    command: Sequence[str] = ()


BARE = Tool()
OCLGRIND_BOUNDS = Tool(command=["oclgrind"])
OCLGRIND_ALL = Tool(command=["oclgrind", "--data-races", "--uninitialized"])


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str
    seconds: float  # Of CPU time.
    findings: list[dict[str, str]]
    checked_launches: int


def compile_program(source: Path, program: Path, *flags: str) -> Path:
    if not (BUILD / "cldiag-rewrite").exists():
        sys.exit(f"{BUILD} has no cldiag-rewrite: build it, or name another folder in BUILD_DIR")
    cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M))
    if cache["CLDIAG_SANITIZE"] or cache["CMAKE_BUILD_TYPE"] == "Debug":
        print(f"{BUILD} is a debugging build, so the layer's times are too long", file=sys.stderr)
    subprocess.run([cache["CMAKE_C_COMPILER"], "-g", "-w", *flags, f"-I{ROOT}", "-isystem",
                    cache["CLDIAG_OPENCL_HEADERS"], source, "-o", program,
                    cache.get("CLDIAG_OPENCL_LOADER", "-lOpenCL"), "-lm"], check=True)
    return program


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(tool: Tool, scratch: Path, *command: object) -> Run:
    """The caches of the layer and of PoCL lie in `scratch`, so a first run there is cold."""
    env = {name: value for name, value in os.environ.items()
           if not name.startswith(("CLDIAG_", "OPENCL_LAYERS"))}
    # CUDA's loader, which may come first, ignores layers.
    env["LD_LIBRARY_PATH"] = os.pathsep.join(
        filter(None, [str(BUILD / "tests/loader"), env.get("LD_LIBRARY_PATH")]))
    env["POCL_CACHE_DIR"] = str(scratch / "pocl")
    if Path("/etc/OpenCL/vendors/pocl.icd").exists():
        env.setdefault("OCL_ICD_VENDORS", "pocl.icd")
    log = scratch / "records"
    log.write_text("")
    if tool.checks:
        env.update(OPENCL_LAYERS=str(BUILD / "libcldiag.so"), CLDIAG_CHECKS=tool.checks,
                   CLDIAG_JSON_FILE=str(log), CLDIAG_CACHE_DIR=str(scratch / "cldiag"))
    words = [*tool.command, *map(str, command)]
    started = cpu_seconds()
    try:
        done = subprocess.run(words, env=env, capture_output=True, text=True, errors="replace")
    except OSError as error:
        sys.exit(f"can't run {words[0]}: {error.strerror}")
    seconds = cpu_seconds() - started
    records = [json.loads(line) for line in log.read_bytes().splitlines()]
    return Run(done.returncode, done.stdout, done.stderr, seconds,
               [record for record in records if record["type"] == "finding"],
               sum(record.get("checked_launches", 0) for record in records))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")
