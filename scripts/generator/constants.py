"""Reads constants.api, and decides the form in which each type's values are logged."""
from dataclasses import dataclass, field
from pathlib import Path

from .description import HANDLES, meaningful_lines

CORE_RANGE_END = 0x1300
PLAIN_FORMS = ["UNSIGNED", "SIGNED", "FLOAT", "ENUM", "HANDLE", "POINTER", "STRING", "PROPERTIES",
               "PARTITION", "IMAGE_FORMAT", "IMAGE_DESC", "BUFFER_REGION", "ARGUMENT", "ANSWER",
               "BYTES"]
FORM_OF_TYPE = {
    "cl_uint": "UNSIGNED", "cl_ulong": "UNSIGNED", "size_t": "UNSIGNED", "cl_version": "UNSIGNED",
    "cl_bitfield": "UNSIGNED", "cl_int": "SIGNED", "cl_float": "FLOAT", "enum": "ENUM",
    "char": "STRING", "cl_image_format": "IMAGE_FORMAT", "cl_image_desc": "IMAGE_DESC",
    "cl_buffer_region": "BUFFER_REGION", "argument": "ARGUMENT", "answer": "ANSWER",
    "cl_svm_mem_flags": "MEM_FLAGS", "cl_device_partition_property": "PARTITION",
    "cl_name_version": "BYTES", "cl_uchar": "BYTES",
}


@dataclass
class Constant:
    name: str
    value: int
    type: str
    function: str


@dataclass
class Names:
    constants: list[Constant] = field(default_factory=list)
    enum_types: set[str] = field(default_factory=set)
    sets: dict[str, list[Constant]] = field(default_factory=dict)
    flag_types: set[str] = field(default_factory=set)

    def form(self, type_name: str) -> str:
        if type_name in self.sets:
            return set_form(type_name)
        if type_name in FORM_OF_TYPE:
            return "FORM_" + FORM_OF_TYPE[type_name]
        if type_name.endswith("_properties"):
            return "FORM_PROPERTIES"
        if type_name in HANDLES:
            return "FORM_HANDLE"
        return "FORM_ENUM" if type_name in self.enum_types else "FORM_POINTER"


def set_form(type_name: str) -> str:
    return "FORM_" + type_name.removeprefix("cl_").upper()


def read(path: Path) -> Names:
    names = Names()
    kind = subject = ""
    for line in meaningful_lines(path):
        if not line.startswith(" "):
            kind, subject = line.split()
            if kind == "enum":
                names.enum_types.add(subject)
            elif kind == "flags":
                names.flag_types.add(subject)
            continue
        name, value, *type_name = line.split()
        function = subject if kind == "queries" else "NONE"
        constant = Constant(name, int(value, 0), "".join(type_name), function)
        if kind in ("queries", "enum"):
            names.constants.append(constant)
        else:
            names.sets.setdefault(subject, []).append(constant)
    names.constants.sort(key=lambda constant: constant.value)
    return names


def forms_header(names: Names) -> str:
    forms = [f"FORM_{form}" for form in PLAIN_FORMS] + [set_form(name) for name in names.sets]
    return ("#ifndef CLDIAG_FORMS_H\n#define CLDIAG_FORMS_H\n\nenum form {\n"
            + "".join(f"    {form},\n" for form in forms) + "    FORM_COUNT\n};\n\n#endif\n")


def c_type(constant: Constant) -> str:
    return constant.type.removesuffix("[]").replace("execution_status", "cl_int")


def constant_row(names: Names, constant: Constant) -> str:
    element = constant.type.removesuffix("[]")
    size = f"sizeof({c_type(constant)})" if element else "0"
    return (f'    {{"{constant.name}", "{c_type(constant)}", {constant.value:#x}, '
            f"API_{constant.function}, {names.form(element)}, {size}, "
            f"{str(element != constant.type).lower()}}},")


def tables(names: Names) -> str:
    out = ['#include "layer/base/constants.h"', "", "const struct constant constants[] = {"]
    out += [constant_row(names, constant) for constant in names.constants]
    out += ["};", "const size_t constant_count = COUNT_OF(constants);", "",
            "const uint8_t scalar_query_sizes[CONSTANT_RANGE] = {"]
    out += [f"    [{c.value:#x} - FIRST_CONSTANT] = sizeof({c_type(c)})," for c in names.constants
            if c.function != "NONE" and not c.type.endswith("[]") and c.value < CORE_RANGE_END]
    out += ["};", ""]
    for type_name, members in names.sets.items():
        out.append(f"static const struct named_value {type_name}_names[] = {{")
        out += [f'    {{"{member.name}", {member.value}}},' for member in members] + ["};"]
    out += ["", "const struct value_names value_names[FORM_COUNT] = {"]
    out += [f"    [{set_form(name)}] = {{{name}_names, COUNT_OF({name}_names), "
            f"{str(name in names.flag_types).lower()}}}," for name in names.sets]
    return "\n".join(out + ["};", ""])
