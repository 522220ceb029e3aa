#include "layer/api/events.h"

#include "layer/analysis/host_watch.h"
#include "layer/analysis/indirect_order.h"
#include "layer/analysis/order.h"
#include "layer/analysis/waits.h"
#include "layer/api/lifetimes.h"
#include "layer/api/settle.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/events.h"

void record_user_event(struct call *call, struct context *context, cl_event handle)
{
    struct event *event = object_create(NOUN_EVENT, handle, &context->object, call_stack(call));
    if (!event)
        return;
    event->is_user = true;
    STORE(event->user_status, CL_SUBMITTED);
    note_creation(call, &event->object);
}

void record_shared_event(struct call *call, struct context *context, cl_event handle)
{
    const struct event *event =
        object_create(NOUN_EVENT, handle, &context->object, call_stack(call));
    if (event)
        note_creation(call, &event->object);
}

void set_user_event(struct call *call, struct event *event, cl_int status)
{
    if (UNLIKELY(call->invalid))
        return;
    if (UNLIKELY(status < 0))
        note_failed_user_event();
    if (UNLIKELY(options.watches_host))
        host_watch_release_awaiting(call);
    order_set_user_event(call, event, status);
    /* A race may end in a crash as soon as its commands run. */
    if (UNLIKELY(call->reports))
        reports_write_before_forwarding(call);
}

void record_event_query(struct call *call, struct event *event, cl_uint name, const void *value)
{
    cl_int status;
    if (name != CL_EVENT_COMMAND_EXECUTION_STATUS || !value || call->invalid)
        return;
    memcpy(&status, value, sizeof status);
    order_event_reached(event, status);
    report_failed_event(call, event, status);
    if (status <= CL_RUNNING)
        settle(call, status <= CL_COMPLETE);
}

void conclude_profiling_query(struct call *call, const struct event *event)
{
    bool was_waited_for = order_event_is_known_complete(event);
    if (call->invalid || was_waited_for ||
        (call->status != CL_SUCCESS && call->status != CL_PROFILING_INFO_NOT_AVAILABLE))
        return;
    report_early_profiling(call, event);
    if (call->status == CL_SUCCESS && driver_event_status(HANDLE(event)) == CL_COMPLETE) {
        order_event_reached(event, CL_COMPLETE);
        settle(call, false);
    }
}

void note_graphics_wait(const struct command *command)
{
    note_unchecked("races with the commands before a release to OpenGL or EGL",
                   "those can wait for them, unseen by the layer");
    order_hand_over(command);
    settle(command->call, false);
}
