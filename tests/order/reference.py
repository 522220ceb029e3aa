"""Happens-before by brute force, from the specification's execution model.

Every command and user event is a node, and every access a set of bytes. One node comes before
another if a path leads there. Nothing is ever dropped or summarised.
"""
import itertools
from dataclasses import dataclass, field

FENCES = ("marker", "barrier", "old-barrier")


@dataclass(eq=False)
class Node:
    after: list
    id: int = None
    kind: str = ""
    is_shut: bool = False  # A user event that nobody has set.
    reads: set = field(default_factory=set)
    writes: set = field(default_factory=set)

    def past(self):
        seen, todo = set(), [self]
        while todo:
            fresh = set(todo.pop().after) - seen
            seen |= fresh
            todo += fresh
        return seen

    def can_run(self):
        return not any(node.is_shut for node in (self, *self.past()))


class Reference:
    def __init__(self):
        self.host = Node([])
        self.out_of_order, self.queues, self.buffers, self.events = {}, {}, {}, {}
        self.gated = []
        self.runnable = []  # In the order in which they became so.

    def learn(self, nodes):
        self.host = Node([self.host, *nodes])

    def release_commands(self):
        self.runnable += [command for command in self.gated if command.can_run()]
        self.gated = [command for command in self.gated if command not in self.runnable]

    def step(self, verb, *n):
        """Takes one line of the player's output."""
        if verb == "queue":
            self.out_of_order[n[0]], self.queues[n[0]] = n[1], []
        elif verb == "buffer":
            self.buffers[n[0]] = [(n[0], byte) for byte in range(n[1])]
        elif verb == "sub-buffer":
            self.buffers[n[0]] = self.buffers[n[1]][n[2]:n[2] + n[3]]
        elif verb == "user":
            self.events[n[0]] = Node([], is_shut=True)
        elif verb == "opened":
            self.events[n[0]].after, self.events[n[0]].is_shut = [self.host], False
            self.release_commands()
        elif verb == "finish":
            self.learn(self.queues[n[0]])
        elif verb == "wait":
            self.learn(self.events[slot] for slot in n[1:])
        elif verb == "seen":
            self.learn([self.events[n[0]]])
        elif verb not in ("set", "query", "callback", "release", "end"):
            self.enqueue(verb, *n)

    def predecessors(self, verb, queue, waits):
        takes_all = not self.out_of_order[queue] or (verb in FENCES and not waits)
        return [self.events[slot] for slot in waits] + [
            older for older in self.queues[queue] if takes_all or older.kind.endswith("barrier")]

    def enqueue(self, verb, id, queue, slot, blocks, count, *rest):
        command = Node([self.host, *self.predecessors(verb, queue, rest[:count])], id, verb)
        if verb not in FENCES:
            command.reads, command.writes = map(set, self.accesses(verb, *rest[count:]))
        self.queues[queue].append(command)
        if slot:
            self.events[slot] = command
        (self.runnable if command.can_run() else self.gated).append(command)
        if blocks:
            self.learn([command])

    def accesses(self, verb, buffer, *n):
        cells = self.buffers[buffer]
        if verb == "launch":
            return cells, self.buffers[n[0]]
        if verb == "copy":
            return cells[n[1]:n[1] + n[3]], self.buffers[n[0]][n[2]:n[2] + n[3]]
        if verb.endswith("-rect"):
            spans = [range(start, start + size) for start, size in zip(n[0:3], n[3:6])]
            touched = [cells[x + y * n[6] + z * n[7]] for x, y, z in itertools.product(*spans)]
        else:
            touched = cells[n[0]:n[0] + n[1]]
        return (touched, []) if verb.startswith("read") else ([], touched)

    def conflicts(self):
        """(later id, earlier id, whether ordered) wherever one writes the other's bytes."""
        pasts = {command: command.past() for command in self.runnable}
        return [(b.id, a.id, a in pasts[b] or b in pasts[a])
                for a, b in itertools.combinations(self.runnable, 2)
                if a.writes & b.writes or a.writes & b.reads or a.reads & b.writes]
