"""Writes the wrapper of every function. All take the same walk through the layer."""
import re

from .description import HANDLES, Api, Function, Parameter, declare
from .tables import logged, parameter_list

QUERY_ARGUMENTS = "param_name, param_value_size, param_value"


def query_steps(function: Function) -> list[tuple[str, str]]:
    names = [p.name for p in function.parameters]
    sized = f"MUTED(DRIVER({', '.join(names[:-3] + ['0', 'NULL', '&needed'])}))"
    steps = [("local", "size_t needed = 0"),
             ("explain", f"cl_int sized = {sized}"),
             ("explain", f"explain_query(&call, {QUERY_ARGUMENTS}, sized, needed)")]
    if function.version_number:
        steps += [("check", f"if (UNLIKELY(!query_fits({QUERY_ARGUMENTS}))) check_scalar_query("
                            "&call, param_name, param_value_size, param_value_size_ret, "
                            f"{sized} == CL_SUCCESS ? needed : 0)"),
                  ("record", "record_query(&call, param_name)")]
    elif function.parameters[0].shadow in ("command_buffer", "semaphore"):
        steps.append(("record", "record_query(&call, param_name)"))
    return steps


def implied_steps(function: Function) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The steps of all functions of its kind: those before its own, and those after."""
    first: list[tuple[str, str]] = []
    last: list[tuple[str, str]] = []
    if function.version_number > 11:
        first.append(("check", "check_version(&call)"))
    if function.name.startswith(("clRetain", "clRelease")):
        subject = f"&${function.parameters[0].name}->object"
        if function.name.startswith("clRetain"):
            last.append(("record", f"record_retain(&call, {subject})"))
        else:
            last += [("local", "bool is_last = false"),
                     ("prepare", f"is_last = release_begin(&call, {subject})"),
                     ("after", f"release_end(&call, {subject}, is_last)"),
                     ("injected", f"object_excuse({subject})")]
    for p in function.parameters if function.version_number else []:
        if p.base.endswith("_properties") and p.type.startswith("const"):
            last.append(("explain", f'explain_properties(&call, "{p.name}", PROPERTIES({p.name}))'))
        elif p.type == "cl_mem_flags":
            last.append(("explain", f"explain_memory_flags(&call, {p.name})"))
    if function.name.startswith("clCommand"):
        target = "&call, $command_buffer, $command_queue"
        first.append(("check", f"check_recording({target}, num_sync_points_in_wait_list, "
                               "sync_point_wait_list)"))
        first.append(("explain", f"explain_recording({target}, properties, mutable_handle)"))
        first.append(("local", "SHADOW struct recorded_command *recorded = NULL"))
        first.append(("record", "recorded = record_into(&command, $command_buffer, sync_point)"))
    if function.is_query:
        last += query_steps(function)
    return first, last


def lookups(function: Function, present: list[Parameter]) -> list[str]:
    out = []
    handles = [p for p in present if p.shadow and "waits" not in p.marks]
    for slot, p in enumerate(handles):
        where = f'&call, {slot}, "{p.name}", OBJECT_{str(p.shadow).upper()}'
        if p.is_pointer:
            found = f'lookup_list({where}, "{p.marks["count"]}", {p.marks["count"]}, {p.name})'
        else:
            found = f"lookup({where}, {p.name})"
        if "optional" in p.marks:
            found = f"{p.name} ? {found} : NULL"
        out.append(f"SHADOW struct {p.shadow} *{p.name}_shadow = {found};")
        out += [f'require_kind(&call, "{p.name}", {p.name}_shadow, NOUN_{kind.upper()});'
                for kind in ("buffer", "image", "pipe") if kind in p.marks]
    for p in present:
        if "required" in p.marks:
            out.append(f'require_pointer(&call, "{p.name}", {p.name} != NULL);')
            if "count" in p.marks and "out" not in p.marks:
                out.append(f'require_count(&call, "{p.marks["count"]}", {p.marks["count"]});')
    if function.is_command:
        out += ["struct command command;", command_start(function)]
    return out


def command_start(function: Function) -> str:
    if function.name.startswith("clCommand"):
        return "command_begin_recording(&command, &call, $command_buffer, $command_queue);"
    waits, blocking = function.marked("waits"), function.marked("blocking")
    queue = (function.lines("queue") or ["$command_queue"])[0]
    return (f"command_begin(&command, &call, {queue}, {blocking.name if blocking else 'false'}, "
            + (f"{waits.marks['count']}, {waits.name}, " if waits else "0, NULL, ")
            + ("event);" if function.has("event") else "NULL);"))


def plain_call(function: Function, present: list[Parameter]) -> str:
    replaced = {"errcode_ret": "&call.status"}
    if function.name.startswith("clEnqueue"):
        replaced |= {"num_events_in_wait_list": "command.wait_count", "event": "command.event",
                     "event_wait_list": "command.wait_list"}
    return f"DRIVER({', '.join(replaced.get(p.name, p.name) for p in present)})"


def block(condition: str, statements: list[str]) -> list[str]:
    if not statements:
        return []
    return [f"if ({condition}) {{"] + [f"    {line}" for line in statements] + ["}"]


def forwarding(function: Function, present: list[Parameter],
               steps: dict[str, list[str]]) -> list[str]:
    target = {"cl_int": "call.status = ", "void": ""}.get(function.returns, "result = ")
    forward = plain_call(function, present)
    if function.lines("forward"):
        forward = f"UNLIKELY(call.skips_steps) ? {forward} : {function.lines('forward')[0]}"
    out = block("!call.skips_steps", steps["prepare"]) + [f"{target}{forward};"]
    if function.can_fail and function.returns != "cl_int" and not function.has("errcode_ret"):
        out.append("call.status = result ? CL_SUCCESS : STATUS_RETURNED_NULL;")
    return out + block("!call.skips_steps", steps["after"])


def word(parameter: Parameter) -> str:
    """The parameter's bits, for the logs."""
    is_callback = parameter.type.endswith(("_callback", "_destructor", "native_kernel"))
    is_address = parameter.is_pointer or parameter.base in HANDLES or is_callback
    return f"({'uintptr_t' if is_address else 'uint64_t'}){parameter.name}"


def body(function: Function, present: list[Parameter], in_table: bool) -> list[str]:
    first, last = implied_steps(function)
    steps = {kind: [f"{text};" for name, text in first + function.steps + last if name == kind]
             for kind in ("local", "check", "prepare", "after", "record", "explain", "injected")}
    has_result = function.returns not in ("cl_int", "void")
    enqueues = function.name.startswith("clEnqueue")

    out = ["struct call call;", f"CALL_BEGIN(&call, API_{function.name});"]
    out += [f"{p.declaration} = NULL;" for p in function.parameters if p not in present]
    out += lookups(function, present) + steps["local"]
    if not in_table:
        pointer = declare(function.returns, "(CL_API_CALL *entry)")
        out.append(f"{pointer}({parameter_list(present)}) = extension_entry(&call);")
    if has_result:
        out.append(f"{declare(function.returns, 'result')} = NULL;")
    out += block("!call.skips_steps", steps["check"])
    out += ["command_prepare(&command);"] if enqueues else []
    out += block("call_goes_on(&call)", forwarding(function, present, steps))
    out += block("call_succeeded(&call)", steps["record"])
    out += block("call_is_unexplained(&call)", steps["explain"])
    out += block("UNLIKELY(call.injected) && !call.skips_steps", steps["injected"])
    out += ["command_finish(&command);"] if function.is_command else []

    values = [word(p) if p in present else "0" for p in logged(function)]
    values.append("(uintptr_t)result" if has_result else "0")
    out += block("call_needs_conclusion(&call)",
                 [f"call_conclude(&call, (const uint64_t[]){{{', '.join(values)}}});"])
    out.append("call_end(&call);")
    if function.has("errcode_ret"):
        out += block("errcode_ret", ["*errcode_ret = call.status;"])
    if function.returns != "void":
        out.append("return result;" if has_result else "return call.status;")
    callee = f"driver.{function.name}" if in_table else "entry"
    return [re.sub(r"\$(\w+)", r"\1_shadow", line).replace("DRIVER(", f"{callee}(") for line in out]


def definition(function: Function, name: str, present: list[Parameter], lines: list[str]) -> str:
    head = f"static {function.returns} CL_API_CALL {name}({parameter_list(present)})"
    if function.lines("hot") and name.startswith("wrap_"):
        head = f"HOT {head}"
    return "\n".join([head, "{"] + [f"    {line}" for line in lines] + ["}", ""])


def absent_body(function: Function) -> list[str]:
    out = [f"(void){p.name};" for p in function.parameters if p.name != "errcode_ret"]
    if function.has("errcode_ret"):
        out += block("errcode_ret", ["*errcode_ret = CL_INVALID_OPERATION;"])
    endings: dict[str, list[str]] = {"cl_int": ["return CL_INVALID_OPERATION;"], "void": []}
    return out + endings.get(function.returns, ["return NULL;"])


def source(api: Api) -> str:
    out = ['#include "layer/api/wrappers.h"', "", '#include "layer/api/hooks.h"', ""]
    addresses = []
    for function in api.functions:
        name, parameters = function.name, function.parameters
        in_table = name in api.slots
        out.append(definition(function, f"wrap_{name}", parameters,
                              body(function, parameters, in_table)))
        early = "NULL"
        if function.marked("late"):
            present = [p for p in parameters if "late" not in p.marks]
            early = f"(void *)wrap_early_{name}"
            out.append(definition(function, f"wrap_early_{name}", present,
                                  body(function, present, in_table)))
        if in_table:
            out.append(definition(function, f"absent_{name}", parameters, absent_body(function)))
        addresses.append(f"    [API_{name}] = {{(void *)wrap_{name}, {early}, "
                         f"{str(in_table).lower()}}},")
    for table, prefix in (("wrapper_dispatch", "wrap"), ("absent_dispatch", "absent")):
        out.append(f"const struct dispatch {table} = {{")
        out += [f"    .{name} = {prefix}_{name}," for name in api.slots if name != "-"] + ["};", ""]
    out += ["const struct wrapper wrappers[API_COUNT] = {", *addresses, "};", ""]
    return "\n".join(out)
