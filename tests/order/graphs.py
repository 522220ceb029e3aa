"""Random programs for player.c. They may race, but they never hang or pass a bad argument."""
import itertools
import random

from reference import FENCES, Reference

ALIGNMENT = 128  # Of a sub-buffer.
BUFFER_SIZE = 3 * ALIGNMENT
ACCESSES = ("read", "write", "fill", "copy", "read-rect", "write-rect", "launch")


class Graph:
    """`lines` is the program. Its commands are numbered from `first_id`."""

    def __init__(self, seed, first_id, length):
        self.random = random.Random(seed)
        self.model = Reference()  # Only to know which waits would hang.
        self.lines = []
        self.ids, self.slots = itertools.count(first_id), itertools.count(1)
        self.held = []  # Events not yet released.
        self.unset = []  # User events that nobody is yet going to set.
        self.promises = []  # An event, and the user event that its callback will set.
        self.create_objects()
        # Each graph has habits of its own, so that some are nearly in order and some are wild.
        self.waitiness = self.random.choice((0.2, 0.6, 0.9))
        habits = {self.access: 10, self.fence: 3, self.user: 1.5, self.set: 1, self.finish: 0.7,
                  self.wait: 1, self.query: 1, self.callback: 1, self.release: 0.5}
        weights = [weight * self.random.choice((0.2, 1, 2)) for weight in habits.values()]
        for action in self.random.choices(list(habits), weights, k=length):
            action()
        while self.unset:
            self.set()
        for queue in self.model.queues:
            self.add("finish", queue)
        self.add("end")

    def add(self, *step):
        self.lines.append(" ".join(map(str, step)))
        self.model.step(*step)

    def create_objects(self):
        for queue in range(self.random.randint(1, 4)):
            self.add("queue", queue, self.random.randint(0, 1))
        roots = self.random.randint(2, 3)
        for buffer in range(roots):
            self.add("buffer", buffer, BUFFER_SIZE)
        for buffer in range(roots, roots + self.random.randint(0, 3)):
            origin = self.random.randrange(3) * ALIGNMENT
            size = self.random.randrange(ALIGNMENT, BUFFER_SIZE - origin + 1, ALIGNMENT)
            self.add("sub-buffer", buffer, self.random.randrange(roots), origin, size)

    def some(self, slots, most):
        """The newest are the likeliest, which makes chains."""
        pool = slots[-self.random.choice((1, 3, 99)):]
        return self.random.sample(pool, min(len(pool), self.random.randint(1, most)))

    def span(self, size):
        """Starts and ends mostly meet others', or miss them by a byte."""
        edges = {min(max(edge + self.random.choice((-1, 0, 0, 0, 1)), 0), size)
                 for edge in range(0, size + 1, 64)}
        start, end = sorted(self.random.sample(sorted(edges), 2))
        return start, end - start

    def box(self, size):
        row = self.random.choice((8, 16, 24))
        limits = [row, self.random.choice((2, 4))]
        limits.append(size // (row * limits[1]))
        origin = [self.random.randrange(limit) for limit in limits]
        extent = [self.random.randint(1, limit - start) for start, limit in zip(origin, limits)]
        return *origin, *extent, row, row * limits[1]

    def access(self):
        verb = self.random.choice(ACCESSES)
        buffers = self.model.buffers
        buffer = self.random.choice(list(buffers))
        roots = {name: cells[0][0] for name, cells in buffers.items()}
        other = self.random.choice([name for name in roots if roots[name] != roots[buffer]])
        size, other_size = len(buffers[buffer]), len(buffers[other])
        if verb == "launch":
            self.enqueue(verb, buffer, other)
        elif verb == "copy":
            start, count = self.span(min(size, other_size))
            self.enqueue(verb, buffer, other, start, self.random.choice((0, other_size - count)),
                         count)
        else:
            self.enqueue(verb, buffer, *(self.box if "rect" in verb else self.span)(size))

    def fence(self):
        self.enqueue(self.random.choice(FENCES))

    def enqueue(self, verb, *numbers):
        queue = self.random.choice(list(self.model.queues))
        waits = self.some(self.held, 3) if self.random.random() < self.waitiness else []
        blocks = (verb.startswith(("read", "write")) and self.random.random() < 0.15 and
                  all(node.can_run() for node in self.model.predecessors(verb, queue, waits)))
        slot = next(self.slots) if verb != "old-barrier" and self.random.random() < 0.8 else 0
        self.add(verb, next(self.ids), queue, slot, int(blocks), len(waits), *waits, *numbers)
        self.held += [slot] if slot else []

    def user(self):
        slot = next(self.slots)
        self.add("user", slot)
        self.held.append(slot)
        self.unset.append(slot)

    def keep_promises(self):
        while due := [pair for pair in self.promises if self.model.events[pair[0]].can_run()]:
            self.promises.remove(due[0])
            self.model.step("opened", due[0][1])

    def set(self):
        if self.unset:
            slot = self.unset.pop(self.random.randrange(len(self.unset)))
            self.add("set", slot)
            self.model.step("opened", slot)
            self.keep_promises()

    def finish(self):
        queue = self.random.choice(list(self.model.queues))
        if all(command.can_run() for command in self.model.queues[queue]):
            self.add("finish", queue)

    def wait(self):
        slots = self.some([slot for slot in self.held if self.model.events[slot].can_run()], 2)
        if slots:
            self.add("wait", len(slots), *slots)

    def query(self):
        for slot in self.some(self.held, 1):
            self.add("query", slot)

    def callback(self):
        for slot in self.some(self.held, 1):
            # All that an event waits for is older, so setting a newer one makes no cycle.
            if self.random.random() < 0.5:
                self.user()
                self.promises.append((slot, self.unset.pop()))
                self.add("callback", slot, self.promises[-1][1])
                self.keep_promises()
            else:
                self.add("callback", slot, 0)

    def release(self):
        for slot in self.some([slot for slot in self.held if self.model.events[slot].kind], 1):
            self.held.remove(slot)
            self.add("release", slot)
