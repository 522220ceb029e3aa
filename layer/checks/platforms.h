/* Checks of the calls on platforms, devices, contexts and queues. */
#ifndef CLDIAG_CHECK_PLATFORMS_H
#define CLDIAG_CHECK_PLATFORMS_H

#include "layer/report/report.h"

void check_version(struct call *call);
void check_id_query(struct call *call, const char *name, cl_uint room, const void *ids,
                    const cl_uint *count);
void check_device_type(struct call *call, cl_device_type type);
void explain_timer(struct call *call);
void check_partition(struct call *call, const struct device *device,
                     const cl_device_partition_property *properties, cl_uint room,
                     const cl_device_id *out_devices);
void check_context_properties(struct call *call, const cl_context_properties *properties,
                              cl_uint device_count, const cl_device_id *devices);
void check_callback_data(struct call *call, bool has_callback, const void *user_data);
void check_queue_creation(struct call *call, const struct context *context,
                          const struct device *device, cl_command_queue_properties flags,
                          const cl_queue_properties *properties);
void check_default_device_queue(struct call *call, const struct context *context,
                                const struct device *device, const struct queue *queue);
RARE void report_device_queue(struct call *call, const struct queue *queue);

static inline void check_host_queue(struct call *call, const struct queue *queue)
{
    if (UNLIKELY(LOAD(queue->properties) & CL_QUEUE_ON_DEVICE))
        report_device_queue(call, queue);
}

#endif
