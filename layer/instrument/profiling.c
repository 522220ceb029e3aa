#include "layer/instrument/profiling.h"

#include "layer/base/driver.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"

bool profiling_is_added(cl_command_queue_properties flags)
{
    return options.times_devices && !(flags & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE));
}

cl_command_queue_properties queue_list_flags(const cl_queue_properties *list, size_t *size)
{
    cl_command_queue_properties flags = 0;
    size_t at = 0;
    for (; list && list[at]; at += 2)
        if (list[at] == CL_QUEUE_PROPERTIES)
            flags = list[at + 1];
    *size = list ? (at + 1) * sizeof *list : 0;
    return flags;
}

cl_queue_properties *profiling_list(const cl_queue_properties *list, size_t size)
{
    cl_queue_properties *copy = allocate(size + 3 * sizeof *copy);
    if (!copy)
        return NULL;
    if (list)
        memcpy(copy, list, size);
    size_t at = 0;
    while (copy[at] && copy[at] != CL_QUEUE_PROPERTIES)
        at += 2;
    copy[at] = CL_QUEUE_PROPERTIES;
    copy[at + 1] |= CL_QUEUE_PROFILING_ENABLE;
    return copy;
}

cl_int profiling_queue_info(const struct queue *queue, cl_command_queue_info name, size_t size,
                            void *value, size_t *size_ret)
{
    size_t ignored;
    if (queue->has_hidden_profiling && name == CL_QUEUE_PROPERTIES_ARRAY &&
        driver.clGetCommandQueueInfo(HANDLE(queue), name, 0, NULL, &ignored) == CL_SUCCESS)
        return answer_query(queue->list, queue->list_size, size, value, size_ret);
    cl_int status = driver.clGetCommandQueueInfo(HANDLE(queue), name, size, value, size_ret);
    cl_command_queue_properties flags;
    if (queue->has_hidden_profiling && name == CL_QUEUE_PROPERTIES && status == CL_SUCCESS &&
        value && size >= sizeof flags) {
        memcpy(&flags, value, sizeof flags);
        flags &= ~(cl_command_queue_properties)CL_QUEUE_PROFILING_ENABLE;
        memcpy(value, &flags, sizeof flags);
    }
    return status;
}

cl_int profiling_event_info(const struct event *event, cl_profiling_info name, size_t size,
                            void *value, size_t *size_ret)
{
    const struct queue *queue = event_queue(event);
    if (queue && queue->has_hidden_profiling)
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    return driver.clGetEventProfilingInfo(HANDLE(event), name, size, value, size_ret);
}
