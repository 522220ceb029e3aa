"""The shim: our libOpenCL.so.1, before loaders with and without layers and a vendor's library."""
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from support import harness

sys.path.append(str(harness.ROOT / "tests/cli"))
import command  # noqa: E402

HERE = Path(__file__).resolve().parent
FOLDER = harness.BUILD / "cldiag-shim"
SHIM = FOLDER / "libOpenCL.so.1"
LOADER = Path(harness.cmake_variable("CLDIAG_OPENCL_LOADER"))
preloads = unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "its runtime must come first")


def prober(*flags):
    return harness.compile_program(command.HERE / "prober.c", *flags)


def exports(library):
    listing = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    return {line.split()[-1] for line in listing.splitlines() if " T " in line}


class Shim(command.TestCase):
    mock = None

    def place(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(contents)
        return path

    def old_loader(self):
        """The system's, made deaf to layers."""
        return self.place("old/libOpenCL.so.1",
                          LOADER.read_bytes().replace(b"OPENCL_LAYERS", b"OPENCL_NOTHIN"))

    def board(self, *flags, name="libOpenCL.so.1"):
        built = harness.compile_program(HERE / "board_library.c", "-shared", "-fPIC",
                                        f"-Wl,-soname,{name}", *flags, name=name)
        return self.place(f"board/{name}", built.read_bytes())

    def direct(self, program, *folders, status=0, **env):
        return self.launch(program, layer=False, status=status,
                           env={"LD_LIBRARY_PATH": ":".join(map(str, folders)), **env})

    def assertProbed(self, run, calls=3):
        self.assertEqual((run.rules, run.summary["calls"]), (["query.size"], calls), run)
        self.assertEqual(run.findings[0]["stack"][0]["function"], "main")

    def test_exports_and_versions_are_the_loaders(self):
        self.assertEqual(exports(LOADER) - exports(SHIM), set())
        self.assertEqual([name for name in exports(SHIM) if "@@OPENCL_" not in name], [])

    def test_findings_are_those_of_the_layer_alone(self):
        example = harness.compile_program(harness.ROOT / "examples/mistakes.c")
        wanted = self.launch(example)
        self.assertTrue(wanted.findings)
        for behind in self.old_loader().parent, LOADER.parent:
            for layers in None, harness.LAYER:
                run = self.direct(example, FOLDER, behind, OPENCL_LAYERS=layers)
                self.assertEqual([(f["fingerprint"], f["stack"]) for f in run.findings],
                                 [(f["fingerprint"], f["stack"]) for f in wanted.findings])
                self.assertEqual((run.stdout, run.summary["calls"]),
                                 (wanted.stdout, wanted.summary["calls"]))

    @preloads
    def test_found_by_path_by_preloading_and_by_dlopen(self):
        old = self.old_loader().parent
        self.assertEqual(self.launch(prober(), env={"LD_LIBRARY_PATH": old}).records, [])
        self.assertProbed(self.direct(prober(), old, LD_PRELOAD=SHIM))
        self.assertProbed(self.direct(prober(), FOLDER))
        for name in "libOpenCL.so.1", "libOpenCL.so":
            self.assertProbed(self.direct(prober(f'-DOPENS="{name}"'), FOLDER, old))

    def test_another_layer_runs_once(self):
        other = harness.compile_program(harness.ROOT / "tests/layer/other_layer.c", "-shared",
                                        "-fPIC", name="libother.so")
        example = harness.compile_program(harness.ROOT / "examples/mistakes.c")
        wanted = self.launch(example, layer=False, env={"OPENCL_LAYERS": other}).stdout
        self.assertIn("other layer", wanted)
        for behind in self.old_loader().parent, LOADER.parent:
            run = self.direct(example, FOLDER, behind, OPENCL_LAYERS=f"{other}:{harness.LAYER}")
            self.assertEqual(run.stdout, wanted)
            self.assertTrue(run.findings)

    def test_a_librarys_calls_of_itself_are_not_the_programs(self):
        for flags in [], ["-Wl,-z,now,-z,relro"], ["-fno-plt"]:
            run = self.direct(prober(), FOLDER, self.board(*flags).parent)
            self.assertProbed(run)
            self.assertEqual(run.stdout, "board\n")

    @preloads
    def test_the_real_library_by_rpath_by_another_name_and_by_the_variable(self):
        board, mali = self.board(), self.board(name="libmali.so")
        with_rpath = prober(f"-Wl,--disable-new-dtags,-rpath,{board.parent}")
        # A library that is loaded with the program makes its constructor's call as any other would.
        for run, calls in ((self.direct(with_rpath, LD_PRELOAD=SHIM), 3),
                           (self.direct(prober(), LD_PRELOAD=f"{SHIM}:{mali}"), 4),
                           (self.direct(prober(), FOLDER, CLDIAG_REAL_OPENCL=mali), 3)):
            self.assertProbed(run, calls)
            self.assertEqual(run.stdout, "board\n")
            self.assertNotIn("CLDIAG_REAL_OPENCL", run.stderr)

    def test_a_missing_function_is_named_once(self):
        board = self.board()
        run = self.direct(harness.compile_program(HERE / "asker.c"), FOLDER, board.parent)
        self.assertEqual((run.stdout, run.summary["calls"]), ("-59 -59 0 0\n", 6))
        self.assertEqual(run.stderr.count(f"calls clUnloadPlatformCompiler, which {board} "), 1)
        self.assertEqual(run.stderr.count("does not have"), 1)

    def test_no_real_library(self):
        for real, cause in ((self.folder / "gone.so", "gone.so: cannot open"),
                            (SHIM, "is the shim"), (harness.LAYER, "has no clGetPlatformIDs")):
            run = self.direct(prober(), FOLDER, status=3, CLDIAG_REAL_OPENCL=real)
            self.assertSays(run.stderr, "finds no OpenCL library", cause, "clGetPlatformIDs")

    def test_a_copy_without_its_layer(self):
        copy = self.place("copy/libOpenCL.so.1", SHIM.read_bytes()).parent
        self.assertSays(self.direct(prober(), copy).stderr, "nothing is checked")
        self.assertProbed(self.direct(prober(), copy, FOLDER, OPENCL_LAYERS=harness.LAYER))

    @preloads
    def test_forced_by_the_command(self):
        env = {"LD_LIBRARY_PATH": self.old_loader().parent}
        hidden = prober(f"-Wl,--disable-new-dtags,-rpath,{self.board().parent}")
        self.cldiag("run", "--loader", "shim", prober(), env=env, status=86)
        self.cldiag("run", "--loader", "shim", command.CLDIAG, "run", "--loader", "shim", prober(),
                    env=env, status=86)
        result = self.cldiag("run", "--loader", "shim", "sh", "-c", f"'{hidden}'; true", status=86)
        self.assertEqual(result.stdout, "board\n")
        self.assertSays(self.cldiag("doctor", "--loader", "shim", env=env).stdout, "passed:")

    def test_auto_keeps_a_vendors_own_library(self):
        env = {"LD_LIBRARY_PATH": self.board().parent}
        for program in prober(), prober('-DOPENS="libOpenCL.so.1"'):
            result = self.cldiag("run", program, env=env, status=86)
            self.assertEqual(result.stdout, "board\n")
            self.assertSays(result.stderr, "through the shim", "query.size")
        self.assertSays(self.cldiag("doctor", prober(), env=env, status=1).stdout,
                        "reads no .icd files", f"LD_PRELOAD={SHIM}")

    def test_a_missing_shim(self):
        for file in command.CLDIAG, harness.LAYER:
            shutil.copy(file, self.folder)
        self.assertSays(self.cldiag("run", "--loader", "shim", "true", status=2,
                                    command=self.folder / "cldiag").stderr, "the shim is missing")


if __name__ == "__main__":
    unittest.main()
