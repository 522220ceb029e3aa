/* Records sub-devices, contexts and queues. */
#ifndef CLDIAG_API_CONTEXTS_H
#define CLDIAG_API_CONTEXTS_H

#include "layer/base/call.h"
#include "layer/state/objects.h"

typedef cl_command_queue(CL_API_CALL *queue_maker)(cl_context, cl_device_id,
                                                   const cl_queue_properties *, cl_int *);

void record_sub_devices(struct call *call, struct device *parent, const cl_device_id *handles,
                        size_t count);
void record_context(struct call *call, cl_context handle);
cl_command_queue create_queue(struct call *call, struct context *context, struct device *device,
                              cl_command_queue_properties flags);
cl_command_queue create_queue_from_list(struct call *call, queue_maker make,
                                        struct context *context, struct device *device,
                                        const cl_queue_properties *list);
void record_queue_property(struct queue *queue, cl_command_queue_properties flags, cl_bool enable,
                           cl_command_queue_properties *old_flags);

#endif
