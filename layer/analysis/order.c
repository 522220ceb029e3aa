#include "layer/analysis/order.h"

#include "layer/analysis/footprints.h"
#include "layer/analysis/queue_waits.h"
#include "layer/analysis/races.h"
#include "layer/base/unchecked.h"
#include "layer/state/unseen.h"
#include "os/threads.h"

#include <limits.h>
#include <stdlib.h>

/* What the host learns before it sets a user event orders the commands behind that event. So their
 * races are looked for only when the last user event is set. */
struct deferred {
    struct deferred *next;
    uint64_t number;
    struct runnable command;
    size_t touch_count;
    struct touch touches[];
};

_Atomic uint32_t user_event_epoch;
static _Atomic size_t unset_user_events;
static uint64_t deferred_count;

bool order_add_queue(struct queue *queue)
{
    queue->chain = chain_create(NULL, LOAD(queue->object.name));
    if (!queue->chain)
        return false;
    queue->chain->is_out_of_order = queue_is_out_of_order(queue);
    queue->chain->may_continue_alone =
        !queue->chain->is_out_of_order && takes_fast_paths() && !options.checks_kernels;
    lock_take(LOCK_ORDER);
    chain_enlist(queue->chain);
    lock_drop(LOCK_ORDER);
    return true;
}

void order_forget_queue(struct queue *queue)
{
    lock_take(LOCK_ORDER);
    chain_release(queue->chain);
    clock_release(queue->inherited);
    clock_release(queue->everything);
    queue->chain = NULL;
    queue->inherited = queue->everything = NULL;
    lock_drop(LOCK_ORDER);
}

void order_forget_event(struct event *event)
{
    lock_take(LOCK_ORDER);
    chain_release(event->chain);
    event->chain = NULL;
    if (event->clock || event->waits) {
        clock_release(event->clock);
        free(event->waits);
        event->clock = NULL;
        event->waits = NULL;
        event->wait_count = 0;
    }
    lock_drop(LOCK_ORDER);
}

static struct chain *chain_for_user_event(struct event *event)
{
    struct chain *user_event = event->chain = chain_create(NULL, LOAD(event->object.name));
    event->position = 1;
    if (user_event) {
        user_event->is_user_event = true;
        user_event->created = event->object.created;
        unset_user_events++;
    }
    return user_event;
}

struct chain *event_chain(struct event *event)
{
    return !event->chain && event->is_user && event->user_status > CL_COMPLETE
               ? chain_for_user_event(event)
               : event->chain;
}

static bool waits_for_everything(const struct command *command)
{
    return command->fence != FENCE_NONE && !command->program_wait_count;
}

bool order_would_await_user_event(const struct command *command)
{
    const struct queue *queue = command->queue;
    lock_take(LOCK_ORDER);
    bool awaits_user_event = unset_user_event(queue->inherited) ||
                             (waits_for_everything(command) && unset_user_event(queue->everything));
    for (cl_uint i = 0; i < command->program_wait_count && !awaits_user_event; i++) {
        const struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        awaits_user_event = event && (event->is_user ? event->user_status > CL_COMPLETE
                                                     : unset_user_event(event->clock) != NULL);
    }
    lock_drop(LOCK_ORDER);
    return awaits_user_event;
}

static void replace(struct clock **clock, struct clock *with)
{
    clock_release(*clock);
    *clock = with;
}

/* Drafts what the wait list adds, if anything. Returns a chain that the command can continue. */
static struct chain *draft_wait_list(const struct command *command, bool *is_drafting)
{
    const struct queue *queue = command->queue;
    struct chain *continued = NULL;
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        struct chain *chain = event ? event_chain(event) : NULL;
        if (!chain || is_done(chain, event->position) ||
            (chain == queue->chain && !chain->is_out_of_order))
            continue;
        if (!*is_drafting) {
            draft_begin();
            draft_add_clock(queue->inherited);
        }
        *is_drafting = true;
        draft_add_clock(event->clock);
        draft_add((struct mark){chain, event->position, event->object.created});
        if (chain != queue->chain && chain->whole == queue->chain && chain->last == event->position)
            continued = chain;
    }
    return continued;
}

static void place_in_order(struct command *command)
{
    struct queue *queue = command->queue;
    bool is_drafting = false;
    if (command->program_wait_count)
        draft_wait_list(command, &is_drafting);
    if (is_drafting)
        replace(&queue->inherited, draft_finish(queue->chain));
    command->chain = chain_share(queue->chain);
    command->clock = clock_share(queue->inherited);
}

/* `everything` gathers what the queue's commands wait for outside it. */
static void place_out_of_order(struct command *command, const struct stack *stack)
{
    struct queue *queue = command->queue;
    bool is_drafting = false;
    if (waits_for_everything(command)) {
        command->chain = chain_share(queue->chain);
        command->clock = clock_share(queue->everything);
    } else {
        struct chain *continued = draft_wait_list(command, &is_drafting);
        command->clock = is_drafting ? draft_finish(NULL) : clock_share(queue->inherited);
        command->chain = continued ? chain_share(continued) : chain_create(queue->chain, 0);
    }
    if (is_drafting) {
        draft_begin();
        draft_add_clock(queue->everything);
        EACH_MARK (mark, command->clock) {
            if (mark->chain->whole != queue->chain)
                draft_add(*mark);
        }
        replace(&queue->everything, draft_finish(NULL));
    }
    if (command->fence == FENCE_BARRIER) {
        draft_begin();
        draft_add_clock(command->clock);
        draft_add((struct mark){command->chain, command->position, stack});
        replace(&queue->inherited, draft_finish(NULL));
    }
}

static inline struct touch touch_of(const struct access *access)
{
    return (struct touch){storage_of(access->memory), reference_to(&access->memory->object),
                          access->parameter ? access->parameter->name : NULL, access->use,
                          access->region};
}

static void park(struct deferred *deferred, struct chain *user_event)
{
    deferred->next = user_event->waiters;
    user_event->waiters = deferred;
}

RARE static void defer(const struct command *command, const struct runnable *runnable,
                       struct chain *user_event)
{
    struct deferred *deferred =
        allocate(sizeof *deferred + command->access_count * sizeof *deferred->touches);
    if (!deferred)
        return;
    deferred->number = ++deferred_count;
    deferred->command = *runnable;
    chain_share(command->chain);
    clock_share(command->clock);
    for (size_t i = 0; i < command->access_count; i++) {
        struct touch touch = touch_of(&command->accesses[i]);
        if (storage_share(touch.storage)) {
            touch.storage->deferred++;
            deferred->touches[deferred->touch_count++] = touch;
        }
    }
    park(deferred, user_event);
}

OUT_OF_LINE static void place_and_check(struct command *command, const struct stack *stack)
{
    if (command->program_wait_count && UNLIKELY(may_be_unseen_object(OBJECT_EVENT, NULL)))
        order_after_unseen_events(command);
    if (command->queue->chain->is_out_of_order)
        place_out_of_order(command, stack);
    else
        place_in_order(command);
    if (!command->chain) {
        replace(&command->clock, NULL);
        return;
    }
    command->chain->last = command->position;
    if (UNLIKELY(command->checked) && command->checked->footprints)
        footprints_place(command->checked->footprints,
                         (struct mark){command->chain, command->position, stack});
    /* Anything at all may come before it. */
    if (UNLIKELY(is_behind_unseen_wait(command->clock))) {
        note_unrecorded_accesses();
        return;
    }
    struct runnable runnable = {{command->chain, command->position, stack},
                                command->clock,
                                command->kernel ? command->kernel->name : NULL,
                                command->call->thread->number,
                                0};
    struct chain *user_event = LOAD(unset_user_events) ? unset_user_event(command->clock) : NULL;
    if (user_event)
        defer(command, &runnable, user_event);
    for (size_t i = 0; !user_event && i < command->access_count; i++) {
        struct touch touch = touch_of(&command->accesses[i]);
        if (touch.storage)
            races_check(command->call, &runnable, &touch);
    }
}

/* The usual case: an in-order queue that waits for nothing, on memory that only it has used. */
static bool continue_alone(struct command *command, const struct stack *stack)
{
    struct chain *chain = command->queue->chain;
    const char *kernel = command->kernel ? command->kernel->name : NULL;
    if (!chain->may_continue_alone || command->program_wait_count || command->queue->inherited)
        return false;
    for (const struct access *access = command->accesses, *end = access + command->access_count;
         access < end; access++)
        if (!races_renew(access, (struct mark){chain, command->position, stack}, kernel))
            return false;
    chain->references++;
    command->chain = chain;
    return true;
}

void order_submit(struct command *command, bool keep)
{
    const struct stack *stack = call_stack(command->call);
    struct chain *whole = command->queue->chain;
    if (UNLIKELY(!whole))
        return;
    lock_take(LOCK_ORDER);
    command->position = ++whole->last;
    whole->last_thread = command->call->thread->number;
    if (command->is_blocking)
        whole->flushed = command->position;
    if (UNLIKELY(!continue_alone(command, stack)))
        place_and_check(command, stack);
    if (!keep) {
        chain_release(command->chain);
        clock_release(command->clock);
        command->chain = NULL;
        command->clock = NULL;
    }
    lock_drop(LOCK_ORDER);
}

OUT_OF_LINE static void conclude_under_lock(struct command *command, bool is_handed_over)
{
    cl_int status = command->call->status;
    lock_take(LOCK_ORDER);
    if (command->is_blocking &&
        (status == CL_SUCCESS || status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST))
        complete(command->chain, command->position, command->clock);
    for (size_t i = 0; status != CL_SUCCESS && i < command->access_count; i++)
        if (command->accesses[i].memory->root->storage)
            races_withdraw(command->accesses[i].memory->root->storage, command->chain,
                           command->position);
    if (!is_handed_over) {
        chain_release(command->chain);
        clock_release(command->clock);
    }
    lock_drop(LOCK_ORDER);
}

void order_conclude(struct command *command, struct event *event)
{
    if (event) {
        event->chain = command->chain;
        event->position = command->position;
        event->clock = command->clock;
    }
    if (command->chain && (!event || command->is_blocking))
        conclude_under_lock(command, event != NULL);
}

void order_flush(struct queue *queue)
{
    lock_take(LOCK_ORDER);
    if (queue->chain)
        queue->chain->flushed = queue->chain->last;
    lock_drop(LOCK_ORDER);
}

static void resume(struct call *call, struct deferred *deferred)
{
    struct runnable *command = &deferred->command;
    const struct chain *failed = NULL;
    EACH_MARK (mark, command->clock) {
        if (mark->chain->is_user_event && mark->chain->cancellation.status < 0)
            failed = mark->chain;
    }
    struct chain *user_event = failed ? NULL : unset_user_event(command->clock),
                 *whole = command->mark.chain->whole;
    if (user_event) {
        park(deferred, user_event);
        return;
    }
    if (failed && !whole->cancellation.status) {
        whole->cancellation = failed->cancellation;
        whole->cancellation.command = (struct origin){command->mark.stack, command->kernel,
                                                      command->thread, TEST_RUNNING_NOW};
    }
    for (struct touch *touch = deferred->touches; touch < deferred->touches + deferred->touch_count;
         touch++) {
        if (!failed && !mark_is_done(&command->mark))
            races_check(call, command, touch);
        touch->storage->deferred--;
        storage_release(touch->storage);
    }
    chain_release(command->mark.chain);
    clock_release((struct clock *)command->clock);
    free(deferred);
}

/* Merge sort, so that commands resume in the order of their enqueueing. */
static struct deferred *in_order(struct deferred *list)
{
    if (!list || !list->next)
        return list;
    struct deferred *halves[2] = {NULL, NULL}, **end = &list;
    for (size_t side = 0; list; side ^= 1) {
        struct deferred *next = list->next;
        list->next = halves[side];
        halves[side] = list;
        list = next;
    }
    halves[0] = in_order(halves[0]);
    halves[1] = in_order(halves[1]);
    while (halves[0] && halves[1]) {
        struct deferred **lower = &halves[halves[1]->number < halves[0]->number];
        *end = *lower;
        end = &(*lower)->next;
        *lower = *end;
    }
    *end = halves[0] ? halves[0] : halves[1];
    return list;
}

OUT_OF_LINE static void mark_as_set(struct call *call, struct chain *user_event,
                                    const struct event *event, cl_int status)
{
    user_event->cancellation =
        (struct cancellation){.set_at = event->set_at, .event = user_event->name, .status = status};
    unset_user_events--;
    user_event_epoch++;
    /* All are set before any command resumes, so that the commands keep their order. */
    struct deferred *waiters = NULL;
    for (struct chain *newly_set = chain_share(user_event); (user_event = newly_set);) {
        user_event->done = 1;
        for (struct deferred *deferred; (deferred = user_event->waiters); waiters = deferred) {
            user_event->waiters = deferred->next;
            deferred->next = waiters;
        }
        newly_set = set_joint_events(user_event, user_event->next_joint);
        chain_release(user_event);
    }
    waiters = in_order(waiters);
    for (struct deferred *next; waiters; waiters = next) {
        next = waiters->next;
        resume(call, waiters);
    }
}

void order_set_user_event(struct call *call, struct event *event, cl_int status)
{
    const struct event *setter = call->thread->callback ? call->thread->callback->event : NULL;
    event->set_at = call_stack(call);
    lock_take(LOCK_ORDER);
    struct chain *user_event =
        UNLIKELY(setter) && setter->chain && !setter->is_user ? event_chain(event) : event->chain;
    bool is_newly_set = user_event && !user_event->done;
    STORE(event->user_status, status);
    if (is_newly_set && setter && !setter->is_user)
        user_event->setter =
            (struct mark){chain_share(setter->chain), setter->position, setter->object.created};
    if (is_newly_set)
        mark_as_set(call, user_event, event, status);
    lock_drop(LOCK_ORDER);
    if (is_newly_set)
        word_wake(&user_event_epoch, INT_MAX);
}

void order_event_reached(const struct event *event, cl_int state)
{
    if (state > CL_RUNNING || event->is_user)
        return;
    lock_take(LOCK_ORDER);
    complete(event->chain, event->position - (state == CL_RUNNING), event->clock);
    lock_drop(LOCK_ORDER);
}

bool order_event_is_known_complete(const struct event *event)
{
    lock_take(LOCK_ORDER);
    bool is_known = !event->chain || is_done(event->chain, event->position) || !sees_everything();
    lock_drop(LOCK_ORDER);
    return is_known;
}

struct snapshot order_snapshot(struct queue *queue)
{
    struct snapshot snapshot = {0};
    lock_take(LOCK_ORDER);
    if (queue->chain) {
        queue->chain->flushed = queue->chain->last;
        snapshot = (struct snapshot){
            chain_share(queue->chain), queue->chain->last,
            clock_share(queue->chain->is_out_of_order ? queue->everything : queue->inherited)};
    }
    lock_drop(LOCK_ORDER);
    return snapshot;
}

void order_finish_snapshot(struct queue *queue, struct snapshot snapshot)
{
    lock_take(LOCK_ORDER);
    complete(snapshot.chain, snapshot.position, snapshot.clock);
    /* All that the queue inherits is complete, so its commands are back on the short way. */
    if (snapshot.clock && snapshot.clock == queue->inherited && !unset_user_event(snapshot.clock))
        replace(&queue->inherited, NULL);
    chain_release(snapshot.chain);
    clock_release(snapshot.clock);
    lock_drop(LOCK_ORDER);
}
