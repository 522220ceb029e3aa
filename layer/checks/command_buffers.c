#include "layer/checks/command_buffers.h"

#include "layer/checks/handles.h"
#include "layer/checks/properties.h"
#include "layer/state/devices.h"

#include <inttypes.h>

enum { CAN_USE_SIMULTANEOUSLY = 1 << 2, CAN_HAVE_SEVERAL_QUEUES = 1 << 4 };

#define CAUSE(call, ...) explanation(call, RULE_API_PARAMETER, LEVEL_ERROR, __VA_ARGS__)

static bool device_has(const struct queue *queue, const char *extension)
{
    return profile_has_extension(&queue->device->facts.profile, extension);
}

static bool allows_several_queues(const struct queue *queue)
{
    return device_has(queue, "cl_khr_command_buffer_multi_device");
}

void check_command_buffer_state(struct call *call, const struct command_buffer *buffer,
                                bool must_be_finalized)
{
    if (buffer->finalized != must_be_finalized)
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_OPERATION,
                                "command_buffer is %s, on which clFinalizeCommandBufferKHR has %s",
                                NAME(buffer),
                                must_be_finalized ? "not been called" : "been called already"),
                      buffer);
}

cl_bitfield check_command_buffer_creation(struct call *call, cl_uint count,
                                          const cl_command_queue *queues,
                                          const cl_properties *properties)
{
    struct property known[] = {{.name = COMMAND_BUFFER_FLAGS}, {.name = COMMAND_BUFFER_ASSERTS}};
    const struct queue *first = count ? object_existing(queues[0], OBJECT_QUEUE) : NULL;
    for (cl_uint i = 1; first && i < count; i++) {
        const struct queue *queue = object_existing(queues[i], OBJECT_QUEUE);
        if (queue)
            check_same_context(call, ELEMENT("queues", i), queue, first);
    }
    bool is_read_whole = check_properties(call, "properties", PROPERTIES(properties),
                                          CL_INVALID_VALUE, known, COUNT_OF(known));
    /* The flags may come after a vendor's property. */
    return is_read_whole || known[0].is_given ? known[0].value : FLAG_MUTABLE;
}

static void explain_queue_properties(struct call *call, const struct queue *queue, cl_uint index)
{
    cl_bitfield has = queue->properties;
    cl_bitfield lacking = device_bits(queue->device, DEVICE_REQUIRED_QUEUE_PROPERTIES, 0) & ~has;
    cl_bitfield surplus = has & ~device_bits(queue->device, DEVICE_SUPPORTED_QUEUE_PROPERTIES,
                                             CL_QUEUE_PROFILING_ENABLE);
    if (!call->explained && (lacking || surplus))
        report_object(CAUSE(call, "queues[%u] is %s, which %s %s; the device's command buffers %s",
                            index, NAME(queue), lacking ? "lacks" : "has",
                            NAMED(FORM_COMMAND_QUEUE_PROPERTIES, lacking ? lacking : surplus),
                            lacking ? "require that" : "do not support that"),
                      queue);
}

static void explain_flags(struct call *call, const struct queue *queue, cl_bitfield flags)
{
    cl_bitfield known = FLAG_SIMULTANEOUS_USE | FLAG_MUTABLE |
                        (allows_several_queues(queue) ? FLAG_DEVICE_SIDE_SYNC : 0);
    if (flags & ~known)
        CAUSE(call,
              "CL_COMMAND_BUFFER_FLAGS_KHR has the bits 0x%" PRIx64 ", which %s does not know",
              flags & ~known, device_title(queue->device));
    else if ((flags & FLAG_MUTABLE) &&
             !device_bits(queue->device, DEVICE_MUTABLE_DISPATCH_CAPABILITIES, 0))
        CAUSE(call,
              "properties has CL_COMMAND_BUFFER_MUTABLE_KHR, but %s lacks "
              "cl_khr_command_buffer_mutable_dispatch",
              device_title(queue->device));
    else if ((flags & FLAG_SIMULTANEOUS_USE) &&
             !(device_bits(queue->device, DEVICE_COMMAND_BUFFER_CAPABILITIES, 0) &
               CAN_USE_SIMULTANEOUSLY))
        CAUSE(call,
              "properties has CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, but %s lacks that capability",
              device_title(queue->device));
    else if (flags & FLAG_DEVICE_SIDE_SYNC)
        CAUSE(call, "properties has CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, which the driver can't "
                    "give for these queues");
}

static void explain_property_list(struct call *call, const cl_properties *properties)
{
    if (call->explained || !properties ||
        (call->status != CL_INVALID_VALUE && call->status != CL_INVALID_PROPERTY))
        return;
    if (!*properties)
        report_help(CAUSE(call, "properties is an empty list, which this driver rejects"),
                    "pass NULL");
    explain_properties(call, "properties", PROPERTIES(properties));
}

void explain_command_buffer_creation(struct call *call, cl_uint count,
                                     const cl_command_queue *queues,
                                     const cl_properties *properties, cl_bitfield flags)
{
    bool is_incompatible = call->status == STATUS_INCOMPATIBLE_COMMAND_QUEUE;
    bool is_bad_value = call->status == CL_INVALID_VALUE || call->status == CL_INVALID_PROPERTY;
    explain_property_list(call, properties);
    for (cl_uint i = 0; i < count && !call->explained && (is_incompatible || is_bad_value); i++) {
        const struct queue *queue = object_existing(queues[i], OBJECT_QUEUE);
        if (!queue)
            continue;
        if (!device_has(queue, "cl_khr_command_buffer"))
            CAUSE(call, "queues[%u] is on %s, which lacks cl_khr_command_buffer", i,
                  device_title(queue->device));
        else if (count > 1 && !allows_several_queues(queue))
            CAUSE(call,
                  "num_queues is %u, but must be 1 without cl_khr_command_buffer_multi_device",
                  count);
        else if (is_incompatible)
            explain_queue_properties(call, queue, i);
        else
            explain_flags(call, queue, flags);
        if (!call->explained && is_incompatible && count > 1 &&
            !(device_bits(queue->device, DEVICE_COMMAND_BUFFER_CAPABILITIES, 0) &
              CAN_HAVE_SEVERAL_QUEUES))
            CAUSE(call,
                  "num_queues is %u, but %s lacks CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR",
                  count, device_title(queue->device));
    }
}

static void check_recording_queue(struct call *call, const struct command_buffer *buffer,
                                  const struct queue *queue)
{
    const struct recording *recording = buffer->recording;
    bool is_listed = false;
    for (cl_uint i = 0; i < recording->queue_count; i++)
        is_listed |= recording->queues[i] == queue;
    if (queue)
        check_same_context(call, "command_queue", queue, buffer);
    if (queue && !is_listed)
        report_object(
            report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_COMMAND_QUEUE,
                                    "command_queue is %s, but %s was not created with that queue",
                                    NAME(queue), NAME(buffer)),
                          queue),
            buffer);
    else if (!queue && recording->queue_count > 1)
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_COMMAND_QUEUE,
                                "command_queue is NULL, but %s has %u queues to choose from",
                                NAME(buffer), recording->queue_count),
                      buffer);
}

void check_recording(struct call *call, const struct command_buffer *buffer,
                     const struct queue *queue, cl_uint count, const cl_uint *sync_points)
{
    check_command_buffer_state(call, buffer, false);
    check_recording_queue(call, buffer, queue);
    if (!count != !sync_points)
        report_help(
            violation(call, RULE_EVENT_WAIT_LIST, STATUS_INVALID_SYNC_POINT_WAIT_LIST,
                      "num_sync_points_in_wait_list is %u, but sync_point_wait_list is %sNULL",
                      count, sync_points ? "not " : ""),
            "pass NULL exactly when the count is 0");
    if (!sync_points || buffer->recording->is_partly_unseen)
        return;
    for (cl_uint i = 0; i < count && !call->invalid; i++)
        if (!recording_has_sync_point(buffer->recording, sync_points[i]))
            report_help(
                report_object(
                    violation(call, RULE_EVENT_WAIT_LIST, STATUS_INVALID_SYNC_POINT_WAIT_LIST,
                              "sync_point_wait_list[%u] is %u, which is no sync point of %s", i,
                              sync_points[i], NAME(buffer)),
                    buffer),
                "a sync point counts only in the command buffer whose command returned it");
}

void explain_recording(struct call *call, const struct command_buffer *buffer,
                       const struct queue *queue, const cl_properties *properties,
                       const void *mutable_handle)
{
    bool is_launch = call->function == API_clCommandNDRangeKernelKHR;
    bool may_be_mutable = is_launch && device_has(command_buffer_queue(buffer),
                                                  "cl_khr_command_buffer_mutable_dispatch");
    if (call->explained)
        return;
    if (call->status == CL_INVALID_COMMAND_QUEUE && queue)
        report_help(CAUSE(call,
                          "command_queue is %s, but must be NULL without "
                          "cl_khr_command_buffer_multi_device",
                          NAME(queue)),
                    "the command goes to the queue that %s was created with", NAME(buffer));
    else if (call->status == CL_INVALID_VALUE && mutable_handle && !may_be_mutable)
        CAUSE(call, "mutable_handle is not NULL, but %s",
              is_launch ? "the device lacks cl_khr_command_buffer_mutable_dispatch"
                        : "only a kernel's command can be mutable");
    else if (call->status == CL_INVALID_VALUE && mutable_handle &&
             !(buffer->recording->flags & FLAG_MUTABLE))
        CAUSE(
            call,
            "mutable_handle is not NULL, but %s was created without CL_COMMAND_BUFFER_MUTABLE_KHR",
            NAME(buffer));
    explain_property_list(call, properties);
    if (!call->explained && call->status == CL_INVALID_VALUE && properties && !may_be_mutable)
        CAUSE(call, "properties names %s, which %s does not take on this device",
              NAMED(FORM_ENUM, *properties), functions[call->function].name);
}

void check_replay(struct call *call, const struct command_buffer *buffer, cl_uint count,
                  const cl_command_queue *queues)
{
    const struct recording *recording = buffer->recording;
    check_command_buffer_state(call, buffer, true);
    if (count && count != recording->queue_count)
        report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                                "num_queues is %u, but %s was created with %u", count, NAME(buffer),
                                recording->queue_count),
                      buffer);
    for (cl_uint i = 0; i < count && !call->invalid; i++) {
        const struct queue *queue = object_existing(queues[i], OBJECT_QUEUE);
        if (!queue)
            continue;
        check_same_context(call, ELEMENT("queues", i), queue, buffer);
        if (queue->device != recording->queues[i]->device)
            report_object(violation(call, RULE_OBJECT_CONTEXT, CL_INVALID_DEVICE,
                                    "queues[%u] is %s on %s, but %s was recorded for %s", i,
                                    NAME(queue), NAME(queue->device), NAME(buffer),
                                    NAME(recording->queues[i]->device)),
                          buffer);
    }
    if (recording->unset_arguments && !recording->is_partly_unseen)
        report_unset_in_recording(call, buffer);
}

void explain_replay(struct call *call, const struct command_buffer *buffer, cl_uint count,
                    const cl_command_queue *queues)
{
    const struct recording *recording = buffer->recording;
    if (call->invalid)
        return;
    if (call->status == CL_INVALID_OPERATION && !(recording->flags & FLAG_SIMULTANEOUS_USE))
        report_help(report_object(CAUSE(call,
                                        "%s is still pending from an earlier enqueue, and was "
                                        "created without CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR",
                                        NAME(buffer)),
                                  buffer),
                    "wait for it first, or create it with that flag");
    for (cl_uint i = 0; i < count && call->status == STATUS_INCOMPATIBLE_COMMAND_QUEUE; i++) {
        const struct queue *queue = object_existing(queues[i], OBJECT_QUEUE);
        cl_bitfield differing = queue ? queue->properties ^ recording->queues[i]->properties : 0;
        if (differing && !call->explained)
            report_object(CAUSE(call,
                                "queues[%u] is %s, which differs in %s from %s, for which %s was "
                                "recorded",
                                i, NAME(queue), NAMED(FORM_COMMAND_QUEUE_PROPERTIES, differing),
                                NAME(recording->queues[i]), NAME(buffer)),
                          queue);
        if (queue)
            explain_queue_properties(call, queue, i);
    }
}
