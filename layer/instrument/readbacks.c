#include "layer/instrument/readbacks.h"

#include "layer/base/driver.h"
#include "layer/report/writing.h"

static void link_at(struct readbacks *list, struct readback *readback, struct readback **link)
{
    if ((readback->next = *link))
        readback->next->link = &readback->next;
    else
        list->end = &readback->next;
    readback->link = link;
    *link = readback;
}

static void unlink_from(struct readbacks *list, struct readback *readback)
{
    if ((*readback->link = readback->next))
        readback->next->link = readback->link;
    else
        list->end = readback->link;
    if (list->on_unlink)
        list->on_unlink(readback);
}

void readbacks_add(struct readbacks *list, struct readback *readback, const struct command *command)
{
    readback->chain = chain_share(command->chain);
    readback->position = command->position;
    readback->awaits_user_event = command->awaits_user_event;
    readback->launch_number = options.captures_findings ? command->launch_number : 0;
    link_at(list, readback, list->end);
    list->count++;
}

void readbacks_remove(struct readbacks *list, struct readback *readback)
{
    unlink_from(list, readback);
    list->count--;
}

void readbacks_after_fork(struct readbacks *list)
{
    while (list->first)
        unlink_from(list, list->first);
    list->count = 0;
}

static bool is_due(const struct readback *readback, enum harvest which)
{
    bool was_waited_for = readback->chain && is_done(readback->chain, readback->position);
    return which <= HARVEST_ROOM || was_waited_for ||
           (which == HARVEST_ALL && !readback->awaits_user_event);
}

static struct readback *take_oldest_due(struct readbacks *list, enum harvest which)
{
    lock_take(LOCK_ORDER);
    struct readback *readback = list->first;
    while (readback && !is_due(readback, which))
        readback = readback->next;
    if (readback)
        unlink_from(list, readback);
    lock_drop(LOCK_ORDER);
    return readback;
}

/* The program's last release of a queue flushes it, and until then our event keeps it alive. */
void readback_flush(const struct readback *readback)
{
    const struct queue *queue = reference_target(readback->unflushed);
    cl_command_queue handle = queue ? HANDLE(queue) : NULL;
    if (handle && LOAD(queue->object.usable_as) && reference_target(readback->unflushed))
        driver.clFlush(handle);
}

void readbacks_harvest(struct call *call, struct readbacks *list, enum harvest which)
{
    for (struct readback *readback; list->count && (readback = take_oldest_due(list, which));) {
        bool waits =
            which >= HARVEST_WAITED ||
            (which == HARVEST_ROOM && list->count >= list->room && !readback->awaits_user_event);
        cl_int status = driver_event_status(readback->last);
        if (waits && status > CL_COMPLETE) {
            readback_flush(readback);
            driver_await(readback->last);
            status = driver_event_status(readback->last);
        }
        if (status > CL_COMPLETE) {
            /* If it is stuck behind something, it must not hold up every later wait. */
            readback->awaits_user_event |= waits;
            readback->position = waits ? UINT64_MAX : readback->position;
            lock_take(LOCK_ORDER);
            link_at(list, readback, &list->first);
            lock_drop(LOCK_ORDER);
            return;
        }
        list->count--;
        uint64_t launch_number = readback->launch_number;
        size_t earlier_reports = launch_number ? reports_count(call) : 0;
        list->conclude(call, readback, status == CL_COMPLETE);
        if (launch_number)
            reports_mark_launch(call, earlier_reports, launch_number);
    }
}

static void replace_last(struct readback *readback, cl_event event)
{
    if (readback->last)
        driver.clReleaseEvent(readback->last);
    readback->last = event;
}

void readback_extend(struct readback *readback, const struct command *launch, cl_event event)
{
    if (launch->awaits_user_event)
        held_events_add(&readback->held, event);
    replace_last(readback, event);
}

void readback_end(struct readback *readback)
{
    replace_last(readback, NULL);
    held_events_release(&readback->held);
    lock_take(LOCK_ORDER);
    chain_release(readback->chain);
    lock_drop(LOCK_ORDER);
    readback->chain = NULL;
}
