#include "layer/analysis/indirect_order.h"

#include "layer/analysis/order.h"
#include "layer/analysis/queue_waits.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"

void order_after_unseen_host_wait(void)
{
    lock_take(LOCK_ORDER);
    take_all_as_complete();
    lock_drop(LOCK_ORDER);
}

/* All that the command can come after: its wait list, and its whole queue. */
static struct clock *clock_before(const struct command *command)
{
    struct queue *queue = command->queue;
    draft_begin();
    draft_add_clock(queue->inherited);
    draft_add_clock(queue->everything);
    if (queue->chain)
        draft_add((struct mark){queue->chain, queue->chain->last, call_stack(command->call)});
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        struct chain *chain = event ? event_chain(event) : NULL;
        if (chain) {
            draft_add_clock(event->clock);
            draft_add((struct mark){chain, event->position, event->object.created});
        }
    }
    return draft_finish(NULL);
}

void order_signal(const struct command *command, struct semaphore *semaphore)
{
    lock_take(LOCK_ORDER);
    struct clock *before = clock_before(command);
    clock_extend(&semaphore->signalled_after, before, NULL);
    clock_release(before);
    semaphore->signals++;
    lock_drop(LOCK_ORDER);
}

void order_wait(const struct command *command, struct semaphore *semaphore)
{
    lock_take(LOCK_ORDER);
    bool has_seen_signal = semaphore->signals-- > 0 && !semaphore->is_shared;
    if (has_seen_signal && command->queue->chain)
        queue_hold_behind(command->queue, semaphore->signalled_after);
    lock_drop(LOCK_ORDER);
    if (!has_seen_signal)
        order_after_unseen_queue_wait(command->queue);
}

void order_hand_over(const struct command *command)
{
    lock_take(LOCK_ORDER);
    struct clock *before = clock_before(command);
    take_as_complete(before);
    clock_release(before);
    lock_drop(LOCK_ORDER);
}

static bool may_signal_host(const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    for (size_t i = 0; i < command->access_count; i++) {
        const struct access *access = &command->accesses[i];
        if (memory_is_allocation(access->memory) && (access->memory->flags & CL_MEM_SVM_ATOMICS) &&
            (access->use & USE_ANY_WRITE))
            return true;
    }
    /* A pointer into no allocation is one into the host's own memory. */
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        const struct argument *argument = &kernel->arguments[i];
        if (argument->is_pointer && argument->value && !argument->object.object &&
            (argument->use & USE_ANY_WRITE))
            return true;
    }
    return false;
}

void order_before_signalling_launch(const struct command *command)
{
    if (!may_signal_host(command))
        return;
    lock_take(LOCK_ORDER);
    struct clock *before = clock_before(command);
    bool any_is_pending = false;
    EACH_MARK (mark, before)
        any_is_pending |= !mark_is_done(mark);
    take_as_complete(before);
    clock_release(before);
    lock_drop(LOCK_ORDER);
    if (any_is_pending)
        note_unchecked("races with the commands before a launch with SVM atomics or system SVM",
                       "its kernel can tell the host that they are complete");
}

void order_forget_semaphore(struct semaphore *semaphore)
{
    lock_take(LOCK_ORDER);
    clock_release(semaphore->signalled_after);
    semaphore->signalled_after = NULL;
    lock_drop(LOCK_ORDER);
}
