/* event.failed: follows wait lists back to the event that failed first. */
#include "layer/analysis/clocks.h"
#include "layer/analysis/waits.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

enum { MAX_WAITS_KEPT = 8, MAX_TRAIL = 4096 };

/* Some drivers call a cancelled command complete, so from then on every wait is followed back. */
static _Atomic bool a_user_event_failed;

void note_failed_user_event(void)
{
    a_user_event_failed = true;
}

struct reference *wait_list_references(cl_uint count, const cl_event *list, uint16_t *listed)
{
    struct reference kept[MAX_WAITS_KEPT];
    uint16_t kept_count = 0;
    for (cl_uint i = 0; i < count; i++) {
        struct event *waited = object_existing(list[i], OBJECT_EVENT);
        if (!waited || (waited->is_user && waited->user_status == CL_COMPLETE))
            continue;
        if (kept_count < MAX_WAITS_KEPT)
            kept[kept_count++] = reference_to(&waited->object);
        else if (waited->is_user)
            kept[i % MAX_WAITS_KEPT] = reference_to(&waited->object);
    }
    struct reference *references = kept_count ? duplicate(kept, kept_count * sizeof *kept) : NULL;
    *listed = references ? kept_count : 0;
    return references;
}

static cl_int status_of(const struct event *event)
{
    if (event->is_user)
        return event->user_status;
    return event->object.references > 0 ? driver_event_status(HANDLE(event)) : CL_QUEUED;
}

/* Breadth first, so the last failed event found is the furthest back. Under LOCK_ORDER. */
static size_t list_ancestors(struct event *event, struct reference *trail)
{
    size_t count = 1;
    trail[0] = reference_to(&event->object);
    for (size_t i = 0; i < count; i++) {
        const struct event *known = reference_target(trail[i]);
        for (size_t j = 0; known && j < known->wait_count && count < MAX_TRAIL; j++)
            trail[count++] = known->waits[j];
    }
    return count;
}

/* The clock still has a user event when the events in between are gone. */
static struct cancellation failed_user_event_before(const struct event *event)
{
    struct cancellation cause = {0};
    EACH_MARK (mark, event->clock) {
        if (mark->chain->is_user_event && mark->chain->cancellation.status < 0)
            cause = mark->chain->cancellation;
    }
    return cause;
}

static struct cancellation cause_in(const struct event *event, cl_int status)
{
    struct origin command = {event->is_user ? NULL : event->object.created, event->kernel, 0,
                             TEST_RUNNING_NOW};
    return (struct cancellation){command, event->set_at, event->object.name, status};
}

/* `own_status` is the event's own, as the driver has it. The status is 0 if nothing failed. */
static struct cancellation first_failure(struct event *event, cl_int own_status)
{
    struct reference *trail = event->wait_count ? allocate(MAX_TRAIL * sizeof *trail) : NULL;
    struct cancellation cause = cause_in(event, own_status < 0 ? own_status : 0);
    lock_take(LOCK_ORDER);
    size_t count = trail ? list_ancestors(event, trail) : 0;
    struct cancellation user_event = failed_user_event_before(event);
    lock_drop(LOCK_ORDER);
    for (size_t i = 1; i < count && !cause.set_at; i++) {
        const struct event *earlier = reference_target(trail[i]);
        cl_int status = earlier && (earlier->is_user || own_status < 0) ? status_of(earlier) : 0;
        if (status < 0)
            cause = cause_in(earlier, status);
    }
    free(trail);
    return !cause.set_at && own_status < 0 && user_event.status ? user_event : cause;
}

static void report_failure(struct call *call, struct origin cancelled, const struct event *event,
                           struct cancellation cause)
{
    struct text message = {0};
    bool is_itself = event && event->object.name == cause.event;
    if (cancelled.stack)
        text_format(&message, "%s %s", COMMAND(cancelled),
                    is_itself ? "ended abnormally, with " : "did not run, because ");
    if (cause.set_at)
        text_format(&message, "clSetUserEventStatus gave the user event %s the status ",
                    NAME_OF(cause.event));
    else if (!is_itself)
        text_format(&message, "%s (%s) failed first, with ", COMMAND(cause.command),
                    NAME_OF(cause.event));
    text_add_status(&message, cause.status);

    struct report *report =
        explanation(call, RULE_EVENT_FAILED, LEVEL_WARNING, "%s", text_string(&message));
    if (event)
        report_object(report, event);
    else
        report_related(report, cancelled.stack, "the command, %s, enqueued",
                       stack_function(cancelled.stack));
    report_related(report, cause.set_at, "status set by clSetUserEventStatus");
    if (!is_itself && !cause.set_at)
        report_related(report, cause.command.stack, "the first to fail, %s, enqueued",
                       stack_function(cause.command.stack));
    report_help(report, "its results are undefined; check the status of the wait, or "
                        "CL_EVENT_COMMAND_EXECUTION_STATUS");
    text_free(&message);
}

static bool report_if_failed(struct call *call, struct event *event, cl_int status,
                             bool is_by_command)
{
    struct cancellation cause = first_failure(event, status);
    struct queue *queue = event_queue(event);
    if (!cause.status)
        return false;
    struct origin cancelled = {event->is_user ? NULL : event->object.created, event->kernel, 0,
                               TEST_RUNNING_NOW};
    if (is_by_command && event->is_user)
        report_failure(call, (struct origin){call_stack(call), NULL, 0, TEST_RUNNING_NOW}, NULL,
                       cause);
    else
        report_failure(call, cancelled, event, cause);
    lock_take(LOCK_ORDER);
    if (queue && queue->chain)
        queue->chain->cancellation.status = 0;
    lock_drop(LOCK_ORDER);
    return true;
}

void report_failed_event(struct call *call, struct event *event, cl_int status)
{
    if (!event->is_user && (status < 0 || (status == CL_COMPLETE && a_user_event_failed)))
        report_if_failed(call, event, status, false);
}

void check_for_failed_events(struct call *call, struct wait wait)
{
    bool is_reported = false;
    if (call->status == CL_SUCCESS && !a_user_event_failed)
        return;
    for (cl_uint i = 0; i < wait.count && !is_reported; i++) {
        struct event *event = object_existing(wait.events[i], OBJECT_EVENT);
        is_reported = event && report_if_failed(call, event, status_of(event), wait.queue != NULL);
    }
    if (!wait.queue || !wait.queue->chain ||
        (wait.queue->chain->is_out_of_order && !wait.is_whole_queue))
        return;
    lock_take(LOCK_ORDER);
    struct cancellation cancellation = wait.queue->chain->cancellation;
    wait.queue->chain->cancellation.status = 0;
    lock_drop(LOCK_ORDER);
    if (cancellation.status && !is_reported)
        report_failure(call, cancellation.command, NULL, cancellation);
}
