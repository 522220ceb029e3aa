"""Which accesses of a launch race, by comparing every pair.

It follows the OpenCL memory model, with the leniencies that kernel.race has on purpose:

- Stores of the same bytes don't race.
- Any barrier orders a load before what follows, whatever its flags.
- An atomic that adds races with plain loads and stores. Other atomics race with stores only.
- A work-item's load of just what it stored, among its last four stores since any barrier, is
  left out. That store already races with whatever could change the value.
- A cell remembers only the latest of the writes that are ordered, and likewise of the reads. So a
  race may be missed if one side is followed by an access that doesn't race with the other side.
- It has room for two readers, among which the other atomics count. They may push out a plain load,
  whose race with an atomic that adds is then missed.
"""
import itertools
from dataclasses import dataclass

FENCES = {"local": 1, "global": 2}
CONFLICTS = [{"load", "store"}, {"load", "add"}, {"store", "add"}, {"store", "other atomic"}]
WRITES = {"store", "add"}


@dataclass(frozen=True)
class Access:
    group: int
    item: int
    phase: int  # The barriers before it.
    step: int  # Its place in the phase.
    space: str
    deed: str
    offset: int
    data: bytes  # What a store writes; for others only the length counts.
    line: int

    @property
    def bytes(self):
        return range(self.offset, self.offset + len(self.data))


class Model:
    def __init__(self, barriers):
        """`barriers` has the flags of the barrier after each phase."""
        self.barriers = barriers

    def is_before(self, a, b):
        if a.item == b.item:
            return (a.phase, a.step) < (b.phase, b.step)
        return a.group == b.group and any(a.deed not in WRITES or flags & FENCES[a.space]
                                          for flags in self.barriers[a.phase:b.phase])

    def shared_bytes(self, a, b):
        if a.space != b.space or (a.space == "local" and a.group != b.group):
            return []
        return [byte for byte in a.bytes if byte in b.bytes]

    def races_at(self, a, b, byte):
        if a.item == b.item or self.is_before(a, b) or self.is_before(b, a):
            return False
        if a.deed == b.deed == "store":
            return a.data[byte - a.offset] != b.data[byte - b.offset]
        return {a.deed, b.deed} in CONFLICTS

    def has_race_with(self, a, accesses):
        return any(self.races_at(a, b, byte) for b in accesses for byte in self.shared_bytes(a, b))

    def is_load_of_own_store(self, load, accesses):
        stores = sorted((a for a in accesses if a.deed == "store" and a.item == load.item and
                         a.phase == load.phase and a.step < load.step), key=lambda a: a.step)
        return load.deed not in WRITES and any(
            (a.space, a.bytes) == (load.space, load.bytes) for a in stores[-4:])

    def may_be_forgotten(self, a, other, byte, accesses):
        rivals = [b for b in accesses if byte in self.shared_bytes(a, b) and
                  (a.deed in WRITES) == (b.deed in WRITES)]
        if (a.deed, other.deed) == ("load", "add") and any(b.deed != "load" for b in rivals):
            return True
        return any(self.is_before(a, b) and not self.races_at(b, other, byte) for b in rivals)

    def races(self, accesses):
        """The pairs of lines that race, and whether a race must be reported."""
        accesses = [a for a in accesses if not self.is_load_of_own_store(a, accesses)]
        races = [(a, b, byte) for a, b in itertools.combinations(accesses, 2)
                 for byte in self.shared_bytes(a, b) if self.races_at(a, b, byte)]
        return ({frozenset((a.line, b.line)) for a, b, _ in races},
                any(not self.may_be_forgotten(a, b, byte, accesses) and
                    not self.may_be_forgotten(b, a, byte, accesses) for a, b, byte in races))
