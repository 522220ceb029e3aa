#include "layer/api/contexts.h"

#include "layer/analysis/order.h"
#include "layer/api/lifetimes.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/instrument/profiling.h"
#include "layer/state/devices.h"

#include <stdlib.h>

void record_sub_devices(struct call *call, struct device *parent, const cl_device_id *handles,
                        size_t count)
{
    for (size_t i = 0; handles && i < count; i++) {
        const struct device *device = device_create(handles[i], parent, call_stack(call));
        if (device)
            note_creation(call, &device->object);
    }
}

void record_context(struct call *call, cl_context handle)
{
    const struct context *context = handle ? context_create(handle, call_stack(call)) : NULL;
    if (context) {
        note_creation(call, &context->object);
        log_context_devices(context);
    }
}

static struct queue *record_queue(struct call *call, struct context *context, struct device *device,
                                  cl_command_queue handle, cl_command_queue_properties flags,
                                  bool has_hidden_profiling)
{
    /* A device has one default queue, which a second creation retains. */
    struct queue *queue =
        flags & CL_QUEUE_ON_DEVICE_DEFAULT ? object_in_use(handle, OBJECT_QUEUE) : NULL;
    if (queue) {
        record_retain(call, &queue->object);
        return NULL;
    }
    if (!(queue = object_create(NOUN_QUEUE, handle, &context->object, call_stack(call))))
        return NULL;
    object_hold(&device->object);
    queue->device = device;
    queue->properties = flags;
    queue->has_hidden_profiling = has_hidden_profiling;
    context->queues_made++;
    order_add_queue(queue);
    note_creation(call, &queue->object);
    return queue;
}

cl_command_queue create_queue(struct call *call, struct context *context, struct device *device,
                              cl_command_queue_properties flags)
{
    cl_command_queue handle = NULL;
    if (profiling_is_added(flags) && !call->invalid)
        handle = driver.clCreateCommandQueue(HANDLE(context), HANDLE(device),
                                             flags | CL_QUEUE_PROFILING_ENABLE, &call->status);
    bool has_hidden_profiling = handle != NULL;
    if (!handle)
        handle = driver.clCreateCommandQueue(HANDLE(context), HANDLE(device), flags, &call->status);
    if (handle)
        record_queue(call, context, device, handle, flags, has_hidden_profiling);
    return handle;
}

cl_command_queue create_queue_from_list(struct call *call, queue_maker make,
                                        struct context *context, struct device *device,
                                        const cl_queue_properties *list)
{
    size_t size = 0;
    cl_command_queue_properties flags = call->invalid ? 0 : queue_list_flags(list, &size);
    cl_queue_properties *extended =
        profiling_is_added(flags) && !call->invalid ? profiling_list(list, size) : NULL;
    cl_command_queue handle =
        extended ? make(HANDLE(context), HANDLE(device), extended, &call->status) : NULL;
    bool has_hidden_profiling = handle != NULL;
    free(extended);
    if (!handle)
        handle = make(HANDLE(context), HANDLE(device), list, &call->status);
    if (handle && call->invalid)
        driver.clGetCommandQueueInfo(handle, CL_QUEUE_PROPERTIES, sizeof flags, &flags, NULL);
    struct queue *queue =
        handle ? record_queue(call, context, device, handle, flags, has_hidden_profiling) : NULL;
    if (queue && has_hidden_profiling && list && (queue->list = duplicate(list, size)))
        queue->list_size = size;
    return handle;
}

void record_queue_property(struct queue *queue, cl_command_queue_properties flags, cl_bool enable,
                           cl_command_queue_properties *old_flags)
{
    cl_command_queue_properties before = queue->properties;
    queue->properties = enable ? before | flags : before & ~flags;
    if (old_flags)
        *old_flags = before;
    if (flags & CL_QUEUE_PROFILING_ENABLE)
        queue->has_hidden_profiling = false;
    if ((before ^ queue->properties) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
        lose_track("clSetCommandQueueProperty changed the order of a queue");
}
