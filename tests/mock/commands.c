/* Events, and the order in which commands run. */
#include "tests/mock/mock.h"

#include <time.h>

struct _cl_event {
    struct object base;
    cl_command_queue queue;
    cl_command_type type;
    cl_int status, planned_status;
    cl_ulong queued, ended;
    struct callback *callbacks;
    /* Only while the command is pending. */
    struct transfer *transfer;
    cl_event *waits, next_pending;
    cl_uint wait_count;
};

static cl_event pending, *pending_end = &pending;

cl_ulong clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (cl_ulong)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void notify(cl_event event, struct callback *callback)
{
    if (event->status < 0)
        callback->status = event->status;
    call_later(callback);
}

static void end_event(cl_event event, cl_int status)
{
    event->status = status;
    event->ended = clock_now();
    for (struct callback *callback; (callback = event->callbacks);) {
        event->callbacks = callback->next;
        notify(event, callback);
    }
    announce_change();
}

static void drop_callbacks(void *self)
{
    cl_event event = self;
    for (struct callback *callback; (callback = event->callbacks); free(callback))
        event->callbacks = callback->next;
}

static bool is_ready(cl_event event, bool command_waits, bool barrier_waits)
{
    bool joins_all = !event->wait_count &&
                     (event->type == CL_COMMAND_MARKER || event->type == CL_COMMAND_BARRIER);
    bool in_order = !(event->queue->properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    for (cl_uint i = 0; i < event->wait_count; i++)
        if (event->waits[i]->status > CL_COMPLETE)
            return false;
    return !barrier_waits && !(command_waits && (in_order || joins_all));
}

static void run_command(cl_event event)
{
    cl_int status = event->planned_status;
    for (cl_uint i = 0; i < event->wait_count; i++) {
        if (event->waits[i]->status < 0)
            status = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
        release(event->waits[i]);
    }
    if (event->transfer) {
        if (status == CL_COMPLETE)
            run_transfer(event->transfer);
        release(event->transfer->objects[0]);
        release(event->transfer->objects[1]);
    }
    free(event->transfer);
    free(event->waits);
    event->queue->pending--;
    event->queue->pending_barriers -= event->type == CL_COMMAND_BARRIER;
    end_event(event, status);
    release(event);
}

/* A command waits only for older ones, so one pass in order of age is enough. */
static void run_ready_commands(void)
{
    for (cl_event event = pending; event; event = event->next_pending)
        event->queue->command_waits = event->queue->barrier_waits = false;
    for (pending_end = &pending; *pending_end;) {
        cl_event event = *pending_end;
        cl_command_queue queue = event->queue;
        if (is_ready(event, queue->command_waits, queue->barrier_waits)) {
            *pending_end = event->next_pending;
            run_command(event);
        } else {
            queue->command_waits = true;
            queue->barrier_waits |= event->type == CL_COMMAND_BARRIER;
            pending_end = &event->next_pending;
        }
    }
}

static cl_int await_event(cl_event event)
{
    retain(event);
    while (event->status > CL_COMPLETE)
        await_change();
    cl_int status = event->status ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST : CL_SUCCESS;
    release(event);
    return status;
}

static bool are_events(cl_uint count, const cl_event *list)
{
    for (cl_uint i = 0; i < count; i++)
        if (!list || !is(list[i], EVENT))
            return false;
    return true;
}

static cl_event new_event(void *parent, cl_command_type type)
{
    cl_event event = create(EVENT, sizeof *event, parent);
    event->base.destroy = drop_callbacks;
    event->type = type;
    event->status = CL_SUBMITTED;
    event->queued = clock_now();
    return event;
}

cl_int submit(cl_command_queue queue, cl_command_type type, bool blocking,
              const struct transfer *transfer, EVENT_PARAMETERS)
{
    if (!are_events(wait_count, wait_list))
        return CL_INVALID_EVENT_WAIT_LIST;
    cl_event command = new_event(queue, type);
    command->queue = queue;
    command->planned_status = planned_command_status();
    command->wait_count = wait_count;
    command->waits = wait_count ? allocate(wait_count * sizeof(cl_event)) : NULL;
    for (cl_uint i = 0; i < wait_count; i++)
        retain(command->waits[i] = wait_list[i]);
    if (transfer) {
        command->transfer = memcpy(allocate(sizeof *transfer), transfer, sizeof *transfer);
        retain(transfer->objects[0]);
        retain(transfer->objects[1]);
    }

    bool ready = is_ready(command, queue->pending, queue->pending_barriers);
    queue->pending++;
    queue->pending_barriers += type == CL_COMMAND_BARRIER;
    retain(command);
    if (ready) {
        run_command(command);
    } else {
        *pending_end = command;
        pending_end = &command->next_pending;
    }
    cl_int status = blocking ? await_event(command) : CL_SUCCESS;
    if (event && !status)
        *event = command;
    else
        release(command);
    return status;
}

static cl_int mock_clEnqueueMarkerWithWaitList(cl_command_queue queue, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status : submit(queue, CL_COMMAND_MARKER, false, NULL, EVENTS));
}

static cl_int mock_clEnqueueBarrierWithWaitList(cl_command_queue queue, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status : submit(queue, CL_COMMAND_BARRIER, false, NULL, EVENTS));
}

static cl_int mock_clEnqueueMarker(cl_command_queue queue, cl_event *event)
{
    cl_int status = ENTER(queue, QUEUE);
    if (status || !event)
        return leave(status ? status : CL_INVALID_VALUE);
    return leave(submit(queue, CL_COMMAND_MARKER, false, NULL, 0, NULL, event));
}

static cl_int mock_clEnqueueBarrier(cl_command_queue queue)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status : submit(queue, CL_COMMAND_BARRIER, false, NULL, 0, NULL, NULL));
}

static cl_int mock_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint count,
                                          const cl_event *list)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status
                        : submit(queue, CL_COMMAND_BARRIER, false, NULL, count, list, NULL));
}

static cl_int mock_clFlush(cl_command_queue queue)
{
    return leave(ENTER(queue, QUEUE));
}

static cl_int mock_clFinish(cl_command_queue queue)
{
    cl_int status = ENTER(queue, QUEUE);
    while (!status && queue->pending)
        await_change();
    return leave(status);
}

static cl_int mock_clWaitForEvents(cl_uint count, const cl_event *list)
{
    cl_int status = ENTER(count && list ? list[0] : NULL, EVENT);
    if (status || !list || !are_events(count, list))
        return leave(status ? status : CL_INVALID_EVENT);
    for (cl_uint i = 0; i < count; i++)
        if (await_event(list[i]))
            status = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    return leave(status);
}

static cl_event mock_clCreateUserEvent(cl_context context, cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave_with(status ? NULL : new_event(context, CL_COMMAND_USER), status, error);
}

static cl_int mock_clSetUserEventStatus(cl_event event, cl_int outcome)
{
    cl_int status = ENTER(event, EVENT);
    if (status || event->queue)
        return leave(status ? status : CL_INVALID_EVENT);
    if (outcome > CL_COMPLETE || event->status <= CL_COMPLETE)
        return leave(outcome > CL_COMPLETE ? CL_INVALID_VALUE : CL_INVALID_OPERATION);
    end_event(event, outcome);
    run_ready_commands();
    return leave(CL_SUCCESS);
}

static cl_int mock_clSetEventCallback(cl_event event, cl_int when,
                                      void (*function)(cl_event, cl_int, void *), void *user)
{
    cl_int status = ENTER(event, EVENT);
    if (status || !function)
        return leave(status ? status : CL_INVALID_VALUE);
    struct callback *callback = new_callback((void (*)(void))function, event, user);
    callback->shape = ON_EVENT;
    callback->status = when;
    callback->holds_reference = true;
    if (event->status <= when) {
        notify(event, callback);
    } else {
        callback->next = event->callbacks;
        event->callbacks = callback;
    }
    return leave(CL_SUCCESS);
}

static cl_int describe_event(void *handle, struct query query)
{
    cl_event event = handle;
    switch (query.name) {
    case CL_EVENT_COMMAND_QUEUE:
        return ANSWER(cl_command_queue, event->queue);
    case CL_EVENT_CONTEXT:
        return ANSWER(cl_context, event->base.context);
    case CL_EVENT_COMMAND_TYPE:
        return ANSWER(cl_command_type, event->type);
    case CL_EVENT_COMMAND_EXECUTION_STATUS:
        return ANSWER(cl_int, event->status);
    case CL_EVENT_REFERENCE_COUNT:
        return ANSWER(cl_uint, event->base.references);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetEventInfo(cl_event event, QUERY_PARAMETERS)
{
    return query_object("clGetEventInfo", event, EVENT, QUERY, describe_event);
}

static cl_int describe_times(void *handle, struct query query)
{
    cl_event event = handle;
    if (!event->queue || !(event->queue->properties & CL_QUEUE_PROFILING_ENABLE) || event->status)
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    if (query.name < CL_PROFILING_COMMAND_QUEUED || query.name > CL_PROFILING_COMMAND_COMPLETE)
        return CL_INVALID_VALUE;
    return ANSWER(cl_ulong, query.name < CL_PROFILING_COMMAND_END ? event->queued : event->ended);
}

static cl_int mock_clGetEventProfilingInfo(cl_event event, QUERY_PARAMETERS)
{
    return query_object("clGetEventProfilingInfo", event, EVENT, QUERY, describe_times);
}

void add_command_slots(cl_icd_dispatch *table)
{
    SLOT(clEnqueueMarkerWithWaitList), SLOT(clEnqueueBarrierWithWaitList);
    SLOT(clEnqueueMarker), SLOT(clEnqueueBarrier), SLOT(clEnqueueWaitForEvents);
    SLOT(clFlush), SLOT(clFinish), SLOT(clWaitForEvents);
    SLOT(clCreateUserEvent), SLOT(clSetUserEventStatus), SLOT(clSetEventCallback);
    SLOT(clGetEventInfo), SLOT(clGetEventProfilingInfo);
}
