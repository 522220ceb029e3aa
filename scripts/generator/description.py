"""Reads the functions of layer/api/description. Its README.md gives the grammar."""
import re
from dataclasses import dataclass, field
from pathlib import Path

CHAPTERS = ["platform", "memory", "program", "event", "sharing", "extension"]
SHORTHANDS = {
    "EVENTS": "cl_uint num_events_in_wait_list, const cl_event *event_wait_list :waits "
              ":count=num_events_in_wait_list, cl_event *event :out",
    "SYNC_POINTS": "cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, "
                   "cl_uint *sync_point :out, void **mutable_handle",
    "QUERY": "cl_uint param_name :as=enum, size_t param_value_size, void *param_value :as=answer, "
             "size_t *param_value_size_ret :out",
    "ERRCODE": "cl_int *errcode_ret",
}
HANDLES = {
    "cl_platform_id": "platform", "cl_device_id": "device", "cl_context": "context",
    "cl_command_queue": "queue", "cl_mem": "memory", "cl_sampler": "sampler",
    "cl_program": "program", "cl_kernel": "kernel", "cl_event": "event",
    "cl_command_buffer": "command_buffer", "cl_semaphore": "semaphore",
}
STEPS = {"check", "prepare", "forward", "after", "record", "explain", "injected", "local", "queue",
         "hot", "covers", "leaves", "page"}
MARKS = {"optional", "buffer", "image", "pipe", "required", "count", "out", "waits", "blocking",
         "as", "late"}


@dataclass
class Parameter:
    type: str
    name: str
    marks: dict[str, str]

    @property
    def base(self) -> str:
        return self.type.replace("const", "").replace("*", "").strip()

    @property
    def is_pointer(self) -> bool:
        return "*" in self.type

    @property
    def shadow(self) -> str | None:
        """The struct that shadows it, if it brings in a handle or an array of handles."""
        return None if "out" in self.marks else HANDLES.get(self.base)

    @property
    def declaration(self) -> str:
        return declare(self.type, self.name)


@dataclass
class Function:
    version: str
    returns: str
    name: str
    parameters: list[Parameter]
    steps: list[tuple[str, str]] = field(default_factory=list)

    def lines(self, step: str) -> list[str]:
        return [text for name, text in self.steps if name == step]

    def has(self, parameter: str) -> bool:
        return any(p.name == parameter for p in self.parameters)

    def marked(self, mark: str) -> Parameter | None:
        return next((p for p in self.parameters if mark in p.marks), None)

    @property
    def version_number(self) -> int:
        return 0 if self.version == "ext" else int(self.version.replace(".", ""))

    @property
    def page(self) -> str | None:
        """Where Khronos specifies it, below the root of the site's part on OpenCL."""
        is_vendors = self.version == "ext" and re.search(r"[A-Z]{2}(?<!KHR)$", self.name)
        page = next(iter(self.lines("page")), None if is_vendors else self.name)
        return page if not page or "/" in page else f"sdk/3.0/docs/man/html/{page}.html"

    @property
    def is_command(self) -> bool:
        return self.name.startswith(("clEnqueue", "clCommand"))

    @property
    def is_query(self) -> bool:
        return self.has("param_value_size_ret")

    @property
    def can_fail(self) -> bool:
        return self.returns == "cl_int" or self.has("errcode_ret") or "Alloc" in self.name


@dataclass
class Api:
    functions: list[Function]
    slots: list[str]
    about: dict[str, str]


def declare(type_name: str, name: str) -> str:
    return type_name + name if type_name.endswith("*") else f"{type_name} {name}"


def parse_parameter(text: str) -> Parameter:
    declaration, *marks = [part.strip() for part in text.split(":")]
    found = re.fullmatch(r"(.*[ *])(\w+)", declaration)
    pairs = {name: value for name, _, value in (mark.partition("=") for mark in marks)}
    if not found or pairs.keys() - MARKS:
        raise ValueError(f"bad parameter '{text}'")
    return Parameter(found[1].strip(), found[2], pairs)


def parse_function(text: str) -> Function:
    found = re.fullmatch(r"(\d\.\d|ext) (.*[ *])(cl\w+)\((.*)\)", text)
    if not found:
        raise ValueError(f"bad declaration '{text}'")
    listed = re.sub("|".join(SHORTHANDS), lambda word: SHORTHANDS[word[0]], found[4])
    parameters = [] if listed == "void" else [parse_parameter(p) for p in listed.split(",")]
    return Function(found[1], found[2].strip(), found[3], parameters)


def meaningful_lines(path: Path) -> list[str]:
    joined = re.sub(r"\n {8}", " ", path.read_text())
    return [line for line in joined.splitlines() if line and not line.startswith("#")]


def read(folder: Path) -> Api:
    api = Api([], " ".join(meaningful_lines(folder / "dispatch.api")).split(), {})
    for chapter in CHAPTERS:
        for line in meaningful_lines(folder / f"{chapter}.api"):
            word, rest = line.split(maxsplit=1)
            if word == "about":
                hook, prose = rest.split(maxsplit=1)
                api.about[hook] = prose
            elif word in STEPS:
                api.functions[-1].steps.append((word, rest))
            else:
                api.functions.append(parse_function(line))
    missing = set(api.slots) - {"-"} - {function.name for function in api.functions}
    if missing:
        raise ValueError(f"slots without a description: {sorted(missing)}")
    return api
