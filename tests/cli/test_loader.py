"""No false green: loaders that ignore layers, missing drivers, and cldiag doctor."""
import pathlib
import subprocess
import unittest

import command
from support import harness

DRIVER = (harness.MOCK_VENDORS / "mock.icd").read_text().strip()
LIST_DRIVERS = 'cd "$OCL_ICD_VENDORS" && cat $(ls -U)'


def prober(*flags):
    return harness.compile_program(command.HERE / "prober.c", *flags)


class WithBlindLoader(command.TestCase):
    """As on a CUDA image: that loader comes first, and only OCL_ICD_FILENAMES names the driver."""

    def setUp(self):
        super().setUp()
        self.blind = harness.compile_program(command.HERE / "blind_loader.c", "-shared", "-fPIC",
                                             "-Wl,-soname,libOpenCL.so.1", name="libOpenCL.so.1")
        self.cuda = self.folder / "cuda"
        self.cuda.mkdir()
        for name in "libOpenCL.so.1", "libOpenCL.so":
            (self.cuda / name).symlink_to(self.blind)
        (self.folder / "no-vendors").mkdir()
        self.capable = harness.BUILD / "tests/loader"
        self.stock = {"LD_LIBRARY_PATH": f"{self.cuda}:{self.capable}", "OCL_ICD_FILENAMES": DRIVER,
                      "OCL_ICD_VENDORS": f"{self.folder}/no-vendors/"}
        self.behind = {**self.stock, "LD_LIBRARY_PATH": f"{self.capable}:{self.cuda}"}

    def linked(self, *flags):
        return prober("-Wl,--no-as-needed", self.blind, *flags)

    def with_path(self, tags):
        return self.linked(f"-Wl,--{tags}-new-dtags,-rpath,{self.blind.parent}")

    def assertReplaced(self, *words, env):
        alone = subprocess.run(words, env=self.environment({**env, "OPENCL_LAYERS": harness.LAYER}),
                               capture_output=True, text=True, check=True)
        self.assertEqual(alone.stderr, "")
        result = self.cldiag("run", *words, env=env, status=86)
        self.assertEqual(result.stdout, alone.stdout)
        self.assertSays(result.stderr, "ignores layers, so this run uses", "query.size")

    def test_linked(self):
        self.assertReplaced(self.linked(), env=self.stock)

    def test_opened_by_a_grandchild(self):
        for name in "libOpenCL.so.1", "libOpenCL.so":
            program = prober(f'-DOPENS="{name}"')
            self.assertReplaced("sh", "-c", f"'{program}'; true", env=self.stock)

    @unittest.skipIf(harness.EMULATED, "qemu does not redirect a link to the system's loader")
    def test_runpath_and_rpath(self):
        env = {**self.stock, "LD_LIBRARY_PATH": None}
        for tags in "enable", "disable":
            self.assertReplaced(self.with_path(tags), env=env)
            self.assertReplaced("env", self.with_path(tags), env=env)

    def test_opened_through_its_own_rpath(self):
        program = prober('-DOPENS="libOpenCL.so.1"',
                         f"-Wl,--disable-new-dtags,-rpath,{self.blind.parent}")
        self.assertReplaced(program, env={**self.stock, "LD_LIBRARY_PATH": self.capable})

    def test_a_hidden_rpath_needs_the_flag(self):
        words = "sh", "-c", f"'{self.with_path('disable')}'; true"
        self.assertSays(self.cldiag("run", *words, env=self.behind, status=87).stderr, "--loader")
        self.cldiag("run", "--loader", self.capable / "libOpenCL.so.1", *words, env=self.behind,
                    status=86)

    def test_a_capable_loader_is_left_alone(self):
        env = {**self.behind, "OCL_ICD_VENDORS": f"{harness.MOCK_VENDORS}/"}
        self.assertNotIn("ignores", self.cldiag("run", prober(), env=env, status=86).stderr)

    def test_drivers_keep_their_order(self):
        self.write("no-vendors/last.icd", "last.so\n")
        self.write("no-vendors/twice.icd", "b.so\n")
        names = [f"{letter}.so" for letter in "dbeac"]
        script = f"{LIST_DRIVERS} && echo $OCL_ICD_PLATFORM_SORT"
        out = self.cldiag("run", "--allow-no-calls", "sh", "-c", script,
                          env={**self.stock, "OCL_ICD_FILENAMES": ":".join(names)}).stdout
        self.assertEqual(out.split(), [*names, "last.so", "none"])

    def drivers_given(self, env):
        return self.cldiag("run", "--allow-no-calls", "sh", "-c", LIST_DRIVERS,
                           env=env).stdout.split()

    def test_a_driver_with_several_names_is_given_once(self):
        (self.cuda / "libalias.so.2").symlink_to(DRIVER)
        (self.cuda / "libcopy.so.2").write_bytes(pathlib.Path(DRIVER).read_bytes())
        self.write("no-vendors/a.icd", f"{DRIVER}\n")
        env = {**self.stock, "OCL_ICD_FILENAMES": "libalias.so.2:libcopy.so.2"}
        self.assertEqual(self.drivers_given(env), ["libalias.so.2", "libcopy.so.2"])

        self.write("no-vendors/b.icd", "libalias.so.2\n")
        self.assertEqual(len(self.drivers_given({**self.stock, "OCL_ICD_FILENAMES": None})), 1)

    def test_advice_keeps_every_driver(self):
        self.write("no-vendors/last.icd", "last.so\n")
        env = {**self.stock, "OCL_ICD_FILENAMES": f"{DRIVER}:second.so"}
        self.assertSays(self.cldiag("doctor", self.linked(), env=env, status=1).stdout,
                        f"a .icd file for each of {DRIVER}, second.so, last.so")
        env = {**env, "LD_LIBRARY_PATH": self.capable}
        self.assertSays(self.cldiag("doctor", prober(), env=env, status=1).stdout,
                        f"a .icd file for each of {DRIVER}, second.so, last.so")

    def test_kept(self):
        result = self.cldiag("run", "--loader", "keep", self.linked(), env=self.stock, status=87)
        self.assertSays(result.stderr,
                        f"likely cause: the loader {self.cuda}/libOpenCL.so.1 ignores")
        self.assertSays(self.cldiag("run", "--loader", self.blind, "true", status=2).stderr,
                        "layers")

    def test_doctor(self):
        out = self.cldiag("doctor", self.linked(), env=self.stock, status=1).stdout
        self.assertSays(out, f"gets {self.cuda}/libOpenCL.so.1", "it ignores layers",
                        f"{DRIVER}, from OCL_ICD_FILENAMES", "passed:",
                        f"LD_PRELOAD={self.capable}/libOpenCL.so.1", f"OCL_ICD_VENDORS={DRIVER}")
        out = self.cldiag("doctor", "--loader", "keep", env=self.stock, status=1).stdout
        self.assertSays(out, "failed:", "ignores layers")


class Diagnosis(command.TestCase):
    def test_healthy(self):
        self.write("cl_layer_settings.txt", "\ncldiag.checks = none\ncldiag.json_file = made\n")
        out = self.cldiag("doctor", prober(), env={"CLDIAG_REPEAT": 3}).stdout
        self.assertSays(out, "it loads layers", DRIVER, "passed:", "No problems")
        self.assertRegex(out, r"checks += none +\(cl_layer_settings.txt:2\)")
        self.assertRegex(out, r"repeat += 3 +\(CLDIAG_REPEAT\)")
        self.assertFalse((self.folder / "made").exists())

    def test_no_driver(self):
        self.write("broken/a.icd", "libgone.so\n")
        (self.folder / "empty").mkdir()
        for env, cause in (({"OCL_ICD_VENDORS": "empty/"}, "no OpenCL driver is named in empty/"),
                           ({"OCL_ICD_VENDORS": "broken/"}, "libgone.so: cannot open")):
            self.assertSays(self.cldiag("doctor", env=env, status=1).stdout, cause, "fix:")
            result = self.cldiag("run", "sh", "-c", '"$0"; true', prober(), env=env, status=87)
            self.assertSays(result.stderr, cause, "pocl-opencl-icd")

    def test_bad_setting_and_mistyped_layer(self):
        env = {"CLDIAG_LOG": "inf", "OPENCL_LAYERS": "/gone/libcldiag.so"}
        self.assertSays(self.cldiag("doctor", env=env, status=1).stdout, "'info'",
                        f"export OPENCL_LAYERS={harness.LAYER.resolve()}")

    def test_a_driver_that_crashes(self):
        self.assertSays(self.cldiag("doctor", mock={"crash": "clCreateContext:1"}, status=1).stdout,
                        "failed:")

    @unittest.skipIf(harness.cmake_variable("CLDIAG_SANITIZE"), "it builds plain libraries")
    def test_a_driver_that_needs_a_newer_library_than_the_program_has(self):
        def build(output, source, *flags):
            self.write(f"{output}.c", source)
            subprocess.run([harness.cmake_variable("CMAKE_C_COMPILER"), f"{output}.c", "-o", output,
                            *flags], cwd=self.folder, check=True)

        user = "void work(void); int main(void) { work(); }"
        for age in "old", "new":
            script = self.write(f"{age}/versions", f"{age.upper()} {{ work; }};")
            build(f"{age}/libruntime.so", "void work(void) {}", "-shared", "-fPIC",
                  f"-Wl,--version-script={script},-soname=libruntime.so")
        for output, age, flags in ("driver.so", "new", ["-shared", "-fPIC"]), ("app", "old", []):
            build(output, user, *flags, f"-L{age}", "-lruntime", f"-Wl,-rpath={self.folder / age}")
        self.write("vendors/a.icd", f"{self.folder}/driver.so")
        self.write("vendors/b.icd", next(harness.MOCK_VENDORS.glob("*.icd")).read_text())
        env = {"OCL_ICD_VENDORS": "vendors/"}
        self.cldiag("doctor", prober(), env=env)
        self.assertSays(self.cldiag("doctor", "./app", env=env, status=1).stdout,
                        "can't load in this program", f"LD_PRELOAD={self.folder}/new/libruntime.so")

    def test_not_a_program(self):
        self.assertSays(self.cldiag("doctor", "./gone", status=2).stderr, "./gone")


if __name__ == "__main__":
    unittest.main()
