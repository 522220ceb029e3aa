#include "layer/checks/platforms.h"

#include "layer/base/driver.h"
#include "layer/base/host_memory.h"
#include "layer/checks/handles.h"
#include "layer/checks/portability.h"
#include "layer/checks/properties.h"
#include "layer/state/devices.h"

#include <inttypes.h>
#include <stdlib.h>

void check_version(struct call *call)
{
    const struct function_entry *function = &functions[call->function];
    const struct platform *platform = object_platform(call->objects[0]);
    /* Only a warning, since some drivers have calls ahead of the version that they claim. */
    if (platform && platform->version && function->version > platform->version)
        report_help(
            hazard(call, RULE_API_PARAMETER, LEVEL_WARNING,
                   "%s needs OpenCL %u.%u, but the platform has OpenCL %u.%u", function->name,
                   function->version / 10U, function->version % 10U, platform->version / 10,
                   platform->version % 10),
            "check CL_PLATFORM_VERSION first; a loader crashes on a call that the driver lacks");
    else if (checks_portability())
        portable_version(call);
}

void check_id_query(struct call *call, const char *name, cl_uint room, const void *ids,
                    const cl_uint *count)
{
    if (ids && !room)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_entries is 0, but %s is not NULL", name);
    if (!ids && !count)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "both %s and num_%s are NULL", name,
                  name);
}

void check_device_type(struct call *call, cl_device_type type)
{
    const cl_device_type known = CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU |
                                 CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM;
    /* Programs write CL_DEVICE_TYPE_ALL & ~CL_DEVICE_TYPE_CPU, and drivers take it. */
    if (!(type & known))
        violation(call, RULE_API_PARAMETER, CL_INVALID_DEVICE_TYPE,
                  "device_type is %" PRIu64 ", which has no CL_DEVICE_TYPE bit", (uint64_t)type);
}

void explain_timer(struct call *call)
{
    if (call->status == CL_INVALID_OPERATION)
        report_help(explanation(call, RULE_API_PARAMETER, LEVEL_ERROR,
                                "the platform does not synchronise host and device timers"),
                    "call this only where CL_PLATFORM_HOST_TIMER_RESOLUTION is not 0");
}

static bool supports_scheme(const struct device *device, cl_device_partition_property scheme)
{
    size_t size;
    cl_device_partition_property *schemes =
        driver_device_block(HANDLE(device), CL_DEVICE_PARTITION_PROPERTIES, &size);
    bool supported = !schemes;
    for (size_t i = 0; schemes && i < size / sizeof *schemes; i++)
        supported |= schemes[i] == scheme;
    free(schemes);
    return supported;
}

/* Returns how many sub-devices the list asks for. */
static size_t check_counts(struct call *call, const cl_device_partition_property *counts,
                           cl_uint units)
{
    size_t count = 0, total = 0;
    for (; counts[count] && !call->invalid; count++) {
        total = add_sizes(total, (size_t)counts[count]);
        if (total > units)
            violation(call, RULE_API_PARAMETER, CL_INVALID_DEVICE_PARTITION_COUNT,
                      "properties[%zu] is %" PRIdPTR
                      ", which takes the sum past CL_DEVICE_MAX_COMPUTE_UNITS, %u",
                      count + 1, counts[count], units);
    }
    return count;
}

void check_partition(struct call *call, const struct device *device,
                     const cl_device_partition_property *properties, cl_uint room,
                     const cl_device_id *out_devices)
{
    cl_device_partition_property scheme = properties[0];
    cl_uint units = 0;
    size_t count = 0;
    if (!scheme || !supports_scheme(device, scheme))
        violation(
            call, RULE_API_PARAMETER, CL_INVALID_VALUE,
            "properties[0] is %s, which is not among the device's CL_DEVICE_PARTITION_PROPERTIES",
            NAMED(FORM_ENUM, (uint64_t)scheme));
    if (call->invalid ||
        driver.clGetDeviceInfo(HANDLE(device), CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units,
                               NULL) ||
        !units)
        return;
    if (scheme == CL_DEVICE_PARTITION_BY_COUNTS)
        count = check_counts(call, properties + 1, units);
    else if (scheme == CL_DEVICE_PARTITION_EQUALLY &&
             (properties[1] <= 0 || (size_t)properties[1] > units))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "CL_DEVICE_PARTITION_EQUALLY asks for %" PRIdPTR
                  " compute units each, but CL_DEVICE_MAX_COMPUTE_UNITS is %u",
                  properties[1], units);
    else if (scheme == CL_DEVICE_PARTITION_EQUALLY)
        count = units / (size_t)properties[1];
    if (out_devices && room < count)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_devices is %u, but the partition makes %zu sub-devices", room, count);
}

void check_context_properties(struct call *call, const cl_context_properties *properties,
                              cl_uint device_count, const cl_device_id *devices)
{
    struct property known[] = {{.name = CL_CONTEXT_PLATFORM},
                               {.name = CL_CONTEXT_INTEROP_USER_SYNC}};
    const struct platform *platform = NULL;
    check_properties(call, "properties", PROPERTIES(properties), CL_INVALID_PROPERTY, known,
                     COUNT_OF(known));
    if (known[1].value > CL_TRUE)
        violation(call, RULE_API_PARAMETER, CL_INVALID_PROPERTY,
                  "CL_CONTEXT_INTEROP_USER_SYNC is %" PRIu64 ", but must be CL_TRUE or CL_FALSE",
                  known[1].value);
    if (known[0].is_given)
        platform = lookup_slowly(call, "CL_CONTEXT_PLATFORM in properties", -1, OBJECT_PLATFORM,
                                 host_address((size_t)known[0].value), 0);

    for (cl_uint i = 0; i < device_count; i++) {
        const struct device *device = object_existing(devices[i], OBJECT_DEVICE);
        if (!device || !device->facts.platform)
            continue;
        platform = platform ? platform : device->facts.platform;
        if (device->facts.platform != platform)
            report_object(refusal(call, RULE_OBJECT_CONTEXT, CL_INVALID_DEVICE,
                                  "devices[%u] is %s of %s, but the context is for %s", i,
                                  NAME(device), NAME(device->facts.platform), NAME(platform)),
                          device);
    }
}

void check_callback_data(struct call *call, bool has_callback, const void *user_data)
{
    if (!has_callback && user_data)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "pfn_notify is NULL, but user_data is not");
}

static void check_queue_flags(struct call *call, const struct device *device,
                              cl_command_queue_properties flags)
{
    const cl_command_queue_properties on_device = CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT;
    const cl_command_queue_properties core =
        on_device | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE;
    const uint64_t vendors = UINT64_C(0xffffffffe0000000);
    unsigned features = device->facts.profile.features;
    struct label named = named_label(FORM_COMMAND_QUEUE_PROPERTIES, flags);
    if ((flags & ~core & ~vendors) ||
        (call->function == API_clCreateCommandQueue && (flags & on_device)))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "properties has the flags %s, not all of which %s takes", named.text,
                  functions[call->function].name);
    if ((flags & on_device) == CL_QUEUE_ON_DEVICE_DEFAULT)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "properties has CL_QUEUE_ON_DEVICE_DEFAULT without CL_QUEUE_ON_DEVICE");
    if ((flags & CL_QUEUE_ON_DEVICE) && !(flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE))
        violation(
            call, RULE_API_PARAMETER, CL_INVALID_VALUE,
            "properties has CL_QUEUE_ON_DEVICE without CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE");
    if (flags & CL_QUEUE_ON_DEVICE)
        check_feature(call, features, FEATURE_DEVICE_QUEUES, RULE_API_PARAMETER,
                      CL_INVALID_QUEUE_PROPERTIES);
    else if (flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
        check_feature(call, features, FEATURE_OUT_OF_ORDER, RULE_API_PARAMETER,
                      CL_INVALID_QUEUE_PROPERTIES);
    /* PoCL 3 aborts on any request for an on-device queue. */
    if (flags & on_device)
        report_urgent(call->reports);
}

void check_queue_creation(struct call *call, const struct context *context,
                          const struct device *device, cl_command_queue_properties flags,
                          const cl_queue_properties *properties)
{
    struct property known[] = {{.name = CL_QUEUE_PROPERTIES, .value = flags},
                               {.name = CL_QUEUE_SIZE}};
    cl_uint largest = 0;
    check_device_in_context(call, context, device, "device");
    check_properties(call, "properties", PROPERTIES(properties), CL_INVALID_VALUE, known,
                     COUNT_OF(known));
    check_queue_flags(call, device, known[0].value);
    if (known[1].is_given && !(known[0].value & CL_QUEUE_ON_DEVICE))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "properties has CL_QUEUE_SIZE without CL_QUEUE_ON_DEVICE");
    else if (known[1].is_given &&
             !driver.clGetDeviceInfo(HANDLE(device), CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE,
                                     sizeof largest, &largest, NULL) &&
             known[1].value > largest)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "CL_QUEUE_SIZE is %" PRIu64 ", but CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE is %u",
                  known[1].value, largest);
}

void check_default_device_queue(struct call *call, const struct context *context,
                                const struct device *device, const struct queue *queue)
{
    check_device_in_context(call, context, device, "device");
    check_feature(call, device->facts.profile.features, FEATURE_DEVICE_QUEUES, RULE_API_PARAMETER,
                  CL_INVALID_OPERATION);
    check_same_context(call, "command_queue", queue, context);
    if (!(queue->properties & CL_QUEUE_ON_DEVICE) || queue->device != device)
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_COMMAND_QUEUE,
                                "command_queue is %s, which is no CL_QUEUE_ON_DEVICE queue of %s",
                                NAME(queue), NAME(device)),
                      queue);
}

void report_device_queue(struct call *call, const struct queue *queue)
{
    report_object(violation(call, RULE_OBJECT_INVALID, CL_INVALID_COMMAND_QUEUE,
                            "command_queue is %s, which has CL_QUEUE_ON_DEVICE and so takes "
                            "commands only from kernels",
                            NAME(queue)),
                  queue);
}
