#include "layer/checks/programs.h"

#include "common/lines.h"
#include "common/spelling.h"
#include "layer/base/driver.h"
#include "layer/checks/handles.h"
#include "layer/checks/portability.h"
#include "layer/checks/probes.h"
#include "layer/state/devices.h"

#include <stdlib.h>

void check_source_strings(struct call *call, cl_uint count, const char *const *strings)
{
    for (cl_uint i = 0; i < count && !call->skips_steps; i++)
        require_pointer(call, strings[i] ? "" : ELEMENT("strings", i), strings[i] != NULL);
}

void check_il(struct call *call, const struct context *context, size_t length)
{
    check_feature(call, context->features, FEATURE_IL, RULE_API_PARAMETER, CL_INVALID_OPERATION);
    if (!length)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "length is 0");
}

void explain_il(struct call *call, const void *il, size_t length)
{
    if (call->status != CL_INVALID_VALUE && call->status != CL_INVALID_BINARY)
        return;
    bool is_spirv =
        length >= 4 && (!memcmp(il, "\x03\x02\x23\x07", 4) || !memcmp(il, "\x07\x23\x02\x03", 4));
    report_help(explanation(call, RULE_BUILD_BINARY, LEVEL_ERROR,
                            "the driver rejects the %zu bytes at il, which %s", length,
                            is_spirv ? "start like SPIR-V" : "do not start like SPIR-V"),
                "length is in bytes, and the module's version must be among CL_DEVICE_IL_VERSION");
}

void check_binaries(struct call *call, const struct context *context, cl_uint count,
                    const cl_device_id *devices, const size_t *lengths,
                    const unsigned char *const *binaries)
{
    check_device_list(call, context, count, devices);
    for (cl_uint i = 0; i < count; i++) {
        /* Forwarded, since the driver also fills in binary_status. */
        if (!binaries[i] || !lengths[i])
            report_urgent(violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                                    binaries[i] ? "lengths[%u] is 0" : "binaries[%u] is NULL", i));
    }
}

void explain_binaries(struct call *call, cl_uint count, const cl_device_id *devices,
                      const size_t *lengths, const cl_int *statuses)
{
    cl_uint bad = 0;
    while (statuses && bad + 1 < count && statuses[bad] == CL_SUCCESS)
        bad++;
    if (call->status != CL_INVALID_BINARY)
        return;
    struct report *report =
        explanation(call, RULE_BUILD_BINARY, LEVEL_ERROR,
                    "the driver rejects binaries[%u], of %zu bytes", bad, lengths[bad]);
    report_help(report_object(report, object_existing(devices[bad], OBJECT_DEVICE)),
                "a binary suits only the device and driver version that made it: put both in the "
                "cache's key, "
                "check that the file is whole, and fall back to the source");
}

void explain_built_in_kernels(struct call *call, const struct device *device, const char *names)
{
    char *offered = call->status == CL_INVALID_VALUE
                        ? driver_device_block(HANDLE(device), CL_DEVICE_BUILT_IN_KERNELS, NULL)
                        : NULL;
    if (offered)
        explanation(call, RULE_BUILD_KERNEL_NAME, LEVEL_ERROR,
                    "kernel_names is '%s', but CL_DEVICE_BUILT_IN_KERNELS is '%s'", names, offered);
    free(offered);
}

void check_specialization(struct call *call, const struct program *program)
{
    if (program->origin != FROM_IL)
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_PROGRAM,
                                "%s was not made from IL, so it has no specialization constants",
                                NAME(program)),
                      program);
}

void explain_specialization(struct call *call, cl_uint id, size_t size)
{
    if (call->status == CL_INVALID_SPEC_ID)
        explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                    "spec_id is %u, but the module has no such constant", id);
    else if (call->status == CL_INVALID_VALUE)
        explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                    "spec_size is %zu, which is not the size of constant %u", size, id);
}

static void check_unused(struct call *call, const struct program *program)
{
    struct text names = {0};
    int count = 0;
    lock_take(LOCK_PROGRAMS);
    for (const struct build *build = program->build; build; build = build->older) {
        for (const struct signature *signature = build->signatures; signature;
             signature = signature->next) {
            if (signature->kernel_count && names.length < 400)
                text_format(&names, "%s'%s'", names.length ? ", " : "", signature->name);
            count += signature->kernel_count;
        }
    }
    lock_drop(LOCK_PROGRAMS);
    if (count)
        report_help(
            report_object(violation(call, RULE_BUILD_IN_USE, CL_INVALID_OPERATION,
                                    "%s is built again while it has %d kernel%s: %s", NAME(program),
                                    count, plural((uint64_t)count), text_string(&names)),
                          program),
            "call clReleaseKernel on each first, or create a second program from the same source");
    text_free(&names);
}

void check_build(struct call *call, const struct program *program, cl_uint count,
                 const cl_device_id *devices, const char *build_options)
{
    const struct context *context = program->object.context;
    uint64_t asked = count ? context_device_bits(context, count, devices) : program->devices;
    bool compiles = program->origin == FROM_SOURCE || program->origin == FROM_IL;
    /* cl_khr_spir has its modules loaded as binaries and then compiled. */
    bool takes_binary = call->function == API_clBuildProgram || find_option(build_options, "spir");
    check_device_list(call, context, count, devices);
    if (asked & ~program->devices)
        report_object(violation(call, RULE_BUILD_MISSING, CL_INVALID_DEVICE,
                                "device_list has a device for which %s was given no binary",
                                NAME(program)),
                      program);
    if (!compiles && !(program->origin == FROM_BINARY && takes_binary))
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_OPERATION,
                                "%s has no source or IL for %s to work on", NAME(program),
                                functions[call->function].name),
                      program);
    for (size_t i = 0; compiles && i < context->device_count; i++)
        if ((asked & device_bit(i)) && !context->devices[i]->facts.has_compiler)
            violation(call, RULE_BUILD_FAILED, CL_COMPILER_NOT_AVAILABLE,
                      "CL_DEVICE_COMPILER_AVAILABLE is false for %s",
                      device_title(context->devices[i]));
    check_unused(call, program);
    check_build_options(call, context, build_options);
}

void check_headers(struct call *call, const struct program *program, cl_uint count,
                   const cl_program *headers, const char *const *names)
{
    if (names && !count)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_input_headers is 0, but header_include_names is not NULL");
    if (count && !names) {
        refusal(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                "num_input_headers is %u, but header_include_names is NULL", count);
        return;
    }
    for (cl_uint i = 0; i < count; i++) {
        const struct program *header = object_existing(headers[i], OBJECT_PROGRAM);
        if (!names[i])
            refusal(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "header_include_names[%u] is NULL",
                    i);
        if (header)
            check_same_context(call, ELEMENT("input_headers", i), header, program);
    }
}

void check_link(struct call *call, const struct context *context, cl_uint device_count,
                const cl_device_id *devices, const char *link_options, cl_uint count,
                const cl_program *inputs)
{
    check_device_list(call, context, device_count, devices);
    for (cl_uint i = 0; i < count; i++) {
        const struct program *input = object_existing(inputs[i], OBJECT_PROGRAM);
        if (!input)
            continue;
        check_same_context(call, ELEMENT("input_programs", i), input, context);
        if (!input->compiled && input->origin != FROM_BINARY)
            report_help(report_object(violation(call, RULE_BUILD_MISSING, CL_INVALID_OPERATION,
                                                "input_programs[%u] is %s, which is neither a "
                                                "compiled object nor a library",
                                                i, NAME(input)),
                                      input),
                        "it needs a successful clCompileProgram, and not clBuildProgram");
    }
    check_build_options(call, context, link_options);
}

void check_executable(struct call *call, const struct program *program, const char *kernel_name)
{
    if (program->executable || is_kernel_probe(call, kernel_name))
        return;
    const char *why = program->compiled ? "is only compiled or a library"
                      : program->build  ? "failed to build"
                                        : "has not been built";
    struct report *report =
        kernel_name
            ? violation(call, RULE_BUILD_MISSING, CL_INVALID_PROGRAM_EXECUTABLE,
                        "kernel '%s' is asked of %s, which %s", kernel_name, NAME(program), why)
            : violation(call, RULE_BUILD_MISSING, CL_INVALID_PROGRAM_EXECUTABLE,
                        "kernels are asked of %s, which %s", NAME(program), why);
    report_object(report, program);
    if (program->compiled)
        report_help(report, "take kernels from the program that clLinkProgram returns");
    else
        report_help(report,
                    program->build
                        ? "check the status of clBuildProgram"
                        : "call clBuildProgram first, also for a program made from a binary");
}

void explain_kernel_name(struct call *call, const struct program *program, const char *name)
{
    if (is_kernel_probe(call, name)) {
        explanation(call, RULE_BUILD_KERNEL_NAME, LEVEL_INFO,
                    "the wrapper asks %s for '%s', which is no kernel", NAME(program), name);
        return;
    }
    if (call->status == CL_INVALID_PROGRAM_EXECUTABLE)
        report_help(
            report_object(explanation(call, RULE_BUILD_MISSING, LEVEL_ERROR,
                                      "kernel '%s' is asked of %s, which has no executable yet",
                                      name, NAME(program)),
                          program),
            "wait for the callback of clBuildProgram, and check CL_PROGRAM_BUILD_STATUS");
    if (call->status != CL_INVALID_KERNEL_NAME)
        return;
    char *names = driver_program_block(HANDLE(program), CL_PROGRAM_KERNEL_NAMES, NULL),
         *rest = names;
    struct text list = {0};
    struct spelling spelling = {.typed = name};
    for (const char *known; (known = next_item(&rest, ";"));) {
        text_format(&list, "%s'%s'", list.length ? ", " : "", known);
        spelling_offer(&spelling, known);
    }
    call->topic = hash_string(HASH_START, name);
    struct report *report = explanation(call, RULE_BUILD_KERNEL_NAME, LEVEL_ERROR,
                                        "%s has no kernel '%s'; it has %s", NAME(program), name,
                                        !names        ? "others, which the driver won't list"
                                        : list.length ? text_string(&list)
                                                      : "none");
    report_subject(report_object(report, program), name);
    if (spelling.nearest && spelling.distance <= 1 + strlen(name) / 4)
        report_help(report, "did you mean '%s'?", spelling.nearest);
    else
        report_help(
            report,
            program->origin == FROM_BINARY
                ? "the binary may be of another source"
                : "check that the function is declared `kernel`, and is not under a false #if");
    text_free(&list);
    free(names);
}

void explain_kernel_count(struct call *call, const struct program *program, cl_uint room,
                          const cl_kernel *kernels)
{
    cl_uint count = 0;
    if (kernels && call->status == CL_INVALID_VALUE &&
        !driver.clCreateKernelsInProgram(HANDLE(program), 0, NULL, &count) && room < count)
        report_object(explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                                  "num_kernels is %u, but %s has %u kernels", room, NAME(program),
                                  count),
                      program);
}
