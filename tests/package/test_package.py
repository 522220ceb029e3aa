"""Each way to get cldiag, outside the checkout, finds the demo's mistakes and serves pytest."""
import os
import re
import shutil
import subprocess
import sys
import unittest
from unittest.mock import ANY

from support import harness

EXAMPLES = harness.ROOT / "examples"
EXAMPLE = EXAMPLES / "mistakes.c"
RULES = "arg.size", "arg.unset", "memory.bounds", "query.size", "object.leak"
KERNEL_FINDINGS = "[kernel.bounds]", "smooth.cl:5", "[kernel.race]", "smooth.cl:17"
PYTEST = sys.executable, "-m", "pytest", "--cldiag", "-k", "too_long or right", "test_it.py"
PYTEST_RESULT = "2 failed, 1 passed", "test_too_long_failed[17]", "[memory.bounds]"
HAS_REWRITER = (harness.BUILD / "cldiag-rewrite").exists()


class Package(harness.TestCase):
    def setUp(self):
        super().setUp()
        shutil.copy(EXAMPLES / "smooth.cl", self.folder)
        shutil.copy(harness.ROOT / "tests/frameworks/pytest_suite.py", self.folder / "test_it.py")

    def call(self, *words, status=0, env=None):
        # The cache starts empty, so that this copy's rewriter has to do the work.
        usual = harness.environment(self.folder, layer=False, cache_dir=self.folder / "cache")
        done = subprocess.run(list(map(str, words)), cwd=self.folder, text=True,
                              env={**usual, **(env or {})},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def check_command(self, cldiag):
        self.assertSays(self.call(cldiag, "run", harness.compile_program(EXAMPLE), status=86),
                        "mistakes.c", *RULES)
        self.assertSays(self.call(cldiag, "run", "--loader", "shim",
                                  harness.compile_program(EXAMPLE), status=86), *RULES)
        self.assertIn(str(self.folder), self.call(cldiag, "run", "--allow-no-calls", "printenv",
                                                  "OPENCL_LAYERS").splitlines()[-2])
        self.assertSays(self.call(cldiag, "run", "--", *PYTEST, status=1), *PYTEST_RESULT)
        if HAS_REWRITER:
            self.assertSays(self.call(cldiag, "run", "--checks", "all",
                                      harness.compile_program(EXAMPLES / "smooth.c"), status=86),
                            *KERNEL_FINDINGS)
            self.assertRegex(self.call(cldiag, "doctor"),
                             rf"rewriter: {self.folder}/.*\n.*\n *kernels can be checked")

    def check_user(self, *options):
        self.call("cmake", "-S", harness.ROOT / "tests/package/user", "-B", "user", *options,
                  f"-DEXAMPLES={EXAMPLES}", f"-DFOLDER={self.folder}",
                  "-DPYTEST=" + ";".join(PYTEST),
                  "-DHEADERS=" + harness.cmake_variable("CLDIAG_OPENCL_HEADERS"),
                  "-DLOADER=" + harness.cmake_variable("CLDIAG_OPENCL_LOADER"))
        self.call("cmake", "--build", "user", "-j2")
        out = self.call("sh", "-c", "cd user && ctest --output-on-failure", status=8)
        self.assertEqual(dict(re.findall(r"Test +#\d+: (\w+) \.+\W*(\w+)", out)),
                         {"strict": "Failed", "lenient": "Passed", "arguments": "Passed",
                          "idle": "Failed", "layer": "Passed", "header": "Passed",
                          "kernels": "Failed" if HAS_REWRITER else ANY, "pytest": "Failed"}, out)
        self.assertSays(out, *RULES, *PYTEST_RESULT, *(KERNEL_FINDINGS if HAS_REWRITER else ()))
        self.assertSays((self.folder / "user/found.jsonl").read_text(), *RULES,
                        '"test":"lenient"')

    def test_installed_and_moved(self):
        out = self.call("cmake", "--install", harness.BUILD, "--prefix", self.folder / "first")
        self.assertIn(f"set OPENCL_LAYERS={self.folder}/first/lib", out)
        prefix = (self.folder / "first").rename(self.folder / "moved here")
        (self.folder / "link").symlink_to(prefix / "bin/cldiag")
        self.check_command(self.folder / "link")
        self.check_user(f"-DCMAKE_PREFIX_PATH={prefix}")

    def test_the_linkers_cache_is_renewed_for_a_folder_that_it_covers(self):
        fake = self.folder / "tools/ldconfig"
        fake.parent.mkdir()
        libraries = self.folder / "local" / harness.cmake_variable("CMAKE_INSTALL_LIBDIR")
        fake.write_text(f"#!/bin/sh\n[ $# = 0 ] && : >renewed\necho '{libraries}: (from x:1)'\n")
        fake.chmod(0o755)
        out = self.call("cmake", "--install", harness.BUILD, "--prefix", self.folder / "local",
                        env={"PATH": f"{fake.parent}:{os.environ['PATH']}"})
        self.assertNotIn("OPENCL_LAYERS", out)
        self.assertTrue((self.folder / "renewed").exists())

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this is not a Debian system")
    def test_deb(self):
        self.call("cpack", "--config", harness.BUILD / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("cldiag_*.deb")
        self.assertSays(self.call("dpkg-deb", "--field", package, "Depends"), "libdw1", "libc6",
                        "libjansson4", "ocl-icd-libopencl1 | libopencl1")
        self.assertNotIn("clang", self.call("dpkg-deb", "--field", package, "Depends"))
        if HAS_REWRITER:
            self.assertSays(self.call("dpkg-deb", "--field", package, "Recommends"), "clang",
                            "libclang1")
        self.call("dpkg-deb", "--extract", package, "root")
        usr = self.folder / "root/usr"
        for name in "man/man1/cldiag.1.gz", "bash-completion/completions/cldiag":
            self.assertTrue((usr / "share" / name).exists(), name)
        self.check_command(usr / "bin/cldiag")

        # The dynamic linker searches these without being told.
        (layer,) = usr.rglob("libcldiag.so")
        self.assertRegex(str(layer.parent.relative_to(usr)), r"^lib(/\w+-linux-\w+)?$")
        env = {"OPENCL_LAYERS": "libcldiag.so",
               "LD_LIBRARY_PATH": f"{harness.BUILD}/tests/loader:{layer.parent}"}
        self.assertSays(self.call(harness.compile_program(EXAMPLE), env=env), *RULES)
        if HAS_REWRITER:
            env.update(CLDIAG_CHECKS="all", CLDIAG_CACHE_DIR="none")
            self.assertSays(self.call(harness.compile_program(EXAMPLES / "smooth.c"), env=env),
                            *KERNEL_FINDINGS)

    def test_fetched_from_git(self):
        source = self.folder / "source"
        parts = {path.parent.name for path in harness.ROOT.glob("*/CMakeLists.txt")}
        for name in parts - {"tests"} | {"cmake", "include"}:
            shutil.copytree(harness.ROOT / name, source / name)
        shutil.copy(harness.ROOT / "CMakeLists.txt", source)
        git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"
        self.call(*git, "init", "-b", "main")
        self.call(*git, "add", ".")
        self.call(*git, "commit", "--no-gpg-sign", "-m", "A copy")
        self.check_user(f"-DURL={source.as_uri()}")
        self.call("cmake", "--install", "user", "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())

    def test_without_jansson_the_layer_remains(self):
        out = self.call("cmake", "-S", harness.ROOT, "-B", "bare", "-G", "Unix Makefiles",
                        "-DCLDIAG_JANSSON_LIBRARY=")
        self.assertSays(" ".join(out.split()), "the cldiag command is left out")
        targets = self.call("cmake", "--build", "bare", "--target", "help")
        self.assertIn("cldiag_layer", targets)
        self.assertNotIn("cldiag_cli", targets)


if __name__ == "__main__":
    unittest.main()
