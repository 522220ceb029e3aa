"""Makes a random kernel in which a table can put any index into any one access.

Otherwise the kernel is correct: each work-item has 64 bytes of each shared array to itself.
The table is (site, work-item, index).
"""
import random
from dataclasses import dataclass

from played import PARAMETERS

ITEMS, GROUP, SHARE = 16, 8, 64


@dataclass(frozen=True)
class Array:
    name: str
    space: str
    type: str
    size: int  # In bytes.
    owner: str = ""  # What selects a work-item's share, if others write to the array too.


ARRAYS = [
    Array("words", "global", "uint", ITEMS * SHARE, "item"),
    Array("reals", "global", "float", ITEMS * SHARE, "item"),
    Array("fixed", "constant", "uint", 1024),
    Array("weights", "constant", "float", SHARE),
    Array("scratch", "local", "uint", GROUP * SHARE, "lane"),
    Array("tile", "local", "float", GROUP * SHARE, "lane"),
    Array("counts", "private", "uint", SHARE),
    Array("parts", "private", "float", SHARE),
]


@dataclass(frozen=True)
class Form:
    """A way to touch {a}, an array of {t} in {s}, at index {i}.

    {use} reads the place that follows it, {change} writes the one before it, and {new} is a value.
    A text with {place} does either.
    """
    text: str
    place: str = ""
    unit: int = 4  # The bytes from one index to the next.
    span: int = 1  # How many units it touches.
    writes: bool = False
    only_uint: bool = False
    is_atomic: bool = False

    def suits(self, array):
        return not (self.writes and array.space == "constant" or
                    self.only_uint and array.type != "uint" or
                    self.is_atomic and not array.owner)


FORMS = [
    Form("{place};", "{a}[{i}]"),
    Form("{place};", "*({a} + {i})"),
    Form("{place};", "({i})[{a}]"),
    Form("{place};", "(&{a}[5])[{i} - 5]"),
    Form("{place};", "ELEMENT({a}, {i})"),
    Form("{place};", "(hash & 8 ? {a} + 1 : {a} + 2)[{i} - (hash & 8 ? 1 : 2)]"),
    Form("{place};", "(({s} uchar *){a})[{i}]", unit=1, only_uint=True),
    Form("{place};", "(({s} {t}4 *){a})[{i}].z", unit=16),
    Form("{place};", "(({s} {t}4 *){a})[{i}].hi.y", unit=16),
    Form("{place};", "(({s} {t}_record *){a})[{i}].rest[hash % 3]", unit=16),
    Form("{place};", "(({s} {t}_record *){a} + {i})->first", unit=16),
    Form("{{ {s} {t} *p = {a} + 3; p += {i}; p -= 2; {place}; }}", "*--p"),
    Form("{{ {s} {t} *p = {a}, *q = p + {i}; p = q; {place}; }}", "*p++"),
    Form("{{ int from = {i}; for (int k = 0; k < 3; k++) {place}; }}", "{a}[from + k]", span=3),
    Form("for ({s} {t} *p = {a} + {i}, *end = p + 4; p != end; p++) {place};", "*p", span=4),
    Form("{{ {t}4 v = (({s} {t}4 *){a})[{i}].wzyx; {use} (v.x + v.w); }}", unit=16),
    Form("(({s} {t}4 *){a})[{i}].zx {change};", unit=16, writes=True),
    Form("(({s} {t}2 *){a})[{i}] {change};", unit=8, writes=True),
    Form("{{ {t}_record r = (({s} {t}_record *){a})[{i}]; {use} r.rest[2]; }}", unit=16),
    Form("{{ {t}_record r = {{{new}, {{1, 2, 3}}}}; (({s} {t}_record *){a})[{i}] = r; }}",
         unit=16, writes=True),
    Form("{use} vload4({i}, {a}).w;", unit=16),
    Form("{use} vload3(0, {a} + {i}).y;", span=3),
    Form("vstore2(({t}2)({new}, 1), {i}, {a});", unit=8, writes=True),
    Form("vstore4(({t}4)({new}), 0, &{a}[{i}]);", span=4, writes=True),
    Form("hash += atomic_add(&{a}[{i}], hash);", only_uint=True, is_atomic=True),
    Form("atomic_max({a} + {i}, hash);", only_uint=True, is_atomic=True),
    Form("hash ^= atomic_cmpxchg({a} + {i}, hash, 7u);", only_uint=True, is_atomic=True),
]
USES = {"uint": ["hash = hash * 31 +", "hash ^=", "hash -= 3 *"],
        "float": ["sum += scale *", "sum -= 0.37f *", "sum = sum * scale +"]}
CHANGES = {"uint": ["= hash", "+= hash >> 3", "^= hash", "*= 3u"],
           "float": ["= sum * scale", "+= sum * scale", "-= scale * 0.7f", "*= scale"]}
NEW = {"uint": "hash", "float": "sum"}
# Each runs its statement at least once if the site is chosen.
SURROUNDINGS = [
    "{0}", "{0}",
    "if (site == {1} || hash % 3) {{ {0} }}",
    "for (int pass = 0; pass <= lane % 2; pass++) {{ {0} }}",
    "switch (site == {1} ? 0 : hash & 1) {{ case 0: {0} break; default: hash++; }}",
]

TOP = """\
#define ELEMENT(array, index) (array)[index]
#define ALIGNED __attribute__((aligned(16)))
typedef struct { uint first, rest[3]; } uint_record;
typedef struct { float first, rest[3]; } float_record;
constant float weights[16] ALIGNED = {.1f, .2f, .3f, .4f, .5f, .6f, .7f, .8f, .9f, 1.1f, 1.2f};
""".splitlines()
START = f"""\
kernel void subject({PARAMETERS})
{{
    local float tile[{GROUP * 16}] ALIGNED;
    uint counts[16] ALIGNED;
    float parts[16] ALIGNED;
    int item = get_global_id(0), lane = get_local_id(0);
    int site = item == table[1] ? table[0] : -1, index = table[2];
    uint hash = fixed[item];
    float sum = 0.1f, scale = reals[item * 16];
    for (int k = 0; k < 16; k++) {{
        counts[k] = scratch[lane * 16 + k] = hash * k;
        parts[k] = tile[lane * 16 + k] = scale / (k + 1);
    }}
""".splitlines()
END = """\
    for (int k = 0; k < 16; k++) {
        words[item * 16 + k] += hash + counts[k] + 3 * scratch[lane * 16 + k];
        reals[item * 16 + k] += sum * parts[k] + tile[lane * 16 + k];
    }
}
""".splitlines()


@dataclass
class Site:
    array: Array
    form: Form
    mark: str  # The comment on the line of the access.

    @property
    def last_index(self):
        return self.array.size // self.form.unit - self.form.span


class Kernel:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.sites, self.helpers, body = [], [], []
        for number, form in enumerate(FORMS):
            array = self.random.choice([array for array in ARRAYS if form.suits(array)])
            self.sites.append(Site(array, form, f"/* {number} */"))
            body.append("    " + self.statement(number))
        self.random.shuffle(body)
        self.lines = TOP + self.helpers + START + body + END
        self.source = "\n".join(self.lines) + "\n"

    def index(self, number):
        site, choose = self.sites[number], self.random.choice
        units = SHARE // site.form.unit
        choices = units - site.form.span + 1
        good = choose([f"(int)(hash % {choices})", f"(lane & {min(choices, 4) - 1})",
                       f"min(item, {choices - 1})", str(self.random.randrange(choices))])
        if site.array.owner:
            good = f"{site.array.owner} * {units} + {good}"
        return choose([f"(site == {number} ? index : {good})",
                       f"((site == {number}) * index + (site != {number}) * ({good}))"])

    def statement(self, number):
        site, choose = self.sites[number], self.random.choice
        array, form = site.array, site.form
        in_helper = self.random.random() < 0.3
        words = {"a": "data" if in_helper else array.name, "s": array.space, "t": array.type,
                 "i": "at" if in_helper else self.index(number), "new": NEW[array.type],
                 "use": choose(USES[array.type]), "change": choose(CHANGES[array.type])}
        place = form.place.format(**words)
        writes = array.space != "constant" and choose([False, True])
        text = form.text.format(
            place=f"{place} {words['change']}" if writes else f"{words['use']} {place}", **words)
        if not in_helper:
            return f"{choose(SURROUNDINGS).format(text, number)} {site.mark}"
        result = NEW[array.type]
        self.helpers += [f"{array.type} helper{number}({array.space} {array.type} *moved, int at, "
                         "uint hash, float sum, float scale)", "{",
                         f"    {array.space} {array.type} *data = moved - 4;",
                         f"    {text} {site.mark}", f"    return {result};", "}"]
        call = (f"{result} = helper{number}({array.name} + 4, {self.index(number)}, "
                "hash, sum, scale);")
        return choose(SURROUNDINGS).format(call, number)

    def line_of(self, site):
        (number,) = [n for n, line in enumerate(self.lines, 1) if line.endswith(site.mark)]
        return number

    def good_tables(self):
        """No site, and each site at both ends of its array, by the work-item that owns them."""
        return [(-1, 0, 0)] + [table for number, site in enumerate(self.sites) for table in
                               [(number, 0, 0), (number, ITEMS - 1, site.last_index)]]

    def bad_tables(self):
        """Each site just outside both ends of its array, and far outside."""
        return [table for number, site in enumerate(self.sites) for table in
                [(number, 0, -1), (number, ITEMS - 1, site.last_index + 1),
                 (number, self.random.randrange(ITEMS),
                  self.random.choice([-1, 1]) * self.random.randrange(2000, 1 << 24))]]
