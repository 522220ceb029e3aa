#include "layer/api/lifetimes.h"

#include "layer/analysis/backing.h"
#include "layer/analysis/host_watch.h"
#include "layer/analysis/indirect_order.h"
#include "layer/analysis/mappings.h"
#include "layer/analysis/order.h"
#include "layer/capture/capture.h"
#include "layer/instrument/guards.h"
#include "layer/instrument/held_events.h"
#include "layer/instrument/padding.h"
#include "layer/instrument/staging.h"
#include "layer/state/devices.h"
#include "layer/state/kernels.h"
#include "layer/state/memory.h"
#include "layer/state/programs.h"
#include "layer/state/recordings.h"
#include "layer/trace/device_times.h"
#include "layer/trace/stats.h"
#include "layer/twin/reports.h"
#include "layer/twin/shadow_memory.h"

#include <stdlib.h>

void record_retain(struct call *call, struct object *object)
{
    int references = object->is_permanent ? 1 : object_retain(object);
    if (logs_lifecycle())
        log_reference(call, "retained", object, references);
}

static void prepare_last_release(struct call *call, struct object *object)
{
    PUBLISH(object->released, call_stack(call));
    if (object->type == OBJECT_MEMORY && UNLIKELY(LOAD(open_mappings))) {
        mappings_check_release(call, (struct memory *)object);
        host_watch_release_mapped(call, (struct memory *)object);
    }
    /* After this the program may end, or expect its context's destructor. */
    if (object->type != OBJECT_QUEUE && object->type != OBJECT_CONTEXT)
        return;
    if (UNLIKELY(options.checks_kernels))
        twin_harvest(call, call->thread->callback ? HARVEST_SEEN : HARVEST_ALL);
    if (UNLIKELY(options.guards))
        guards_harvest(call, call->thread->callback ? HARVEST_READY : HARVEST_ALL);
    if (UNLIKELY(options.takes_snapshots))
        capture_harvest(call, call->thread->callback ? HARVEST_READY : HARVEST_ALL);
    if (!call->thread->callback)
        held_events_release_failed();
}

bool release_begin(struct call *call, struct object *object)
{
    int references = object_release(object);
    if (references == 0)
        prepare_last_release(call, object);
    if (logs_lifecycle())
        log_reference(call, "released", object, references);
    return references == 0;
}

void release_end(struct call *call, struct object *object, bool is_last)
{
    if (UNLIKELY(call->status != CL_SUCCESS) && !object->is_permanent)
        object_undo_release(object);
    else if (is_last)
        object_drop(object);
}

static void destroy_memory(struct memory *memory)
{
    if (UNLIKELY(memory->is_indexed))
        ranges_remove(memory);
    if (UNLIKELY(options.times_devices))
        stats_note_memory(memory, false);
    if (UNLIKELY(options.checks_kernels))
        shadows_note_memory(memory, false);
    if (memory->storage || (memory->root != memory && LOAD(open_mappings))) {
        lock_take(LOCK_ORDER);
        mappings_forget(memory);
        if (memory->storage)
            backing_forget(memory->storage);
        storage_release(memory->storage);
        memory->storage = NULL;
        lock_drop(LOCK_ORDER);
    }
    if (UNLIKELY(memory->padding)) {
        padding_free(memory->padding);
        memory->padding = NULL;
    }
}

static void destroy_event(struct event *event)
{
    if (event->chain || event->waits)
        order_forget_event(event);
    if (UNLIKELY(event->timed))
        device_times_forget_event(event);
}

OUT_OF_LINE static void destroy_queue(struct queue *queue)
{
    order_forget_queue(queue);
    device_times_forget_queue(queue);
    free(queue->list);
    queue->list = NULL;
    object_drop(&queue->device->object);
}

OUT_OF_LINE static void destroy_context(struct context *context)
{
    shadows_forget_context(context);
    staging_release(context->staging);
    context->staging = NULL;
    context_destroy(context);
}

void destroy_shadow(struct object *object)
{
    switch (object->type) {
    case OBJECT_MEMORY:
    case OBJECT_ALLOCATION:
        destroy_memory((struct memory *)object);
        break;
    case OBJECT_EVENT:
        destroy_event((struct event *)object);
        break;
    case OBJECT_KERNEL:
        kernel_destroy((struct kernel *)object);
        break;
    case OBJECT_PROGRAM:
        program_destroy((struct program *)object);
        break;
    case OBJECT_QUEUE:
        destroy_queue((struct queue *)object);
        break;
    case OBJECT_CONTEXT:
        destroy_context((struct context *)object);
        break;
    case OBJECT_COMMAND_BUFFER:
        recording_destroy(((struct command_buffer *)object)->recording);
        ((struct command_buffer *)object)->recording = NULL;
        break;
    case OBJECT_SEMAPHORE:
        order_forget_semaphore((struct semaphore *)object);
        break;
    case OBJECT_DEVICE:
        device_destroy((struct device *)object);
        break;
    default:
        break;
    }
}

/* While the program has a reference, a query tells it nothing new. */
static void recover(struct object *object)
{
    if (object && object->references <= 0)
        object->was_recovered = true;
}

void note_recovered(const struct object *child, cl_uint name)
{
    if (!child)
        return;
    switch (name) {
    case CL_CONTEXT_DEVICES:
    case CL_PROGRAM_DEVICES:
        for (size_t i = 0; child->context && i < child->context->device_count; i++)
            recover(&child->context->devices[i]->object);
        break;
    case CL_QUEUE_DEVICE:
        if (child->type == OBJECT_QUEUE)
            recover(&((const struct queue *)child)->device->object);
        break;
    case CL_QUEUE_CONTEXT:
    case CL_MEM_CONTEXT:
    case CL_SAMPLER_CONTEXT:
    case CL_PROGRAM_CONTEXT:
    case CL_KERNEL_CONTEXT:
    case CL_EVENT_CONTEXT:
    case COMMAND_BUFFER_CONTEXT:
    case SEMAPHORE_CONTEXT:
        recover((struct object *)child->context);
        break;
    default:
        if (child->parent && child->parent->type != OBJECT_CONTEXT)
            recover(child->parent);
    }
}
