"""What bench/real-programs has each program do.

A workload returns its result, which must repeat on one machine and driver.
"""
import hashlib
import re
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

FILES = Path(__file__).resolve().parent / "real"
PYTHON = "/usr/bin/python3"  # The one that sees Debian's modules.


class Failure(Exception):
    pass


@dataclass
class Trial:
    """One run of a workload."""

    env: dict[str, str]
    folder: Path  # Starts empty.
    kept: Path  # Lasts from run to run in one mode.
    seconds: float = 0  # Spent in the program's processes.

    def call(self, *command: object, may_fail: bool = False) -> str:
        words = [str(word) for word in command]
        started = time.perf_counter()
        done = subprocess.run(words, cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, errors="replace")
        self.seconds += time.perf_counter() - started
        if done.returncode and not may_fail:
            raise Failure(f"status {done.returncode} from {' '.join(words)}\n"
                          f"{done.stdout[-1000:]}{done.stderr[-1000:]}")
        return done.stdout


def matches(pattern: str, text: str) -> str:
    found = re.findall(pattern, text, re.M)
    if not found:
        raise Failure(f"nothing matches {pattern!r} in:\n{text[-1000:]}")
    return "\n".join(found)


def clinfo(trial: Trial) -> str:
    text = trial.call("clinfo", "--raw")
    matches("CL_DEVICE_NAME", text)
    # PoCL derives these from the free memory and the clock of the moment.
    return re.sub(r".*(MEM_SIZE|MEM_ALLOC_SIZE|MAX_BUFFER_SIZE|CLOCK_FREQUENCY).*", "", text)


def ffmpeg(trial: Trial) -> str:
    filters = ("boxblur_opencl=1", "unsharp_opencl", "erosion_opencl", "dilation_opencl",
               "transpose_opencl", "prewitt_opencl", "convolution_opencl=1 2 1 2 4 2 1 2 1")
    graph = ",".join(["format=yuv420p", "hwupload", *filters, "hwdownload", "format=yuv420p"])
    return matches(r"^0,.*", trial.call(
        "ffmpeg", "-loglevel", "error", "-init_hw_device", "opencl=first:0.0",
        "-filter_hw_device", "first", "-f", "lavfi", "-i", "testsrc2=size=192x108",
        "-frames:v", 25, "-vf", graph, "-f", "framecrc", "-"))


def clpeak(trial: Trial) -> str:
    return matches(r"(launch latency) : \d",
                   trial.call("clpeak", "-p", 0, "-d", 0, "--kernel-latency"))


def clblast(trial: Trial) -> str:
    text = trial.call("clblast_test_xaxpy", "-q") + trial.call("clblast_test_xdot", "-q")
    text = re.sub("\033\\[[0-9;]*m", "", text)
    matches(r"[1-9]\d* test\(s\) passed", text)
    return matches(r"\d+ test\(s\) \w+", text)


def clfft(trial: Trial) -> str:
    shapes = ["-x", "512"], ["-x", "240", "--inv"], ["-x", "32", "-y", "128", "--outPlace"]
    return " ".join(matches("PASS", trial.call("clFFT-client", *shape)) for shape in shapes)


def pyopencl(trial: Trial) -> str:
    return trial.call(PYTHON, FILES / "arrays.py")


def opencv(trial: Trial) -> str:
    trial.env["OPENCV_OPENCL_DEVICE"] = ":ALL:0"  # Or it takes only a GPU.
    return trial.call(PYTHON, FILES / "images.py")


def libreoffice(trial: Trial) -> str:
    profile = trial.kept / "calc"
    if not profile.exists():
        (profile / "user").mkdir(parents=True)
        shutil.copy(FILES / "calc-settings.xcu", profile / "user/registrymodifications.xcu")
    # A column of like formulas becomes one kernel.
    (trial.folder / "orders.csv").write_text("".join(
        f"{n % 17 + 1},{n * 13 % 400},=A{n}*B{n},=IF(A{n}>8;B{n}-5;B{n}),"
        f"=ROUND(LN(A{n})*B{n};4),=MAX(B{n}:B{n + 4})\n" for n in range(1, 1001)))
    trial.env["SC_FORCE_CALCULATION"] = "opencl"
    trial.call("localc", f"-env:UserInstallation={profile.as_uri()}", "--headless",
               "--convert-to", "csv", "--outdir", "calculated", "orders.csv")
    sheet = (trial.folder / "calculated/orders.csv").read_text()
    if not re.fullmatch(r"[-\d.,\n]+", sheet):
        raise Failure(f"not every cell is a number:\n{sheet[:500]}")
    return sheet


def darktable(trial: Trial) -> str:
    side, settings = 256, trial.kept / "darktable-settings/darktablerc"
    (trial.folder / "ramps.ppm").write_bytes(b"P6\n%d %d\n255\n" % (side, side) + bytes(
        value for y in range(side) for x in range(side) for value in (x, y, x ^ y)))
    options = ["--width", 180, "--core", "--configdir", settings.parent, "--cachedir", trial.kept,
               "--library", ":memory:", "-d", "perf"]
    for setting in ("=true", "_checksum=OFF", "_disable_drivers_blacklist=true",
                    "_scheduling_profile=very fast GPU"):
        options += ["--conf", f"opencl{setting}"]
    if not settings.exists():
        trial.call("darktable-cli", "ramps.ppm", "discarded.ppm", *options)
        settings.write_text(with_devices_enabled(settings.read_text()))
    matches("on GPU", trial.call("darktable-cli", "ramps.ppm", "export.ppm", *options))
    return hashlib.sha256((trial.folder / "export.ppm").read_bytes()).hexdigest()


def with_devices_enabled(settings: str) -> str:
    """darktable notes each new device, and disables a CPU with the eighth number of that line."""
    lines = []
    for line in settings.splitlines():
        key, _, value = line.partition("=")
        if re.fullmatch(r"cldevice_v\d+_[^_]+", key):
            numbers = value.split()
            numbers[7] = "0"
            # PoCL 3.1 finds the kernels' headers only with this option.
            lines += [f"{key}={' '.join(numbers)}",
                      f"{key}_building=-I/usr/share/darktable/kernels"]
        elif not re.fullmatch(r"cldevice_.*_building", key):
            lines.append(line)
    return "\n".join(lines) + "\n"


def hashcat(trial: Trial) -> str:
    """It tests its kernel before it gives a speed."""
    return matches(r"^(1:0):.*:[1-9]\d*$", trial.call(
        "hashcat", "-b", "-m", 0, "-d", 1, "-D", "1,2,3", "-n", 16, "-u", 16, "--force", "--quiet",
        "--machine-readable", "--hwmon-disable", "--backend-ignore-cuda", "--backend-ignore-hip"))


def piglit(trial: Trial) -> str:
    """The tests make wrong calls on purpose, and some kill a driver. Those that pass count."""
    passed = [test.name for test in sorted(Path("/usr/lib").glob("*/piglit/bin/cl-api-*"))
              if re.search(r'^PIGLIT: {"result": "pass"', trial.call(test, may_fail=True), re.M)]
    return matches("cl-api-.*", "\n".join(passed))


@dataclass
class Workload:
    run: Callable[[Trial], str]
    program: str
    task: str
    packages: str
    pairs: int = 15


WORKLOADS = {workload.run.__name__: workload for workload in (
    Workload(clinfo, "clinfo", "every query", "clinfo"),
    Workload(ffmpeg, "FFmpeg", "25 frames through seven filters", "ffmpeg"),
    Workload(clpeak, "clpeak", "launch latency", "clpeak"),
    Workload(clblast, "CLBlast", "tests of `axpy` and `dot`", "clblast-tests"),
    Workload(clfft, "clFFT", "three transforms", "clfft-client"),
    Workload(pyopencl, "PyOpenCL", "200 rounds of array arithmetic",
             "python3-pyopencl python3-mako python3-numpy"),
    Workload(opencv, "OpenCV", "41 images on two threads", "python3-opencv python3-numpy"),
    Workload(libreoffice, "LibreOffice Calc", "4,000 formulas", "libreoffice-calc", pairs=9),
    Workload(darktable, "darktable", "one export", "darktable", pairs=9),
    Workload(hashcat, "hashcat", "the MD5 benchmark", "hashcat", pairs=5),
    Workload(piglit, "piglit", "the API tests", "piglit", pairs=5))}
