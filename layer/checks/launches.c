#include "layer/checks/launches.h"

#include "layer/checks/dimensions.h"
#include "layer/checks/handles.h"
#include "layer/checks/portability.h"
#include "layer/checks/programs.h"
#include "layer/checks/transfers.h"
#include "layer/state/devices.h"

#include <inttypes.h>

static const size_t one = 1;
const struct range task_range = {1, NULL, &one, &one};

/* Two ints read as one size_t give a value like 8 * 2^32 + 8. */
static void help_with_ints(struct report *report, const char *name, uint64_t size)
{
    if (size >> 32 && size >> 32 < INT32_MAX)
        report_help(report,
                    "%" PRIu64 " is the two ints %" PRIu64 " and %" PRIu64
                    " read as one: %s must be an array of size_t",
                    size, size & UINT32_MAX, size >> 32, name);
}

/* Returns the number of work-items, or 0 if the range is empty or invalid. */
static size_t check_range(struct call *call, const struct kernel *kernel,
                          const struct device *device, const struct range *range)
{
    cl_uint most = device->facts.dimensions;
    uint64_t largest = device->facts.address_bits == 32 ? UINT32_MAX : SIZE_MAX;
    bool may_be_empty =
        !driver_is_before(device, 21) && call->function != API_clGetKernelSuggestedLocalWorkSize;
    if (UNLIKELY(!range->dimensions || range->dimensions > (most ? most : 3))) {
        if (most || !range->dimensions)
            report_help(violation(call, RULE_LAUNCH_RANGE, CL_INVALID_WORK_DIMENSION,
                                  "work_dim is %u for kernel '%s', but must be from 1 to "
                                  "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, %u",
                                  range->dimensions, kernel->name, most),
                        "fold further dimensions into one, and take them apart in the kernel");
        return 0;
    }
    if (UNLIKELY(!range->global)) {
        if (!may_be_empty)
            violation(call, RULE_LAUNCH_RANGE, CL_INVALID_GLOBAL_WORK_SIZE,
                      "global_work_size is NULL for kernel '%s'", kernel->name);
        return 0;
    }
    size_t items = 1;
    for (cl_uint i = 0; i < range->dimensions; i++) {
        size_t size = range->global[i], offset = range->offset ? range->offset[i] : 0;
        items = multiply_sizes(items, size);
        if (LIKELY(size && size <= largest && offset <= largest - size))
            continue;
        if (!size && !may_be_empty)
            violation(call, RULE_LAUNCH_RANGE, CL_INVALID_GLOBAL_WORK_SIZE,
                      "global_work_size[%u] is 0 for kernel '%s', which is legal only for a launch "
                      "from OpenCL 2.1 on",
                      i, kernel->name);
        else if (size > largest)
            help_with_ints(violation(call, RULE_LAUNCH_RANGE, CL_INVALID_GLOBAL_WORK_SIZE,
                                     "global_work_size[%u] is %zu for kernel '%s', too much for "
                                     "CL_DEVICE_ADDRESS_BITS of %u",
                                     i, size, kernel->name, device->facts.address_bits),
                           "global_work_size", size);
        else if (size)
            report_urgent(
                violation(call, RULE_LAUNCH_RANGE, CL_INVALID_GLOBAL_OFFSET,
                          "global_work_offset[%u] + global_work_size[%u] is %zu + %zu for "
                          "kernel '%s', which overflows the device's size_t",
                          i, i, offset, size, kernel->name));
    }
    return call->invalid ? 0 : items;
}

RARE static void check_huge_range(struct call *call, const struct kernel *kernel,
                                  const struct range *range, size_t items)
{
    for (cl_uint i = 0; i < range->dimensions && !call->invalid; i++) {
        uint64_t size = range->global[i], low = size & UINT32_MAX, high = size >> 32;
        /* A real range this large is a round number, and no device finishes 2^48 items. */
        bool looks_like_ints = high && low && low <= 1 << 24 && range->dimensions > 1;
        if (looks_like_ints || (high && (uint64_t)items >> 48)) {
            struct report *report = hazard(call, RULE_LAUNCH_RANGE, LEVEL_WARNING,
                                           "global_work_size[%u] is %" PRIu64 " for kernel '%s'", i,
                                           size, kernel->name);
            if (high >= INT32_MAX)
                report_help(report, "that is a negative number turned into a size_t");
            help_with_ints(report, "global_work_size", size);
            return;
        }
    }
}

/* The first dimension that the local size does not divide, or -1. */
static int ragged_dimension(const struct range *range, const size_t *local)
{
    for (cl_uint i = 0; i < range->dimensions; i++)
        if (local[i] && range->global[i] % local[i])
            return (int)i;
    return -1;
}

RARE static void report_ragged(struct call *call, const struct kernel *kernel,
                               const struct range *range, const size_t *local, int i)
{
    size_t global = range->global[i];
    report_help(
        violation(call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_WORK_GROUP_SIZE,
                  "global_work_size[%d] is %zu for kernel '%s', not a multiple of %s[%d], %zu", i,
                  global, kernel->name,
                  local == range->local ? "local_work_size" : "reqd_work_group_size", i, local[i]),
        "round it up to %zu and let the kernel skip the extra items, or pass NULL for "
        "local_work_size",
        add_sizes(global, local[i] - global % local[i]));
}

static size_t group_size(const struct range *range)
{
    size_t size = 1;
    for (cl_uint i = 0; i < range->dimensions; i++)
        size = multiply_sizes(size, range->local[i]);
    return size;
}

/* AMD runs larger groups than its device's limit, for a kernel whose attributes ask for them. */
static enum limit group_limit(const struct device *device, const struct kernel_limits *limits)
{
    uint64_t higher = device_limit(device, LIMIT_REQUIRED_WORK_GROUP_SIZE);
    bool asks = limits->required[0] ||
                (limits->work_group_size > device_limit(device, LIMIT_MAX_WORK_GROUP_SIZE) &&
                 limits->work_group_size <= higher);
    return higher && asks ? LIMIT_REQUIRED_WORK_GROUP_SIZE : LIMIT_MAX_WORK_GROUP_SIZE;
}

RARE static void report_too_wide(struct call *call, const struct kernel *kernel,
                                 const struct device *device, const struct range *range,
                                 enum limit limit)
{
    size_t size = group_size(range);
    uint64_t most = device_limit(device, limit);
    struct report *report = NULL;
    if (!size)
        report = report_help(report_urgent(violation(
                                 call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_WORK_GROUP_SIZE,
                                 "local_work_size is %s for kernel '%s', which has no work-items",
                                 SIZES(range->local, range->dimensions), kernel->name)),
                             "pass NULL to let the driver choose");
    else if (most && size > most)
        report = violation(call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_WORK_GROUP_SIZE,
                           "local_work_size is %s for kernel '%s', %zu work-items in all, but "
                           "%s is %" PRIu64,
                           SIZES(range->local, range->dimensions), kernel->name, size,
                           limit_names[limit], most);
    for (cl_uint i = 0; i < range->dimensions && i < 3 && !call->invalid; i++) {
        most = device_limit(device, LIMIT_MAX_WORK_ITEM_SIZE_0 + i);
        if (most && range->local[i] > most)
            report = violation(call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_WORK_ITEM_SIZE,
                               "local_work_size[%u] is %zu for kernel '%s', but %s is %" PRIu64, i,
                               range->local[i], kernel->name,
                               limit_names[LIMIT_MAX_WORK_ITEM_SIZE_0 + i], most);
    }
    help_with_ints(report, "local_work_size", range->local[0]);
}

static void check_required_size(struct call *call, const struct kernel *kernel,
                                const struct range *range, const size_t *required)
{
    for (cl_uint i = 0; i < 3; i++)
        if (required[i] != (i < range->dimensions ? range->local[i] : 1))
            violation(
                call, RULE_LAUNCH_WORK_GROUP, CL_INVALID_WORK_GROUP_SIZE,
                "local_work_size is %s, but kernel '%s' has reqd_work_group_size(%zu, %zu, %zu)",
                SIZES(range->local, range->dimensions), kernel->name, required[0], required[1],
                required[2]);
}

static void check_work_group(struct call *call, const struct kernel *kernel,
                             const struct device *device, const struct range *range,
                             const struct kernel_limits *limits)
{
    size_t size = 1;
    bool may_be_too_wide = false, is_ragged = false;
    for (cl_uint i = 0; i < range->dimensions; i++) {
        size_t local = range->local[i];
        size = multiply_sizes(size, local);
        may_be_too_wide |=
            !local || (i < 3 && local > device_limit(device, LIMIT_MAX_WORK_ITEM_SIZE_0 + i));
        is_ragged |= local && range->global[i] % local;
    }
    if (UNLIKELY(may_be_too_wide || size > device_limit(device, LIMIT_MAX_WORK_GROUP_SIZE)))
        report_too_wide(call, kernel, device, range, group_limit(device, limits));
    if (UNLIKELY(limits->required[0]))
        check_required_size(call, kernel, range, limits->required);
    if (LIKELY(!is_ragged))
        return;
    /* A vendor's option may allow it. If the driver says no, explain_launch tells why. */
    const struct build *build = kernel->signature->build;
    if ((build->needs_uniform_groups ||
         !(device->facts.profile.features & FEATURE_NON_UNIFORM_GROUPS)) &&
        options_are_standard(build->options))
        report_ragged(call, kernel, range, range->local, ragged_dimension(range, range->local));
    else if (checks_portability())
        portable_feature(call, FEATURE_NON_UNIFORM_GROUPS);
}

/* Drivers add a little of their own to a kernel's local arrays. */
static size_t own_local_bytes(const struct device *device, const struct kernel_limits *limits)
{
    size_t bytes =
        (size_t)(device->facts.quirks & QUIRK_DOUBLES_LOCAL_SIZE ? limits->local_bytes / 2
                                                                 : limits->local_bytes);
    return bytes - bytes % 16;
}

static void check_demand(struct call *call, const struct kernel *kernel,
                         const struct device *device, enum limit limit, size_t amount,
                         const char *what, const char *help)
{
    struct text quantity = {0};
    if (!amount || call->invalid ||
        (!checks_portability() && amount <= device_limit(device, limit)))
        return;
    text_format(&quantity, "%s of kernel '%s'", what, kernel->name);
    /* A CPU driver takes such a launch, and then overruns its stack on another thread. */
    if (device_limit(device, limit) && amount > device_limit(device, limit))
        report_help(
            report_urgent(violation(call, RULE_LAUNCH_RESOURCES, CL_OUT_OF_RESOURCES,
                                    "%s is %zu, but %s is %" PRIu64, text_string(&quantity), amount,
                                    limit_names[limit], device_limit(device, limit))),
            "%s", help);
    else
        portable_limit(call, limit, amount, text_string(&quantity));
    text_free(&quantity);
}

OUT_OF_LINE static void check_resources(struct call *call, const struct kernel *kernel,
                                        const struct device *device,
                                        const struct kernel_limits *limits,
                                        const struct demands *demands)
{
    check_demand(call, kernel, device, LIMIT_LOCAL_MEM_SIZE,
                 add_sizes(demands->local_bytes, own_local_bytes(device, limits)),
                 "the local memory in bytes",
                 "local memory is per work-group: size it by the local size, and count the "
                 "kernel's own local arrays");
    if (demands->largest_constant > device_limit(device, LIMIT_MAX_CONSTANT_BUFFER_SIZE) ||
        (checks_portability() && demands->largest_constant)) {
        const char *name = kernel->signature->parameters[demands->largest_constant_index].name;
        struct text what = {0};
        text_format(&what, "the size in bytes of constant argument %u '%s'",
                    demands->largest_constant_index, name ? name : "");
        check_demand(call, kernel, device, LIMIT_MAX_CONSTANT_BUFFER_SIZE,
                     demands->largest_constant, text_string(&what), "declare it `global const`");
        text_free(&what);
    }
    check_demand(call, kernel, device, LIMIT_MAX_CONSTANT_ARGS, demands->constants,
                 "the number of constant arguments", "declare some `global const`");
    check_demand(call, kernel, device, LIMIT_MAX_READ_IMAGE_ARGS, demands->read_images,
                 "the number of read_only images", "use an image array");
    check_demand(call, kernel, device, LIMIT_MAX_WRITE_IMAGE_ARGS, demands->write_images,
                 "the number of write_only images", "use an image array");
    check_demand(call, kernel, device, LIMIT_MAX_SAMPLERS, demands->samplers,
                 "the number of samplers", "share samplers between images");
}

RARE static void check_portable_group(struct call *call, const struct kernel *kernel,
                                      const struct range *range, const size_t *required)
{
    struct range chosen = range->local ? *range : (struct range){3, NULL, NULL, required};
    struct text what = {0};
    text_format(&what, "the work-group size of kernel '%s' (%s)", kernel->name,
                SIZES(chosen.local, chosen.dimensions));
    portable_work_group(call, group_size(&chosen), required[0], text_string(&what));
    for (cl_uint i = 0; i < chosen.dimensions && i < 3; i++) {
        what.length = 0;
        text_format(&what, "local_work_size[%u] of kernel '%s'", i, kernel->name);
        portable_limit(call, LIMIT_MAX_WORK_ITEM_SIZE_0 + i, chosen.local[i], text_string(&what));
    }
    size_t parameter_bytes = 0;
    for (cl_uint i = 0; i < kernel->argument_count; i++)
        parameter_bytes += larger(kernel->signature->parameters[i].size,
                                  kernel->signature->parameters[i].read.size);
    what.length = 0;
    text_format(&what, "the size in bytes of the arguments of kernel '%s'", kernel->name);
    portable_limit(call, LIMIT_MAX_PARAMETER_SIZE, parameter_bytes, text_string(&what));
    text_free(&what);
}

static const struct kernel_limits *check_device(struct call *call, const struct queue *queue,
                                                const struct kernel *kernel)
{
    static const struct kernel_limits unknown;
    const struct program *program = kernel_program(kernel);
    const struct context *context = kernel->object.context;
    check_same_context(call, "kernel", kernel, queue);
    int index = LIKELY(context->devices[0] == queue->device)
                    ? 0
                    : context_device_index(context, queue->device);
    if (index < 0)
        return &unknown;
    if (LIKELY(LOAD(program->executable) & device_bit((size_t)index)))
        return &kernel->signature->limits[index];
    /* What is built for a device serves its sub-devices, and drivers don't tell those apart. */
    uint64_t related = LOAD(program->executable) & context_family_bits(context, queue->device);
    if (related)
        index = __builtin_ctzll(related);
    else
        report_help(
            report_object(refusal(call, RULE_BUILD_MISSING, CL_INVALID_PROGRAM_EXECUTABLE,
                                  "kernel '%s' is launched on %s, for which %s is not built",
                                  kernel->name, device_title(queue->device), NAME(program)),
                          program),
            "add that device to the list of clBuildProgram");
    return &kernel->signature->limits[index];
}

/* One pass that most launches need no more than. A limit that is unknown fails it. */
static bool range_is_plain(const struct device *device, const struct range *range,
                           const struct kernel_limits *limits)
{
    uint64_t items = 1, group = 1;
    if (range->dimensions - 1 >= smaller(device->facts.dimensions, 3) || !range->global ||
        range->offset || limits->required[0])
        return false;
    for (cl_uint i = 0; i < range->dimensions; i++) {
        uint64_t global = range->global[i], local = range->local ? range->local[i] : 1;
        items *= global;
        group *= local;
        if (global - 1 >= UINT32_MAX || items > UINT32_MAX ||
            local - 1 >= device_limit(device, LIMIT_MAX_WORK_ITEM_SIZE_0 + i) || global % local)
            return false;
    }
    return group <= device_limit(device, LIMIT_MAX_WORK_GROUP_SIZE);
}

OUT_OF_LINE static void check_shape(struct command *command, const struct kernel_limits *limits)
{
    const struct device *device = command->queue->device;
    const struct range *range = command->range;
    size_t items = check_range(command->call, command->kernel, device, range);
    if (!items)
        command->access_count = 0;
    if (items && range->local)
        check_work_group(command->call, command->kernel, device, range, limits);
    if ((uint64_t)items >> 32)
        check_huge_range(command->call, command->kernel, range, items);
    if (!items && checks_portability())
        portable_since(command->call, 21, "a launch with an empty range",
                       "skip the launch when there is no work");
    if (items && checks_portability())
        check_portable_group(command->call, command->kernel, range, limits->required);
}

void check_launch(struct command *command, struct kernel *kernel, const struct range *range)
{
    struct call *call = command->call;
    const struct device *device = command->queue->device;
    const struct kernel_limits *limits = check_device(call, command->queue, kernel);
    struct demands demands = {0};
    command->kernel = kernel;
    command->range = range;
    check_launch_arguments(command, &demands);
    if (UNLIKELY(!range_is_plain(device, range, limits) || options.examines_ranges))
        check_shape(command, limits);
    if (UNLIKELY(demands.are_any || limits->local_bytes))
        check_resources(call, kernel, device, limits, &demands);
    if (UNLIKELY(rule_is_on(RULE_LAUNCH_DIMENSIONS)))
        check_dimensions(command);
}

void explain_launch(struct command *command)
{
    struct call *call = command->call;
    const struct kernel *kernel = command->kernel;
    const struct range *range = command->range;
    const struct kernel_limits *limits = check_device(call, command->queue, kernel);
    if (call->status == CL_INVALID_GLOBAL_WORK_SIZE ||
        (call->status == CL_INVALID_VALUE && !range->global))
        explanation(call, RULE_LAUNCH_RANGE, LEVEL_ERROR,
                    "the driver rejects global_work_size %s for kernel '%s'",
                    range->global ? SIZES(range->global, smaller(range->dimensions, 3)) : "NULL",
                    kernel->name);
    if (call->invalid || !range->global || range->dimensions > 3 ||
        (call->status != CL_INVALID_WORK_GROUP_SIZE && call->status != CL_OUT_OF_RESOURCES))
        return;
    const size_t *local = range->local ? range->local : limits->required;
    if (range->local && limits->work_group_size && group_size(range) > limits->work_group_size)
        report_help(
            explanation(call, RULE_LAUNCH_WORK_GROUP, LEVEL_ERROR,
                        "local_work_size is %s for kernel '%s', %zu work-items in all, but its "
                        "CL_KERNEL_WORK_GROUP_SIZE is %zu",
                        SIZES(local, range->dimensions), kernel->name, group_size(range),
                        limits->work_group_size),
            "ask clGetKernelWorkGroupInfo, whose answer may be below the device's limit");
    else if (call->status == CL_INVALID_WORK_GROUP_SIZE && ragged_dimension(range, local) >= 0)
        report_ragged(call, kernel, range, local, ragged_dimension(range, local));
    else if (call->status == CL_INVALID_WORK_GROUP_SIZE && !range->local && limits->required[0])
        explanation(call, RULE_LAUNCH_WORK_GROUP, LEVEL_ERROR,
                    "local_work_size is NULL, but kernel '%s' has reqd_work_group_size(%zu, %zu, "
                    "%zu), which this driver "
                    "wants to be passed",
                    kernel->name, local[0], local[1], local[2]);
}

void check_suggestion(struct call *call, const struct queue *queue, const struct kernel *kernel,
                      cl_uint dimensions, const size_t *offset, const size_t *global)
{
    check_device(call, queue, kernel);
    report_unset_arguments(call, kernel);
    if (!global)
        violation(call, RULE_LAUNCH_RANGE, CL_INVALID_GLOBAL_WORK_SIZE,
                  "global_work_size is NULL for kernel '%s'", kernel->name);
    check_range(call, kernel, queue->device, &(struct range){dimensions, offset, global, NULL});
}

void check_native_kernel(struct command *command, const void *args, size_t args_size, cl_uint count,
                         const cl_mem *buffers, const void *const *places)
{
    struct call *call = command->call;
    command->reaches_anywhere = true;
    check_feature(call, command->queue->device->facts.profile.features, FEATURE_NATIVE_KERNELS,
                  RULE_API_PARAMETER, CL_INVALID_OPERATION);
    if (!args != !args_size || (!args && count))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "args is %sNULL, but cb_args is %zu and num_mem_objects %u", args ? "not " : "",
                  args_size, count);
    if (!places != !count)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_mem_objects is %u, but args_mem_loc is %sNULL", count, places ? "not " : "");
    check_memory_list(command, "mem_list", count, buffers);
    for (cl_uint i = 0; i < count && (i || command_reserve(command, count)); i++) {
        struct memory *buffer = object_existing(buffers[i], OBJECT_MEMORY);
        require_kind(call, ELEMENT("mem_list", i), buffer, NOUN_BUFFER);
        if (buffer)
            command_access(command, buffer, USE_MAYBE_WRITE | USE_SHARED,
                           region_range(buffer->origin, buffer->size), NULL);
    }
}
