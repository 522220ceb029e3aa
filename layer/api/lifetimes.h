/* Creation, retain, release and destruction, alike for all types. */
#ifndef CLDIAG_LIFETIMES_H
#define CLDIAG_LIFETIMES_H

#include "layer/trace/log.h"

static inline void note_creation(struct call *call, const struct object *object)
{
    if (logs_lifecycle())
        log_creation(call, object);
}

void record_retain(struct call *call, struct object *object);
/* The last reference goes before the driver hears of it, since the address may come back at once.
 * Returns whether it is the last. */
bool release_begin(struct call *call, struct object *object);
void release_end(struct call *call, struct object *object, bool is_last);
/* For objects_start. */
void destroy_shadow(struct object *object);

RARE void note_recovered(const struct object *child, cl_uint name);

static inline bool query_gives_parent(cl_uint name)
{
    switch (name) {
    case CL_DEVICE_PARENT_DEVICE:
    case CL_CONTEXT_DEVICES:
    case CL_QUEUE_CONTEXT:
    case CL_QUEUE_DEVICE:
    case CL_MEM_CONTEXT:
    case CL_MEM_ASSOCIATED_MEMOBJECT:
    case CL_IMAGE_BUFFER:
    case CL_SAMPLER_CONTEXT:
    case CL_PROGRAM_CONTEXT:
    case CL_PROGRAM_DEVICES:
    case CL_KERNEL_CONTEXT:
    case CL_KERNEL_PROGRAM:
    case CL_EVENT_COMMAND_QUEUE:
    case CL_EVENT_CONTEXT:
    case COMMAND_BUFFER_QUEUES:
    case COMMAND_BUFFER_CONTEXT:
    case SEMAPHORE_CONTEXT:
        return true;
    default:
        return false;
    }
}

static inline void record_query(const struct call *call, cl_uint name)
{
    if (UNLIKELY(query_gives_parent(name)))
        note_recovered(call->objects[0], name);
}

#endif
