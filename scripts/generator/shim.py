"""Writes the shim's exported functions, and the symbol versions that loaders give them."""
from .description import Api, Function
from .tables import parameter_list
from .wrappers import absent_body, definition

# An extension's function has the version of the OpenCL that it came with; any not here, 1.0.
EXTENSION_VERSIONS = {
    "clCreateSubDevicesEXT": "1.1", "clRetainDeviceEXT": "1.1", "clReleaseDeviceEXT": "1.1",
    "clCreateEventFromGLsyncKHR": "1.1", "clCreateFromGLTexture": "1.2",
    "clGetKernelSubGroupInfoKHR": "2.0",
}


def exported(api: Api) -> list[Function]:
    return [function for function in api.functions if function.name in api.slots]


def symbol_version(function: Function) -> str:
    if function.version == "ext":
        return EXTENSION_VERSIONS.get(function.name, "1.0")
    return function.version


def forwarding(function: Function) -> list[str]:
    name, parameters = function.name, function.parameters
    arguments = ", ".join(p.name for p in parameters)
    give = "" if function.returns == "void" else "return "
    late = [f"__typeof__(top.{name}) fetched = real_functions[SLOT({name})];",
            "if (fetched) {", f"    {give}fetched({arguments});",
            *([] if give else ["    return;"]), "}"]
    call = f"top.{name}({arguments})"
    if name.startswith("clGetExtensionFunctionAddress"):
        call = f"own_function_for({parameters[-1].name}, {call})"
    return [definition(function, f"unexported_{name}", parameters, late + absent_body(function)),
            f"EXPORTED {function.returns} CL_API_CALL {name}({parameter_list(parameters)})",
            "{", f"    prepare_slot(SLOT({name}));", f"    {give}{call};", "}", ""]


def source(api: Api) -> str:
    out = ['#include "shim/slots.h"', "",
           "/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): cl.h's vary */"]
    for function in exported(api):
        out += forwarding(function)
    out.append("/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */")
    out.append("const struct slot slots[SLOT_COUNT] = {")
    out += [f'    [SLOT({f.name})] = {{"{f.name}", (void *){f.name}, (void *)unexported_{f.name}}},'
            for f in exported(api)]
    return "\n".join(out + ["};", ""])


def version_script(api: Api) -> str:
    out = ["CLDIAG_PRIVATE { global: cldiag_shim; local: *; };"]
    earlier = ""
    for version in sorted({symbol_version(function) for function in exported(api)}):
        names = sorted(f.name for f in exported(api) if symbol_version(f) == version)
        out += [f"OPENCL_{version} {{", *(f"    {name};" for name in names), f"}}{earlier};"]
        earlier = f" OPENCL_{version}"
    return "\n".join(out + [""])
