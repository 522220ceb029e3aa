"""Recordings and cldiag compare."""
import resource
import struct
import subprocess
import unittest
import zlib

import stored
from support import harness


def red_pixels(path):
    """Of a PNG with a palette and no filters."""
    data = path.read_bytes()
    width, height, depth = struct.unpack(">IIB", data[16:25])
    start = data.index(b"IDAT")
    rows = zlib.decompress(data[start + 4:start + 4 + int.from_bytes(data[start - 4:start], "big")])
    step = len(rows) // height
    bits = ["".join(f"{byte:08b}" for byte in rows[y * step + 1:(y + 1) * step])
            for y in range(height)]
    return [(x, y) for y in range(height) for x in range(width)
            if int(bits[y][x * depth:(x + 1) * depth], 2)]


class Compare(stored.TestCase):
    def compare(self, scene, variant, *flags, status=86, **options):
        if not (self.folder / scene).exists():
            self.record(scene, scene, **options)
        if not (self.folder / variant).exists():
            self.record(variant, scene, variant, **options)
        return self.cldiag("compare", scene, variant, *flags, status=status)

    def test_padding_pointers_and_unwritten_bytes_do_not_count(self):
        said = self.compare("values,aliases,hidden,images,shared,chain,gated", "other", status=0)
        self.assertSays(said, "The recordings agree.", "9 launches agreed")
        self.assertNotIn("from the host", said)

    def test_the_kernel_that_differs(self):
        said = self.compare("chain", "fault", "--picture", "where.png")
        self.assertSays(said, "launch 1 of kernel 'bend' has equal inputs and different outputs",
                        "data[21] is 22 in A and 30 in B",
                        "3 of 80 elements differ (real), by up to 8",
                        "subject.c:", "1 launch agreed before")
        self.assertTrue(said.endswith(f"run --capture bend:1 -- {stored.subject()} chain\n"), said)
        self.cldiag("compare", "chain", "fault", "--tolerance", "0.5")

    def test_pixels_and_pictures(self):
        said = self.compare("images", "fault", "--picture", "where.png")
        self.assertSays(said, "out at x 5, y 2, channel G,", "1 of 32 pixels differs")
        if "without libpng" not in said:
            self.assertEqual(red_pixels(self.folder / "where.png"), [(5, 2)])

    def test_rounding_nan_and_signed_zero(self):
        self.assertSays(self.compare("chain", "rounding", status=0), "only within the tolerance")
        self.assertSays(self.compare("chain", "rounding", "--tolerance", "0"), "data[0] is 1 in A",
                        "62 of 80")

    def test_the_host_differs(self):
        self.assertSays(self.compare("chain", "input"),
                        "The host gave different inputs to launch 1 of kernel 'make'",
                        "in[0] is 1 in A and 2 in B")
        self.assertSays(self.compare("chain", "value"), "The host", "amount is 5 in A and 6 in B")
        self.assertSays(self.compare("values", "heavy"), "seed.weight is 0.1 in A and 9 in B")

    def test_other_launches(self):
        for variant, words in (("extra", "where B has launch 1 of kernel 'add'"),
                               ("range", "another range"), ("short", "'add' is only in A")):
            self.assertSays(self.compare("chain", variant), "launched different things", words)
        self.assertSays(self.cldiag("compare", "short", "chain", status=86), "'add' is only in B")

    def test_threads_that_share_out_their_work_differently(self):
        self.assertSays(self.compare("threads", "rounding", status=0), "24 launches agreed")
        self.assertSays(self.compare("threads", "fault"), "kernel 'bend' has equal inputs",
                        "data[21]")

    def test_an_odd_launch_does_not_take_anothers_match(self):
        for amounts in "123", "329", "32":
            self.record(amounts, "jobs", amounts)
        self.assertSays(self.cldiag("compare", "123", "329", status=86), "is 1 in A and 9 in B")
        self.assertSays(self.cldiag("compare", "123", "32", status=86),
                        "launch 1 of kernel 'add' is only in A")

    def test_digests_take_over_at_the_limit(self):
        run = self.record("many", "many", 300, record_limit=1)
        self.assertEqual(run.stdout, "300\n")
        self.assertSays(run.stderr, "record_limit", "digests")
        self.assertEqual(len(list((self.folder / "many/data").iterdir())), 256)
        self.record("same", "many", 300, record_limit=0)
        self.assertSays(self.cldiag("compare", "many", "same"), "300 launches agreed")
        self.assertSays(self.compare("chain", "fault", record_limit=0), "kernel 'bend'", "digests")

    def test_a_full_disk_loses_nothing(self):
        self.record("whole", "many", 40)
        env = harness.environment(self.folder, record_dir="cut")
        # The driver writes files of its own when it builds, so the limit comes after that.
        with subprocess.Popen([stored.subject(), "many", "40", "pause"], cwd=self.folder, env=env,
                              text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            process.stdout.readline()
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4000, 4000))
            out, err = process.communicate("\n")
        self.assertEqual((process.returncode, out), (0, "40\n"))
        self.assertSays(err, "only digests", "no more launches")
        self.assertRegex(self.cldiag("compare", "whole", "cut", status=86),
                         r"\b[3-9] launches agreed before")

    def test_run_keeps_an_earlier_recording(self):
        self.record("old", "hidden")
        self.assertIn("holds a recording",
                      self.cldiag("run", "--record-dir", "old", "true", status=2))


if __name__ == "__main__":
    unittest.main()
