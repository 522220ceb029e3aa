#include "layer/analysis/waits.h"

#include "layer/analysis/order.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "os/clock.h"
#include "os/threads.h"

enum { PATIENCE_SECONDS = 3 };

/* What stands between a wait and its end. */
struct obstacles {
    uint32_t thread;
    struct chain *user_event;
    struct mark unflushed;
    bool has_failure;
};

/* Another thread may still flush a queue that it uses. */
static bool needs_flush(const struct mark *mark, uint32_t thread)
{
    const struct chain *whole = mark->chain->whole;
    return mark->position > whole->flushed && whole->last_thread == thread;
}

static void consider(struct obstacles *found, const struct mark *mark)
{
    if (mark->chain->is_user_event && !mark->chain->done)
        found->user_event = mark->chain;
    else if (mark->chain->is_user_event)
        found->has_failure |= mark->chain->cancellation.status < 0;
    else if (!mark_is_done(mark) && needs_flush(mark, found->thread))
        found->unflushed = *mark;
}

static void consider_clock(struct obstacles *found, const struct clock *clock)
{
    EACH_MARK (mark, clock)
        consider(found, mark);
}

static struct obstacles find_obstacles(const struct call *call, struct wait wait)
{
    struct obstacles found = {.thread = call->thread->number};
    if (wait.queue) {
        consider_clock(&found, wait.queue->inherited);
        consider_clock(&found, wait.is_whole_queue ? wait.queue->everything : NULL);
    }
    for (cl_uint i = 0; i < wait.count; i++) {
        struct event *event = object_existing(wait.events[i], OBJECT_EVENT);
        found.has_failure |= event && event->is_user && event->user_status < 0;
        if (event && event_chain(event) &&
            (event->is_user || !is_done(event->chain, event->position))) {
            consider(&found, &(struct mark){event->chain, event->position, event->object.created});
            consider_clock(&found, event->clock);
        }
    }
    return found;
}

/* A blocking command flushes its own queue, and clWaitForEvents those of its events. */
static struct queue *flushed_queue(struct wait wait, cl_uint index)
{
    const struct event *event = wait.queue || index >= wait.count
                                    ? NULL
                                    : object_existing(wait.events[index], OBJECT_EVENT);
    return event ? event_queue(event) : index == 0 ? wait.queue : NULL;
}

static cl_uint flushed_count(struct wait wait)
{
    return wait.queue ? 1 : wait.count;
}

static struct report *report_unflushed(struct call *call, const struct mark *mark,
                                       const char *through)
{
    struct label queue = name_label(mark->chain->whole->name);
    struct report *report =
        hazard(call, RULE_SYNC_FLUSH, LEVEL_WARNING,
               "%s waits%s for %s on %s, which nothing has flushed, so a driver may never start it",
               functions[call->function].name, through, stack_function(mark->stack), queue.text);
    report_related(report, mark->stack, "the unflushed command, %s, enqueued",
                   stack_function(mark->stack));
    return report_help(report, "call clFlush on %s before waiting", queue.text);
}

static void report_stuck(struct call *call, const struct chain *user_event)
{
    struct report *report =
        hazard(call, RULE_SYNC_DEADLOCK, LEVEL_WARNING,
               "%s has waited %d s for the user event %s, which nobody has set",
               functions[call->function].name, PATIENCE_SECONDS, NAME_OF(user_event->name));
    report_related(report, user_event->created, "%s created by clCreateUserEvent",
                   NAME_OF(user_event->name));
    report_help(report, "call clSetUserEventStatus before this wait, or from another thread");
}

/* The wait itself can't be timed, so the layer first waits for the user events in its place. */
static void wait_for_user_events(struct call *call, struct wait wait)
{
    for (cl_uint i = 0; i < flushed_count(wait); i++) {
        const struct queue *queue = flushed_queue(wait, i);
        if (queue && queue->object.references > 0 &&
            (i == 0 || queue != flushed_queue(wait, i - 1)))
            driver.clFlush(HANDLE(queue));
    }
    object_name awaited = 0;
    for (uint64_t deadline = 0;;) {
        uint64_t now = os_monotonic_ns();
        lock_take(LOCK_ORDER);
        uint32_t epoch = user_event_epoch;
        struct obstacles found = find_obstacles(call, wait);
        bool is_held = found.user_event && !found.has_failure;
        if (is_held && found.user_event->name != awaited) {
            awaited = found.user_event->name;
            deadline = now + PATIENCE_SECONDS * UINT64_C(1000000000);
        } else if (is_held && now >= deadline) {
            report_stuck(call, found.user_event);
            is_held = false;
        }
        lock_drop(LOCK_ORDER);
        if (!is_held)
            return;
        word_wait(&user_event_epoch, epoch, deadline - now);
    }
}

void wait_begin(struct call *call, struct wait wait)
{
    lock_take(LOCK_ORDER);
    for (cl_uint i = 0; i < flushed_count(wait); i++) {
        const struct queue *queue = flushed_queue(wait, i);
        if (queue && queue->chain)
            queue->chain->flushed = queue->chain->last;
    }
    struct obstacles found = find_obstacles(call, wait);
    if (found.unflushed.chain && sees_everything())
        report_unflushed(call, &found.unflushed, "");
    lock_drop(LOCK_ORDER);

    if (call->reports)
        reports_write_before_forwarding(call);
    if (found.user_event && rule_is_on(RULE_SYNC_DEADLOCK) && !call->thread->callback)
        wait_for_user_events(call, wait);
    if (call->reports)
        reports_write_before_forwarding(call);
}

void wait_end(struct call *call, struct wait wait)
{
    lock_take(LOCK_ORDER);
    for (cl_uint i = 0; i < wait.count; i++) {
        const struct event *event = object_existing(wait.events[i], OBJECT_EVENT);
        const struct mark *setter = event && event->chain ? &event->chain->setter : NULL;
        if (setter && setter->chain && needs_flush(setter, call->thread->number) &&
            sees_everything())
            report_unflushed(call, setter, ", through a user event that a callback sets,");
        if (event && !wait.queue)
            complete(event->chain, event->position, event->clock);
    }
    lock_drop(LOCK_ORDER);
    check_for_failed_events(call, wait);
}
