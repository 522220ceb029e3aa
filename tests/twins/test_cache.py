"""cache_dir: plans, the device's macros, and the source behind saved binaries."""
import os
import stat
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import harness
from twinned import SUBJECT, TwinTest

WITH_VALUE = "kernel void fill(global int *to) { to[get_global_id(0)] = VALUE; }"
WITH_HEADER = {"SOURCE": f'#include "value.h"\n{WITH_VALUE}', "OPTIONS": "-I inc"}


class Plans(TwinTest):
    def starts_of(self, *scenes, **options):
        self.assertChecked(self.play(*scenes, **options))
        return self.take_starts()

    def test_only_the_first_run_rewrites(self):
        self.assertEqual(self.starts_of("threads"), 2, "one asks for macros, one rewrites")
        self.assertEqual(self.starts_of("overrun"), 0)
        other = {"SOURCE": WITH_VALUE, "OPTIONS": "-DVALUE=7"}
        self.assertEqual(self.starts_of("overrun", env=other), 1, "the macros are known")
        self.assertEqual(stat.S_IMODE(self.cache.stat().st_mode), 0o700)
        self.assertEqual({stat.S_IMODE(entry.stat().st_mode) for entry in self.cache.iterdir()},
                         {0o600})

    def test_a_change_to_anything_rewrites(self):
        header = self.folder / "inc/value.h"
        header.parent.mkdir()
        for value in 7, 8:
            header.write_text(f"#define VALUE {value}\n")
            self.assertEqual(self.play("overrun", env=WITH_HEADER).stdout, f"{value}\n")
        self.take_starts()
        self.assertEqual(self.starts_of("overrun", env=WITH_HEADER), 0)
        os.utime(self.layer.with_name("cldiag-rewrite"), (1, 1))
        self.assertEqual(self.starts_of("overrun", env=WITH_HEADER), 1)
        clang = self.script(self.folder / "other-clang", 'exec clang "$@"')
        self.assertEqual(self.starts_of("overrun", env=WITH_HEADER, clang=clang), 1)

    def test_damaged_and_public_entries_are_replaced(self):
        self.starts_of("overrun")
        (plan,) = self.cache.glob("*.plan")
        whole = plan.read_bytes()
        for damaged in whole[:9], whole.replace(b"get_global_id", b"get_global_ie", 1):
            plan.write_bytes(damaged)
            self.assertEqual(self.starts_of("overrun"), 1)
        plan.chmod(0o666)
        self.assertEqual(self.starts_of("overrun"), 1)
        self.assertEqual(self.starts_of("overrun"), 0)

    def test_none_and_unwritable(self):
        (self.folder / "file").touch()
        for place in "none", "file/cache":
            self.assertEqual(self.starts_of("overrun", cache_dir=place), 2)
        self.assertFalse((self.folder / "none").exists())

    def test_default_places(self):
        for env, place in ({"XDG_CACHE_HOME": self.folder / "x"}, "x"), \
                ({"XDG_CACHE_HOME": None, "HOME": self.folder}, ".cache"):
            self.play("save", cache_dir=None, mock={}, env=env)
            self.assertEqual(len(list(self.folder.glob(f"{place}/cldiag/*.recipe"))), 1)

    def test_processes_at_once(self):
        program = harness.compile_program(SUBJECT)
        with ThreadPoolExecutor(3) as pool:
            runs = list(pool.map(lambda _: self.launch(program, "overrun", cache_dir=self.cache,
                                                       checks="standard,+kernel.bounds"), range(3)))
        for run in runs:
            self.assertChecked(run)
        self.assertEqual(sorted(entry.suffix for entry in self.cache.iterdir()),
                         [".macros", ".plan"])

    def test_the_oldest_go_and_other_files_stay(self):
        self.cache.mkdir()
        large = [self.cache / f"{number:016x}.plan" for number in range(6)]
        for age, path in enumerate([*large, self.cache / "thesis.plan"]):
            with path.open("wb") as file:
                file.truncate(50 << 20)
            os.utime(path, (0, 1000 - age))
        self.play("save", mock={})
        self.assertEqual([path.exists() for path in large], [True] * 4 + [False] * 2)
        for number in range(5000):
            (self.cache / f"{number:016x}.macros").touch()
        self.play("save", mock={})
        self.assertLessEqual(len(list(self.cache.iterdir())), 4096)
        self.assertTrue((self.cache / "thesis.plan").exists())


class Binaries(TwinTest):
    def test_saved_under_standard_without_clang_and_checked_later(self):
        header = self.folder / "inc/value.h"
        header.parent.mkdir()
        header.write_text("#define VALUE 9\n")
        self.assertQuiet(self.play("save", env=WITH_HEADER, checks="standard", clang="nothing"))
        run = self.play("load", checks="standard", clang="nothing")
        self.assertEqual(run.summary["unchecked"], [])

        header.write_text("#define VALUE 1\n")
        run = self.play("load")
        self.assertChecked(run)
        self.assertEqual(run.stdout, "9\n")
        self.assertEqual(run.findings[0]["kernel_stack"][0]["text"], WITH_VALUE)

    def test_linked(self):
        self.play("save_linked")
        run = self.play("load")
        self.assertChecked(run)
        self.assertEqual(run.stdout, "7\n")

    def test_unknown(self):
        self.play("save", cache_dir="none")
        self.assertFallsBack(self.play("load"), "binary", "program's own cache")
        self.assertFallsBack(self.play("load", cache_dir="none"), "binary", "cache_dir")

    def test_without_a_cache_one_process_still_knows_its_own(self):
        self.assertChecked(self.play("save", "load", cache_dir="none"))


if __name__ == "__main__":
    unittest.main()
