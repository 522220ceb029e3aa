#include "layer/analysis/queue_waits.h"

/* In an out-of-order queue this holds back more than the driver does. */
void queue_hold_behind(struct queue *queue, const struct clock *clock)
{
    bool is_out_of_order = queue->chain->is_out_of_order;
    clock_extend(&queue->inherited, clock, is_out_of_order ? NULL : queue->chain);
    if (is_out_of_order)
        clock_extend(&queue->everything, clock, queue->chain);
}

/* The new wait stands for the queue's earlier ones too, so that they don't pile up. */
static void drop_unseen_waits(struct clock **clock)
{
    draft_begin();
    EACH_MARK (mark, *clock) {
        if (!mark->chain->is_unseen_wait)
            draft_add(*mark);
    }
    struct clock *rest = draft_finish(NULL);
    clock_release(*clock);
    *clock = rest;
}

static void hold_behind_unseen_wait(struct queue *queue)
{
    struct chain *wait = chain_create(NULL, 0);
    if (!wait)
        return;
    wait->is_unseen_wait = true;
    drop_unseen_waits(&queue->inherited);
    drop_unseen_waits(&queue->everything);
    draft_begin();
    draft_add((struct mark){wait, 1, NULL});
    struct clock *clock = draft_finish(NULL);
    queue_hold_behind(queue, clock);
    clock_release(clock);
    chain_release(wait);
}

void order_after_unseen_queue_wait(struct queue *queue)
{
    lock_take(LOCK_ORDER);
    take_all_as_complete();
    if (queue->chain)
        hold_behind_unseen_wait(queue);
    lock_drop(LOCK_ORDER);
}

void order_after_unseen_events(const struct command *command)
{
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        if (!object_existing(command->program_wait_list[i], OBJECT_EVENT)) {
            hold_behind_unseen_wait(command->queue);
            return;
        }
    }
}
