"""The flat tables made from the functions: their list, the dispatch table, the parameters."""
from .constants import Names
from .description import Api, Function, Parameter, declare


def parameter_list(parameters: list[Parameter]) -> str:
    return ", ".join(p.declaration for p in parameters) or "void"


def function_list(api: Api) -> str:
    def row(f: Function) -> str:
        page = f'KHRONOS "{f.page}"' if f.page else "NULL"
        return f"FUNCTION({f.name}, {f.version_number}, {str(f.can_fail).lower()}, {page})\n"
    return "".join(map(row, api.functions))


def dispatch_header(api: Api) -> str:
    by_name = {function.name: function for function in api.functions}
    out = ["#ifndef CLDIAG_DISPATCH_H", "#define CLDIAG_DISPATCH_H", "",
           '#include "layer/base/opencl.h"', "", "struct dispatch {"]
    for number, name in enumerate(api.slots):
        if name == "-":
            out.append(f"    void (*direct3d_{number})(void);")
        else:
            pointer = declare(by_name[name].returns, f"(CL_API_CALL *{name})")
            out.append(f"    {pointer}({parameter_list(by_name[name].parameters)});")
    return "\n".join(out + ["};", "", "#endif", ""])


def logged(function: Function) -> list[Parameter]:
    return [p for p in function.parameters if p.name != "errcode_ret"]


def shape(parameter: Parameter, form: str) -> str:
    if not parameter.is_pointer or form not in ("FORM_UNSIGNED", "FORM_HANDLE"):
        return "SHAPE_VALUE"
    if "count" in parameter.marks:
        return "SHAPE_ARRAY"
    if "out" in parameter.marks:
        return "SHAPE_POINTED_AT"
    return "SHAPE_TRIPLE" if parameter.base == "size_t" else "SHAPE_OPAQUE"


def parameter_row(function: Function, parameter: Parameter, names: Names) -> str:
    form = names.form(parameter.marks.get("as", parameter.base))
    is_input = parameter.type.startswith("const") and parameter.type.count("*") == 1
    if parameter.is_pointer and not (is_input or parameter.marks.keys() & {"out", "count", "as"}):
        form = "FORM_POINTER"
    if parameter.type.count("*") > 1:
        form = "FORM_POINTER"
    layout = shape(parameter, form)
    positions = [p.name for p in function.parameters]
    count = positions.index(parameter.marks["count"]) if layout == "SHAPE_ARRAY" else 0
    size = "0" if layout == "SHAPE_VALUE" else f"sizeof({parameter.base})"
    shadowed = [p.name for p in function.parameters if p.shadow and "waits" not in p.marks]
    slot = shadowed.index(parameter.name) if parameter.name in shadowed else -1
    return (f'    {{"{parameter.name}=", {len(parameter.name) + 1}, {form}, {layout}, {size}, '
            f'{count}, {slot}, {str("out" in parameter.marks).lower()}}},')


def parameter_tables(api: Api, names: Names) -> str:
    out = ['#include "layer/trace/decode.h"', ""]
    for function in api.functions:
        if logged(function):
            out.append(f"static const struct logged_parameter {function.name}_parameters[] = {{")
            out += [parameter_row(function, p, names) for p in logged(function)] + ["};"]
    out += ["", "const struct logged_function logged_functions[API_COUNT] = {"]
    for function in api.functions:
        rows = f"{function.name}_parameters" if logged(function) else "NULL"
        returns = "FORM_SIGNED" if function.returns == "void" else names.form(function.returns)
        out.append(f"    [API_{function.name}] = {{{rows}, {len(logged(function))}, {returns}}},")
    return "\n".join(out + ["};", ""])
