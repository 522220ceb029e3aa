"""kernel.race agrees with race_model.py on random launches.

A kernel reads what each work-item does, and the flags of each barrier, from a table, so that one
build serves hundreds of launches. Kernels differ in the kinds of access that they have, since
those decide how their shadow memory is laid out.

TEST_SEEDS=FIRST:COUNT tries other launches.
"""
import itertools
import random
import unittest

import played
from race_model import FENCES, Access, Model

GROUPS, GROUP, PHASES, STEPS = 3, 4, 3, 2
ITEMS = GROUPS * GROUP
LAUNCHES = 150
ARRAYS = {"global": "words", "local": "scratch"}
USED_BYTES = 16
# Stored values are compared by a hash of 10 bits, in which none of these collide.
VALUES = (0x01010101, 0x01010101, 0x01010102, 0x02010101)

# Name: deed, bytes, and the statement on array {a} in {s}.
KINDS = {
    "load": ("load", 4, "sum += {a}[at];"),
    "store": ("store", 4, "{a}[at] = value;"),
    "load byte": ("load", 1, "sum += (({s} uchar *){a})[at];"),
    "store byte": ("store", 1, "(({s} uchar *){a})[at] = value;"),
    "load pair": ("load", 8, "{{ uint2 pair = vload2(at, {a}); sum += pair.x ^ pair.y; }}"),
    "store pair": ("store", 8, "(({s} uint2 *){a})[at] = value;"),
    "add": ("add", 4, "atomic_add(&{a}[at], value);"),
    "max": ("other atomic", 4, "atomic_max(&{a}[at], value);"),
}
KERNELS = [
    ("load", "store", "add", "max"),
    ("load", "store", "load byte", "store byte"),
    ("store", "store pair"),
    ("load", "load pair", "add"),
]


def make_kernel(kinds):
    """The source, and for each case of its switch the space, the kind and the line."""
    lines = f"""\
kernel void subject({played.PARAMETERS})
{{
    uint sum = 0;
    for (int phase = 0; phase < {PHASES}; phase++) {{
        for (int step = 0; step < {STEPS}; step++) {{
            global const int *row =
                table + {PHASES} + 3 * ((get_global_id(0) * {PHASES} + phase) * {STEPS} + step);
            uint at = row[1], value = row[2];
            switch (row[0]) {{""".splitlines()
    cases = []
    for space, kind in itertools.product(ARRAYS, kinds):
        lines.append(f"case {len(cases)}: {KINDS[kind][2].format(a=ARRAYS[space], s=space)} break;")
        cases.append((space, kind, len(lines)))
    lines += f"""\
            }}
        }}
        barrier((table[phase] & {FENCES["local"]} ? CLK_LOCAL_MEM_FENCE : 0) |
                (table[phase] & {FENCES["global"]} ? CLK_GLOBAL_MEM_FENCE : 0));
    }}
    reals[get_global_id(0)] = sum;
}}
""".splitlines()
    return "\n".join(lines), cases


def make_launch(chance, cases):
    """A table, and the model's verdict. Accesses are added while they cause no race; half of the
    launches then get one that does, so that no race hides behind another."""
    model = Model([chance.randrange(4) for _ in range(PHASES)])
    slots = list(itertools.product(range(ITEMS), range(PHASES), range(STEPS)))
    rows = dict.fromkeys(slots, (-1, 0, 0))
    accesses, wanted, wants_race = [], chance.choice([2, 5, 10, 20]), chance.random() < 0.5
    used_bytes = chance.choice([8, USED_BYTES])
    for item, phase, step in chance.sample(slots, len(slots)):
        case, value = chance.randrange(len(cases)), chance.choice(VALUES)
        space, kind, line = cases[case]
        deed, size, _ = KINDS[kind]
        at = chance.randrange(used_bytes // size)
        access = Access(item // GROUP, item, phase, step, space, deed, at * size,
                        (value.to_bytes(4, "little") * 2)[:size], line)
        is_full = len(accesses) >= wanted
        if is_full and not wants_race:
            break
        if model.has_race_with(access, accesses) == is_full:
            accesses.append(access)
            rows[item, phase, step] = (case, at, value)
            if is_full:
                break
    return [*model.barriers, *itertools.chain(*rows.values())], accesses, model


def is_about(finding, pair):
    """Of several that wrote one value, a cell keeps one. If that is the finding's own work-item,
    the other goes unnamed, and the other line is where this one wrote that value."""
    if "which another work-item" in finding.text:
        return finding.lines[0] in pair
    return set(finding.lines[:2]) == pair


class RandomRaces(played.PlayerTest):
    def check(self, kinds):
        source, cases = make_kernel(kinds)
        launches = [make_launch(random.Random(seed), cases) for seed in played.seeds(LAUNCHES)]
        outcomes = self.play(source, ITEMS, GROUP, [table for table, _, _ in launches],
                             "standard,+kernel.race")
        racing = quiet = 0
        for seed, (_, accesses, model), outcome in zip(played.seeds(LAUNCHES), launches, outcomes):
            pairs, must_report = model.races(accesses)
            racing, quiet = racing + must_report, quiet + (not pairs)
            story = "\n".join(map(str, [model.barriers, *accesses, *outcome.findings]))
            with self.subTest(seed=seed):
                for found in outcome.findings:
                    self.assertEqual(found.rule, "kernel.race", story)
                    self.assertTrue(any(is_about(found, pair) for pair in pairs),
                                    f"false alarm\n{story}")
                self.assertTrue(outcome.findings or not must_report, f"missed\n{story}")
        if len(launches) >= LAUNCHES:
            # The launches must put both answers to the test.
            self.assertGreater(min(racing, quiet), len(launches) / 4)

    def test_verdicts_equal_the_model(self):
        for kinds in KERNELS:
            with self.subTest(kinds=kinds):
                self.check(kinds)


if __name__ == "__main__":
    unittest.main()
