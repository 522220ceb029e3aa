#include "layer/checks/events.h"

#include "layer/checks/handles.h"
#include "layer/state/devices.h"
#include "layer/state/unseen.h"

void check_event_contexts(struct call *call, const struct context *context, const char *name,
                          cl_uint count, const cl_event *list)
{
    for (cl_uint i = 0; i < count; i++) {
        const struct event *event = object_existing(list[i], OBJECT_EVENT);
        if (event && event->object.context != context)
            report_foreign(call, ELEMENT(name, i), &event->object, call->objects[0]);
    }
}

void check_semaphore_contexts(struct command *command, cl_uint count, const cl_semaphore *list)
{
    for (cl_uint i = 0; i < count; i++) {
        const struct semaphore *semaphore = object_existing(list[i], OBJECT_SEMAPHORE);
        if (semaphore)
            check_same_context(command->call, ELEMENT("sema_objects", i), semaphore,
                               command->queue);
    }
}

/* A command that waits for one can still be checked and recorded. */
RARE static bool is_unseen_event(cl_event handle)
{
    const struct object *object = object_find(handle);
    return handle && !(object && object->holds > 0) && may_be_unseen_object(OBJECT_EVENT, object);
}

void check_wait_list(struct command *command)
{
    struct call *call = command->call;
    const cl_event *list = command->wait_list;
    cl_uint count = command->wait_count;
    bool is_legacy = call->function == API_clEnqueueWaitForEvents;
    const char *name = is_legacy ? "event_list" : "event_wait_list";
    if (!list) {
        violation(call, RULE_EVENT_WAIT_LIST, CL_INVALID_EVENT_WAIT_LIST,
                  "num_events_in_wait_list is %u, but event_wait_list is NULL", count);
        call->skips_steps = true;
        return;
    }
    if (!count)
        report_help(violation(call, RULE_EVENT_WAIT_LIST, CL_INVALID_EVENT_WAIT_LIST,
                              "num_events_in_wait_list is 0, but event_wait_list is not NULL"),
                    "pass NULL for an empty list: count ? list : NULL");
    for (cl_uint i = 0; i < count && !(call->skips_steps && call->invalid); i++)
        if (!object_in_use(list[i], OBJECT_EVENT) && !is_unseen_event(list[i]))
            lookup_slowly(call, name, i, OBJECT_EVENT, list[i],
                          is_legacy ? CL_INVALID_EVENT : CL_INVALID_EVENT_WAIT_LIST);
    if (call->skips_steps)
        return;
    check_event_contexts(call, command->queue->object.context, name, count, list);

    size_t place = ((size_t)command->event - (size_t)list) / sizeof(cl_event);
    if (!command->event || place >= count)
        return;
    /* The layer reads the list again after the call. */
    command_want_event(command);
    report_help(hazard(call, RULE_EVENT_WAIT_LIST, LEVEL_ERROR,
                       "event points at event_wait_list[%zu], so the driver may overwrite that "
                       "before it reads it",
                       place),
                "take the new event in another variable, and release the old one");
}

void check_user_event_status(struct call *call, const struct event *event, cl_int status)
{
    if (!event->is_user)
        report_object(violation(call, RULE_OBJECT_INVALID, CL_INVALID_EVENT,
                                "event is %s, which does not come from clCreateUserEvent",
                                NAME(event)),
                      event);
    else if (status > CL_COMPLETE)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "execution_status is %s (%d), but must be CL_COMPLETE or negative",
                  NAMED(FORM_EXECUTION_STATUS, (uint64_t)status), status);
    else if (UNLIKELY(event->user_status <= CL_COMPLETE))
        report_related(
            report_object(violation(call, RULE_API_PARAMETER, CL_INVALID_OPERATION,
                                    "the status of %s is set already, and can be set only once",
                                    NAME(event)),
                          event),
            event->set_at, "set by clSetUserEventStatus");
}

void check_callback_type(struct call *call, const struct event *event, cl_int type)
{
    bool is_only_complete = device_is_before(event->object.context->devices[0], 12);
    if (type < CL_COMPLETE || type > (is_only_complete ? CL_COMPLETE : CL_SUBMITTED))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "command_exec_callback_type is %s, but must be %sCL_COMPLETE",
                  NAMED(FORM_EXECUTION_STATUS, (uint64_t)type),
                  is_only_complete ? "" : "CL_SUBMITTED, CL_RUNNING or ");
}

void check_profiling(struct call *call, const struct event *event)
{
    const struct queue *queue = event_queue(event);
    if (event->is_user)
        report_object(violation(call, RULE_EVENT_PROFILING, CL_PROFILING_INFO_NOT_AVAILABLE,
                                "%s is a user event, which has no times", NAME(event)),
                      event);
    else if (queue && !(queue->properties & CL_QUEUE_PROFILING_ENABLE))
        report_help(
            report_object(
                report_object(
                    violation(
                        call, RULE_EVENT_PROFILING, CL_PROFILING_INFO_NOT_AVAILABLE,
                        "%s has no times, since %s was created without CL_QUEUE_PROFILING_ENABLE",
                        NAME(event), NAME(queue)),
                    event),
                queue),
            "add that flag to the queue's properties");
}

void report_early_profiling(struct call *call, const struct event *event)
{
    struct report *report =
        call->status == CL_SUCCESS
            ? hazard(call, RULE_EVENT_PROFILING, LEVEL_WARNING,
                     "nothing has waited for %s, so it had its times only by luck", NAME(event))
            : explanation(call, RULE_EVENT_PROFILING, LEVEL_ERROR,
                          "%s has no times, since its command is not CL_COMPLETE yet", NAME(event));
    report_help(report_object(report, event), "call clWaitForEvents or clFinish first");
}

void check_not_in_callback(struct call *call)
{
    const struct callback *callback = call->thread->callback;
    if (!callback)
        return;
    struct report *report =
        hazard(call, RULE_SYNC_DEADLOCK, LEVEL_ERROR,
               "%s blocks inside a callback of %s, and may wait for the very thread that runs it",
               functions[call->function].name, stack_function(callback->registered));
    report_related(report, callback->registered, "callback registered by %s",
                   stack_function(callback->registered));
    report_help(report, "enqueue without blocking, call clFlush, and go on in a callback of that "
                        "command or in another thread");
}
