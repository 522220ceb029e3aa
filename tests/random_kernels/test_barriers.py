"""Correct kernels with barriers among branches, loops and jumps keep their results as twins.

CPU drivers compile a barrier by rebuilding the code around it, and checks change that code. The
results come from a model, since such a driver gets some of the originals wrong too.

TEST_SEEDS=FIRST:COUNT tries other kernels.
"""
import random
import unittest
from collections import defaultdict

import played
from support import harness

GROUPS, GROUP = 4, 16  # As launcher.c has them, and `in` too.
INPUT = [(i * 37 + 11) % 97 for i in range(GROUPS * GROUP)]
CHECKS = ("standard,+kernel.bounds", "standard,+kernel.*")
DEEPER = 1000  # From this seed on, statements nest twice.
WAIT = "barrier(CLK_LOCAL_MEM_FENCE);"


class Group:
    def __init__(self, number):
        self.number = number
        self.values = INPUT[number * GROUP:][:GROUP]
        self.out = [0] * GROUP
        self.alive = list(range(GROUP))
        self.jumped = defaultdict(list)  # Those on their way, by the kind of jump.


# A statement is its text, and a function that does the same to a Group.

def jump(word, bit=0):
    """With a bit, only some work-items jump, so no barrier may follow before they arrive."""
    def play(group):
        group.jumped[word] += [item for item in group.alive if item & bit or not bit]
        group.alive = [item for item in group.alive if bit and not item & bit]
    text = "RETURN;" if word == "return" else f"{word};"
    return f"if (l & {bit}) {text}" if bit else text, play


def sequence(*statements):
    def play(group):
        for _, step in statements:
            if group.alive:
                step(group)
    return "{\n" + "\n".join(text for text, _ in statements) + "\n}", play


def exchange():
    def play(group):
        group.values = [(own + other) % 1000
                        for own, other in zip(group.values, reversed(group.values))]
    return f"tile[l] = v; {WAIT} v = (v + tile[15 - l]) % 1000; {WAIT}", play


def some_store(rng):
    limit = rng.randrange(1, GROUP)

    def play(group):
        for item in group.alive:
            group.out[item] += group.values[item] if item < limit else 0
    return f"if (l < {limit}) out[g] += v;", play


def on_groups(rng, then, otherwise=None):
    """The same for a whole group, which only one of the spellings shows."""
    mask = rng.randrange(1, 2 ** GROUPS - 1)
    text = f"if ({mask} >> {rng.choice(['get_group_id(0)', 'g / 16'])} & 1) {then[0]}"

    def play(group):
        if mask >> group.number & 1:
            then[1](group)
        elif otherwise:
            otherwise[1](group)
    return text + (f" else {otherwise[0]}" if otherwise else ""), play


def loop(body):
    def play(group):
        for _ in range(group.number):
            if group.alive:
                body[1](group)
            group.alive += group.jumped.pop("continue", [])
        group.alive += group.jumped.pop("break", [])
    return f"for (int turn = 0; turn < get_group_id(0); turn++) {body[0]}", play


def switch(first, second):
    """The first case may run on into the second."""
    def play(group):
        sequence(*[first, second][group.number:])[1](group)
        group.alive += group.jumped.pop("break", [])
    return f"switch (get_group_id(0)) {{ case 0: {first[0]} case 1: {second[0]} }}", play


def statement(rng, depth, jumps):
    nested = ["if", "else", "loop", "leave", "switch"] * (depth > 0)
    kind = rng.choice(["exchange", "store", "jump", *nested])
    if kind in ("exchange", "store"):
        return exchange() if kind == "exchange" else some_store(rng)
    if kind == "jump":
        return on_groups(rng, jump(rng.choice(jumps)))
    if kind == "leave":
        return on_groups(rng, sequence(block(rng, depth - 1, jumps, "return"), jump("return")))
    if kind == "loop":
        return loop(block(rng, depth - 1, ["return", "break", "continue"], "continue"))
    if kind == "switch":
        return switch(sequence(exchange(), some_store(rng), *[jump("break")] * rng.randrange(2)),
                      block(rng, depth - 1, [*jumps, "break"], "break"))
    return on_groups(rng, *(block(rng, depth - 1, jumps) for _ in range(1 + (kind == "else"))))


def block(rng, depth, jumps, jump_to_end=None):
    statements = [exchange(), *(statement(rng, depth, jumps) for _ in range(rng.randint(1, 2)))]
    rng.shuffle(statements)
    if jump_to_end and depth and rng.random() < 0.3:
        statements.append(on_groups(rng, block(rng, depth - 1, jumps, jump_to_end)))
    elif jump_to_end:
        some_jump = jump(jump_to_end, bit=1 << rng.randrange(3))
        statements += [some_jump] * rng.randrange(2) + [some_store(rng)]
    return sequence(*statements)


def make_kernel(seed):
    """Its source, for an even seed mostly in a helper, and the line that launcher.c must print."""
    text, play = block(random.Random(seed), 1 + (seed >= DEEPER), ["return"], "return")
    groups = [Group(number) for number in range(GROUPS)]
    for group in groups:
        play(group)
    body = f"int g = get_global_id(0), l = get_local_id(0), v = in[g];\n{text[1:-1]}RETURN;\n}}\n"
    kernel = "kernel void k(global int *out, global const int *in) {\nlocal int tile[16];\n"
    if seed % 2:
        source = f"#define RETURN return\n{kernel}{body}"
    else:
        source = ("#define RETURN return v\n"
                  f"int helper(global int *out, global const int *in, local int *tile) {{\n{body}"
                  f"{kernel}int v = helper(out, in, tile);\nout[get_global_id(0)] += v;\n}}\n")
        for group in groups:
            group.out = [word + value for word, value in zip(group.out, group.values)]
    return source, "k, row 0:" + "".join(f" {word:x}" for group in groups for word in group.out)


class RandomBarriers(harness.TestCase):
    def test_what_the_driver_gets_right_stays_right(self):
        source = self.folder / "kernel.cl"
        command = (harness.compile_program(harness.ROOT / "tests/twins/launcher.c"), source,
                   "-cl-kernel-arg-info", "k")
        tried = 0
        for seed in played.seeds(2, first=12):
            text, expected = make_kernel(seed)
            source.write_text(text)
            if harness.run(*command, layer=False).stdout.partition("\n")[0] != expected:
                continue
            tried += 1
            for checks in CHECKS:
                with self.subTest(seed=seed, checks=checks):
                    run = self.launch(*command, checks=checks)
                    self.assertEqual(run.rules, [], f"{text}\n{run}")
                    self.assertEqual(run.summary["checked_launches"], 1, str(run))
                    self.assertEqual(run.stdout.partition("\n")[0], expected, text)
        self.assertGreater(tried, 0)


if __name__ == "__main__":
    unittest.main()
