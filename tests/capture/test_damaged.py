"""Captures and recordings that are damaged, or made to reach outside their folders."""
import shutil
import unittest

import stored


class Damaged(stored.TestCase):
    def refused(self, original, command, cases):
        (self.folder / "secret").write_bytes(bytes(64))
        for number, (name, change, words) in enumerate(cases):
            with self.subTest(words):
                copy = shutil.copytree(original, self.folder / f"copy{number}")
                (path,) = list(copy.glob(name))[:1]
                if callable(change):
                    change(path)
                else:
                    self.assertIn(change[0], path.read_text())
                    path.write_text(path.read_text().replace(*change, 1))
                self.assertIn(words, self.cldiag(*command, copy, status=2))

    def link_out(self, path):
        path.unlink()
        path.symlink_to(self.folder / "secret")

    def test_captures(self):
        folder = self.capture("hidden")[0]["add-1"]
        json, unit = "launch.json", '"file":"kernel.cl"'
        self.refused(folder, ["replay"], [
            (json, lambda path: path.unlink(), "name one launch's folder"),
            (json, lambda path: path.write_text(path.read_text()[:200]), "not JSON"),
            (json, ('"version":1', '"version":2'), "use a newer one"),
            (json, ('"0-in.before.bin"', '"../secret"'), "leads out of the folder"),
            (json, ('"0-in.before.bin"', f'"{self.folder}/secret"'), "leads out of the folder"),
            ("0-in.before.bin", self.link_out, "it is a link"),
            ("0-in.before.bin", lambda path: path.write_bytes(b"x"), "its size"),
            (json, ('"size":64,"access"', '"size":999999999999999,"access"'), "'size' must be"),
            (json, ('"offset":0,"size":64', '"offset":60,"size":64'), "'size' must be"),
            (json, ('"memory":1', '"memory":2'), "'memory' must be"),
            (json, (unit, unit + ',"include_folders":["../"]'), "not a plain name of a folder"),
            ("kernel.cl", ("typedef", '#include "../secret"\ntypedef'), "outside the folder"),
            ("kernel.cl", self.link_out, "it is a link")])
        path = folder / json
        path.write_text(path.read_text().replace("-DWAY=0", "-DWAY=0 -include ../secret -Wp,-I/"))
        self.assertRegex(self.cldiag("replay", folder), "left out.*: -include ../secret -Wp,-I/\n")

    def test_recordings(self):
        self.record("good", "hidden")
        other = shutil.copytree(self.folder / "good", self.folder / "other")
        index = "launches-1.jsonl"
        # With other digests, the contents have to be read.
        (other / index).write_text((other / index).read_text().replace(
            '"before":{"digest":"',
            f'"before":{{"digest":"{"0" * 32}","stored":false}},"was":{{"digest":"', 1))
        self.refused(self.folder / "good", ["compare", other], [
            (index, lambda path: path.unlink(), "is not a recording"),
            (index, self.link_out, "it is a link"),
            (index, ('"version":1', '"version":7'), "use a newer one"),
            (index, ('"kernel":"add"', '"kernel":3'), "launches-1.jsonl:2 is damaged: 'kernel'"),
            (index, ('"digest":"', '"digest":"../../'), "32 hexadecimal digits"),
            (index, ('{"type":"launch"', "x" * (9 << 20)), "longer than 8 MiB"),
            ("data/*", lambda path: path.write_bytes(bytes(64)), "not the ones that were recorded"),
            ("data/*", self.link_out, "it is a link")])
        path = self.folder / "good" / index
        path.write_text(path.read_text()[:-9])
        self.assertSays(self.cldiag("compare", "good", "good"), "cut short", "1 launch agreed")
        path.write_text(path.read_text().splitlines(True)[0])
        self.assertIn("Nothing was compared", self.cldiag("compare", "good", "good", status=87))


if __name__ == "__main__":
    unittest.main()
