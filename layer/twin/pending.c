#include "layer/twin/pending.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/twin/reports.h"
#include "layer/twin/twins.h"

#include <stdlib.h>

/* From the first count on, a launch looks for reports that are in. From the second it waits for the
 * oldest, unless a user event holds that back. From the third it runs unchecked. */
enum { FEW_PENDING = 8, MANY_PENDING = 1024, MOST_PENDING = 4096 };

static void conclude(struct call *call, struct readback *readback, bool is_complete);

static struct readbacks pending = {
    .end = &pending.first, .room = MANY_PENDING, .conclude = conclude};

void attempt_end(struct attempt *attempt)
{
    twin_kernel_return(attempt->twin, attempt->kernel);
    report_buffer_return(attempt->twin, attempt->report);
    stage_return(attempt->stage);
    shadow_buffer_release(attempt->cells);
    twin_release(attempt->twin);
    *attempt = (struct attempt){0};
}

static void unreference(struct launch *launch)
{
    if (--launch->references)
        return;
    readback_end(&launch->readback);
    free(launch);
}

void launch_free(struct call *call, struct launch *launch)
{
    attempt_end(&launch->attempt);
    kept_arguments_free(launch->kept);
    if (launch->checked.footprints) {
        lock_take(LOCK_ORDER);
        footprints_settle(call, launch->checked.footprints);
        lock_drop(LOCK_ORDER);
    }
    unreference(launch);
}

static struct byte_span span_in_root(const struct operand *operand, uint32_t inverted_start,
                                     uint32_t end)
{
    unsigned shift = CLD_FOOTPRINT_SHIFT(operand->size);
    size_t last = smaller((size_t)end << shift, operand->size);
    size_t first = smaller((size_t)(uint32_t)~inverted_start << shift, last);
    return (struct byte_span){operand->origin + first, operand->origin + last};
}

static void record_footprints(const struct launch *launch)
{
    const struct twin_plan *plan = plan_of(launch);
    struct footprints *footprints = launch->checked.footprints;
    lock_take(LOCK_ORDER);
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        const struct operand *operand = operand_of(launch, i);
        const struct cld_binding *binding = &bindings_of(launch)[i];
        if (operand && operand->storage && footprints->count < launch->operand_count)
            footprints->items[footprints->count++] =
                (struct footprint){operand->storage, operand->name,
                                   span_in_root(operand, binding->read_start, binding->read_end),
                                   span_in_root(operand, binding->write_start, binding->write_end)};
    }
    lock_drop(LOCK_ORDER);
}

static bool is_untouched(const struct cld_report *report)
{
    static const struct cld_report zeros;
    return memcmp(report, &zeros, sizeof zeros) == 0;
}

static void conclude(struct call *call, struct readback *readback, bool is_complete)
{
    struct launch *launch = (struct launch *)readback;
    if (is_complete && !launch->is_spoilt) {
        bool is_clean = (launch->features & TWIN_DEFERRED) && is_untouched(report_of(launch));
        launch->attempt.report->is_clean = is_clean;
        if (!is_clean)
            report_findings(call, launch);
        if (launch->checked.footprints && (launch->features & TWIN_FOOTPRINTS))
            record_footprints(launch);
    }
    launch_free(call, launch);
}

bool pending_make_room(struct call *call)
{
    if (pending.count >= FEW_PENDING)
        readbacks_harvest(call, &pending, call->thread->callback ? HARVEST_READY : HARVEST_ROOM);
    return pending.count < MOST_PENDING;
}

void pending_add(struct launch *launch, const struct command *command)
{
    launch->readback.unflushed = reference_to(&command->queue->object);
    lock_take(LOCK_ORDER);
    readbacks_add(&pending, &launch->readback, command);
    lock_drop(LOCK_ORDER);
}

void twin_harvest(struct call *call, enum harvest which)
{
    readbacks_harvest(call, &pending, which);
    /* A launch that outlasted an earlier wait's patience is due no more, but may be over by now. */
    if (which >= HARVEST_WAITED)
        readbacks_harvest(call, &pending, HARVEST_READY);
}

cl_event twin_report_event(const struct event *event)
{
    lock_take(LOCK_ORDER);
    struct readback *readback = event->kernel ? pending.first : NULL;
    while (readback && (readback->chain != event->chain || readback->position != event->position))
        readback = readback->next;
    struct launch *launch = (struct launch *)readback;
    bool is_sure = launch && launch->is_alone;
    if (is_sure)
        launch->references++;
    lock_drop(LOCK_ORDER);
    if (!is_sure)
        return NULL;
    cl_event last = readback->last;
    if (driver_event_status(last) > CL_COMPLETE && driver.clRetainEvent(last) == CL_SUCCESS)
        readback_flush(readback);
    else
        last = NULL;
    unreference(launch);
    return last;
}

void twin_note_unjudged(struct call *call)
{
    if (!pending.count)
        return;
    note_unchecked_with_remedy("kernel.*", "call clFinish before the program ends",
                               "the program ended without waiting for its last launches");
    lock_take(LOCK_ORDER);
    footprints_give_up(call);
    lock_drop(LOCK_ORDER);
}

void twin_after_fork(void)
{
    readbacks_after_fork(&pending);
    footprints_after_fork();
}
