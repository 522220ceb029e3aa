"""A twin means what the program's own build meant, and leaves with it."""
import unittest

from support import harness
from twinned import TwinTest

FILL = "kernel void fill(global int *to) { to[get_global_id(0)] = VALUE; }\n"
BY_MACROS = """
#if defined __clang__ && __OPENCL_C_VERSION__ == CL_VERSION_1_2
#define A 1
#else
#define A 2
#endif
#if defined M_PI_F && !defined NO_SUCH_MACRO && __FAST_RELAXED_MATH__
#define B 10
#else
#define B 20
#endif
#if CHAR_BIT * 2 == 16 && defined as_int
#define C 100
#else
#define C 200
#endif
#define VALUE (A + B + C + D)
"""


class Sources(TwinTest):
    def assertSameResult(self, *scenes, env):
        run = self.play(*scenes, env=env)
        self.assertChecked(run)
        without = self.play(*scenes, env=env, checks="standard,+guard.overflow")
        self.assertEqual(run.stdout, without.stdout)
        return run.stdout

    def test_the_devices_macros_under_the_programs_options(self):
        results = {self.assertSameResult("overrun", env={"SOURCE": BY_MACROS + FILL,
                                                         "OPTIONS": options})
                   for options in ("-D D=1000 -Werror -cl-std=CL1.2",
                                   "-DD=1000 -cl-std=CL1.1 -cl-fast-relaxed-math")}
        self.assertEqual(len(results), 2)

    def test_every_rule_builds_in_each_version_of_the_language(self):
        source = "kernel void fill(global int *to) { local int one; one = 1; " \
                 "barrier(CLK_LOCAL_MEM_FENCE); to[get_global_id(0)] = one; }"
        for version in ("1.1", "2.0", "3.0"):  # opencl.hpp asks for 2.0.
            with self.subTest(version):
                if reason := harness.known_fault(f"language/CL{version}"):
                    self.skipTest(reason)
                self.assertChecked(self.play("overrun", checks="standard,+kernel.*", env={
                    "SOURCE": source, "OPTIONS": f"-cl-std=CL{version}"}))

    def test_headers_are_as_they_were_at_the_build(self):
        (self.folder / "inc/deep").mkdir(parents=True)
        (self.folder / "inc/outer.h").write_text(
            '#ifdef __clang__\n#  include "deep/../deep/value.h"\n#endif\n')
        (self.folder / "inc/deep/value.h").write_text("#define VALUE 9\n")
        run = self.play("spoil_header_after_build",
                        env={"SOURCE": f"#include <outer.h>\n{FILL}", "OPTIONS": "-I inc"})
        self.assertChecked(run)
        self.assertEqual(run.stdout, "9\n")

    def test_a_header_named_by_a_macro_must_not_have_changed(self):
        (self.folder / "inc/deep").mkdir(parents=True)
        (self.folder / "inc/deep/value.h").write_text("#define VALUE 9\n")
        env = {"SOURCE": f"#define NAME <deep/value.h>\n#include NAME\n{FILL}", "OPTIONS": "-I inc"}
        self.assertChecked(self.play("overrun", env=env))
        self.assertEqual(list(self.cache.glob("*.plan")), [])
        run = self.play("spoil_header_after_build", env=env)
        self.assertFallsBack(run, "value.h")
        self.assertEqual(run.stdout, "9\n")

    def test_a_pointer_to_a_compound_literal_leaves_the_kernel_unchecked(self):
        pointer = "({ __typeof__(&(int){0}) nine; nine = &(int){9}; *nine; })"
        run = self.play("overrun", env={"SOURCE": f"#define VALUE {pointer}\n{FILL}"})
        self.assertFallsBack(run, "compound literal")

    def test_a_goto_behind_a_conditional_barrier_leaves_the_kernel_unchecked(self):
        nine = "({ if (!get_group_id(0)) { barrier(CLK_LOCAL_MEM_FENCE); goto end; } end: 9; })"
        run = self.play("overrun", env={"SOURCE": f"#define VALUE {nine}\n{FILL}"})
        self.assertFallsBack(run, "goto", "PoCL 7")

    def test_parts_keep_their_own_options_and_the_context_ends(self):
        self.assertEqual(self.assertSameResult("watch_context", "linked", env={}),
                         "7\nthe context is gone\n")


if __name__ == "__main__":
    unittest.main()
