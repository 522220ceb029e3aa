"""Many processes at once, on the visible driver."""
import unittest

import command
from command import worker
from support import harness

MPIRUN = ("mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "4")


class Many(command.TestCase):
    mock = None

    def environment(self, env=None, **mock):
        # mpirun lists OpenCL devices through hwloc, and can't load a sanitized layer.
        sanitized = harness.cmake_variable("CLDIAG_SANITIZE")
        return super().environment({"HWLOC_COMPONENTS": "-opencl"} if sanitized else env, **mock)

    def test_ctest(self):
        words = ["empty"] * 5 + ["warn", ""]
        self.write("build/CTestTestfile.cmake", "".join(
            f'add_test(t{n} "{worker()}" {word})\n' for n, word in enumerate(words)))
        result = self.cldiag("run", "--json-file", "all.jsonl", "sh", "-c", "cd build && ctest -j4",
                             status=86)
        self.assertIn("100% tests passed", result.stdout)
        for text in result.stderr, self.cldiag("report", "all.jsonl", status=86).stdout:
            self.assertSays(text, "1 error, 1 warning", "5 times in 5 processes", "in 7 processes")

    def test_mpirun(self):
        odd_ranks = ("sh", "-c",
                     'exec "$0" empty $([ $((OMPI_COMM_WORLD_RANK % 2)) = 1 ] && echo warn)',
                     worker())
        whole = self.cldiag("run", "--json-file", "outer-%r.jsonl", *MPIRUN, *odd_ranks, status=86)
        texts = [whole.stderr]
        self.cldiag(*MPIRUN[1:], command.CLDIAG, "run", "--fail-on", "never", "--json-file",
                    "inner-%r.jsonl", *odd_ranks, command=MPIRUN[0])
        for name in "outer", "inner":
            files = [f"{name}-{rank}.jsonl" for rank in range(4)]
            texts.append(self.cldiag("report", *files, status=86).stdout)
        for text in texts:
            self.assertSays(text, "1 error, 1 warning", "4 processes, ranks 0-3",
                            "2 processes, ranks 1,3")


if __name__ == "__main__":
    unittest.main()
