#include "layer/checks/queries.h"

#include "layer/base/driver.h"
#include "layer/base/region.h"
#include "layer/checks/handles.h"
#include "layer/checks/portability.h"
#include "layer/checks/programs.h"
#include "layer/state/devices.h"
#include "os/probes.h"
#include "os/sanitizers.h"

#include <stdlib.h>

void check_scalar_query(struct call *call, cl_uint name, size_t size, const size_t *size_ret,
                        size_t needed)
{
    const struct constant *query = constant_with_value(name);
    struct report *report = NULL;
    /* A program that asks for the size first is right, even where the driver is not. */
    if (query->function != call->function || size == needed)
        return;
    call->topic = name;
    if (size < query->size)
        report = violation(call, RULE_QUERY_SIZE, CL_INVALID_VALUE,
                           "%s is a %s (%u bytes), but param_value_size is %zu", query->name,
                           query->type, query->size, size);
    /* Anything larger, or with its size returned, is a buffer for all kinds of answers. */
    else if (size == 2 * (size_t)query->size && size <= sizeof(cl_ulong) && !size_ret)
        report = hazard(call, RULE_QUERY_SIZE, LEVEL_WARNING,
                        "%s is a %s (%u bytes), but param_value_size is %zu, so half of the "
                        "variable keeps its old bytes",
                        query->name, query->type, query->size, size);
    report_help(report_subject(report, query->name), "read it into a %s", query->type);
}

/* Vendors have blocks above the core's, and a later version may fill the core's gaps. */
static bool may_be_known_elsewhere(const struct call *call, cl_uint name,
                                   const struct constant *query)
{
    if (query)
        return query->function == call->function || !functions[call->function].version;
    return name >= FIRST_CONSTANT && name < 0x80000000U;
}

void explain_query(struct call *call, cl_uint name, size_t size, const void *value, cl_int sized,
                   size_t needed)
{
    const struct constant *query = constant_with_value(name);
    struct label named = named_label(FORM_ENUM, name);
    struct report *report = NULL;
    call->topic = name;
    if (call->explained)
        return;
    if (call->status == CL_INVALID_VALUE && sized == CL_SUCCESS && value && size < needed) {
        report = explanation(call, RULE_QUERY_SIZE, LEVEL_ERROR,
                             "%s needs %zu bytes, but param_value_size is %zu", named.text, needed,
                             size);
        report_help(report,
                    "ask for the size first, with param_value NULL and param_value_size_ret");
    } else if (call->status == CL_INVALID_VALUE && !may_be_known_elsewhere(call, name, query)) {
        report = explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                             "param_name is %s, which is no query of %s", named.text,
                             functions[call->function].name);
        if (query && query->function)
            report_help(report, "ask it of %s", functions[query->function].name);
    } else if (name == CL_QUEUE_SIZE && call->status == CL_INVALID_COMMAND_QUEUE) {
        explanation(call, RULE_API_FAILED, LEVEL_INFO,
                    "only a queue with CL_QUEUE_ON_DEVICE has a CL_QUEUE_SIZE");
    } else if (call->status == CL_INVALID_VALUE ||
               call->status == CL_KERNEL_ARG_INFO_NOT_AVAILABLE ||
               (call->status == CL_INVALID_OPERATION && !query)) {
        explanation(call, RULE_API_FAILED, LEVEL_INFO, "the driver has no answer to %s",
                    named.text);
    }
    report_subject(report, named.text);
}

static void check_binary_pointers(struct call *call, const struct program *program, size_t size,
                                  void *const *pointers)
{
    size_t bytes;
    size_t *sizes = driver_program_block(HANDLE(program), CL_PROGRAM_BINARY_SIZES, &bytes);
    for (size_t i = 0; i < smaller(bytes / sizeof *sizes, size / sizeof *pointers); i++) {
        void *pointer = argument_handle(sizeof pointer, &pointers[i]);
        if (pointer && sizes[i] &&
            (!os_is_mapped(pointer, sizes[i]) || sanitizer_first_poisoned(pointer, sizes[i])))
            report_help(refusal(call, RULE_QUERY_SIZE, CL_INVALID_VALUE,
                                "for CL_PROGRAM_BINARIES, param_value[%zu] is %p, which does not "
                                "point to %zu bytes of memory",
                                i, pointer, sizes[i]),
                        "param_value is an array of pointers, one for each device, to blocks of "
                        "CL_PROGRAM_BINARY_SIZES that you allocate");
    }
    free(sizes);
}

void check_program_query(struct call *call, const struct program *program, cl_uint name,
                         size_t size, const void *value)
{
    if (name == CL_PROGRAM_BINARIES && value && program->executable | program->compiled)
        check_binary_pointers(call, program, size, value);
    else if (name == CL_PROGRAM_NUM_KERNELS || name == CL_PROGRAM_KERNEL_NAMES)
        check_executable(call, program, NULL);
}

void check_kernel_device_query(struct call *call, const struct kernel *kernel,
                               const struct device *device, cl_uint name)
{
    const struct program *program = kernel_program(kernel);
    uint64_t devices = program->executable;
    if (device)
        check_device_in_context(call, kernel->object.context, device, "device");
    else if (devices & (devices - 1))
        violation(call, RULE_API_PARAMETER, CL_INVALID_DEVICE,
                  "device is NULL, but kernel '%s' is built for several devices", kernel->name);
    device = device ? device : kernel->object.context->devices[0];
    if (name == CL_KERNEL_GLOBAL_WORK_SIZE && program->origin != FROM_BUILT_INS &&
        !(device->facts.type & CL_DEVICE_TYPE_CUSTOM))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "CL_KERNEL_GLOBAL_WORK_SIZE is only for built-in kernels and custom devices, "
                  "and '%s' is an ordinary kernel",
                  kernel->name);
}

void check_sub_group_query(struct call *call, const struct kernel *kernel, cl_uint name,
                           size_t input_size, const void *input)
{
    bool takes_range = name == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE ||
                       name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE;
    size_t most = (takes_range ? 3 : 1) * sizeof(size_t);
    check_feature(call, kernel->object.context->features, FEATURE_SUB_GROUPS, RULE_API_PARAMETER,
                  CL_INVALID_OPERATION);
    if ((takes_range || name == CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT) &&
        (!input || !input_size || input_size % sizeof(size_t) || input_size > most))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "%s needs %s in input_value, but that is %sNULL and input_value_size is %zu",
                  NAMED(FORM_ENUM, name), takes_range ? "one to three size_t" : "one size_t",
                  input ? "not " : "", input_size);
}
