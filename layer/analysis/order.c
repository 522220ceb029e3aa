#include "layer/analysis/order.h"

#include "layer/analysis/footprints.h"
#include "layer/analysis/indirect_order.h"
#include "layer/analysis/races.h"
#include "layer/base/unchecked.h"
#include "layer/state/unseen.h"

#include <limits.h>
#include <stdlib.h>

/* What the host learns before it sets a user event orders the commands behind that event. So their
 * races are looked for only when the last gate opens. */
struct deferred {
    struct deferred *next;
    uint64_t number;
    struct runnable command;
    size_t touch_count;
    struct touch touches[];
};

_Atomic uint32_t gate_epoch;
static _Atomic size_t shut_gates;
static uint64_t deferred_count;

bool order_add_queue(struct queue *queue)
{
    queue->lane = lane_create(NULL, LOAD(queue->object.name));
    if (!queue->lane)
        return false;
    queue->lane->is_out_of_order = queue_is_out_of_order(queue);
    queue->lane->may_continue_alone =
        !queue->lane->is_out_of_order && takes_fast_paths() && !options.checks_kernels;
    lock_take(LOCK_ORDER);
    lane_enlist(queue->lane);
    lock_drop(LOCK_ORDER);
    return true;
}

void order_forget_queue(struct queue *queue)
{
    lock_take(LOCK_ORDER);
    lane_release(queue->lane);
    clock_release(queue->inherited);
    clock_release(queue->everything);
    queue->lane = NULL;
    queue->inherited = queue->everything = NULL;
    lock_drop(LOCK_ORDER);
}

void order_forget_event(struct event *event)
{
    lock_take(LOCK_ORDER);
    lane_release(event->lane);
    event->lane = NULL;
    if (event->clock || event->waits) {
        clock_release(event->clock);
        free(event->waits);
        event->clock = NULL;
        event->waits = NULL;
        event->wait_count = 0;
    }
    lock_drop(LOCK_ORDER);
}

static struct lane *make_gate(struct event *event)
{
    struct lane *gate = event->lane = lane_create(NULL, LOAD(event->object.name));
    event->position = 1;
    if (gate) {
        gate->is_gate = true;
        gate->created = event->object.created;
        shut_gates++;
    }
    return gate;
}

struct lane *event_lane(struct event *event)
{
    return !event->lane && event->is_user && event->user_status > CL_COMPLETE ? make_gate(event)
                                                                              : event->lane;
}

static bool waits_for_everything(const struct command *command)
{
    return command->fence != FENCE_NONE && !command->program_wait_count;
}

bool order_would_be_gated(const struct command *command)
{
    const struct queue *queue = command->queue;
    lock_take(LOCK_ORDER);
    bool is_gated = shut_gate(queue->inherited) ||
                    (waits_for_everything(command) && shut_gate(queue->everything));
    for (cl_uint i = 0; i < command->program_wait_count && !is_gated; i++) {
        const struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        is_gated = event && (event->is_user ? event->user_status > CL_COMPLETE
                                            : shut_gate(event->clock) != NULL);
    }
    lock_drop(LOCK_ORDER);
    return is_gated;
}

static void replace(struct clock **clock, struct clock *with)
{
    clock_release(*clock);
    *clock = with;
}

/* Drafts what the wait list adds, if anything. Returns a chain that the command can continue. */
static struct lane *draft_wait_list(const struct command *command, bool *is_drafting)
{
    const struct queue *queue = command->queue;
    struct lane *chain = NULL;
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        struct lane *lane = event ? event_lane(event) : NULL;
        if (!lane || is_done(lane, event->position) ||
            (lane == queue->lane && !lane->is_out_of_order))
            continue;
        if (!*is_drafting) {
            draft_begin();
            draft_add_clock(queue->inherited);
        }
        *is_drafting = true;
        draft_add_clock(event->clock);
        draft_add((struct mark){lane, event->position, event->object.created});
        if (lane != queue->lane && lane->whole == queue->lane && lane->last == event->position)
            chain = lane;
    }
    return chain;
}

static void place_in_order(struct command *command)
{
    struct queue *queue = command->queue;
    bool is_drafting = false;
    if (command->program_wait_count)
        draft_wait_list(command, &is_drafting);
    if (is_drafting)
        replace(&queue->inherited, draft_finish(queue->lane));
    command->lane = lane_share(queue->lane);
    command->clock = clock_share(queue->inherited);
}

/* `everything` gathers what the queue's commands wait for outside it. */
static void place_out_of_order(struct command *command, const struct stack *stack)
{
    struct queue *queue = command->queue;
    bool is_drafting = false;
    if (waits_for_everything(command)) {
        command->lane = lane_share(queue->lane);
        command->clock = clock_share(queue->everything);
    } else {
        struct lane *chain = draft_wait_list(command, &is_drafting);
        command->clock = is_drafting ? draft_finish(NULL) : clock_share(queue->inherited);
        command->lane = chain ? lane_share(chain) : lane_create(queue->lane, 0);
    }
    if (is_drafting) {
        draft_begin();
        draft_add_clock(queue->everything);
        EACH_MARK (mark, command->clock) {
            if (mark->lane->whole != queue->lane)
                draft_add(*mark);
        }
        replace(&queue->everything, draft_finish(NULL));
    }
    if (command->fence == FENCE_BARRIER) {
        draft_begin();
        draft_add_clock(command->clock);
        draft_add((struct mark){command->lane, command->position, stack});
        replace(&queue->inherited, draft_finish(NULL));
    }
}

static inline struct touch touch_of(const struct access *access)
{
    return (struct touch){storage_of(access->memory), reference_to(&access->memory->object),
                          access->parameter ? access->parameter->name : NULL, access->use,
                          access->region};
}

static void park(struct deferred *deferred, struct lane *gate)
{
    deferred->next = gate->waiters;
    gate->waiters = deferred;
}

RARE static void defer(const struct command *command, const struct runnable *runnable,
                       struct lane *gate)
{
    struct deferred *deferred =
        allocate(sizeof *deferred + command->access_count * sizeof *deferred->touches);
    if (!deferred)
        return;
    deferred->number = ++deferred_count;
    deferred->command = *runnable;
    lane_share(command->lane);
    clock_share(command->clock);
    for (size_t i = 0; i < command->access_count; i++) {
        struct touch touch = touch_of(&command->accesses[i]);
        if (storage_share(touch.storage)) {
            touch.storage->deferred++;
            deferred->touches[deferred->touch_count++] = touch;
        }
    }
    park(deferred, gate);
}

OUT_OF_LINE static void place_and_check(struct command *command, const struct stack *stack)
{
    if (command->program_wait_count && UNLIKELY(may_be_unseen_object(OBJECT_EVENT, NULL)))
        order_after_unseen_events(command);
    if (command->queue->lane->is_out_of_order)
        place_out_of_order(command, stack);
    else
        place_in_order(command);
    if (!command->lane) {
        replace(&command->clock, NULL);
        return;
    }
    command->lane->last = command->position;
    if (UNLIKELY(command->checked) && command->checked->footprints)
        footprints_place(command->checked->footprints,
                         (struct mark){command->lane, command->position, stack});
    /* Anything at all may come before it. */
    if (UNLIKELY(is_behind_unseen_wait(command->clock))) {
        note_unrecorded_accesses();
        return;
    }
    struct runnable runnable = {{command->lane, command->position, stack},
                                command->clock,
                                command->kernel ? command->kernel->name : NULL,
                                command->call->thread->number,
                                0};
    struct lane *gate = LOAD(shut_gates) ? shut_gate(command->clock) : NULL;
    if (gate)
        defer(command, &runnable, gate);
    for (size_t i = 0; !gate && i < command->access_count; i++) {
        struct touch touch = touch_of(&command->accesses[i]);
        if (touch.storage)
            races_check(command->call, &runnable, &touch);
    }
}

/* The usual case: an in-order queue that waits for nothing, on memory that only it has used. */
static bool continue_alone(struct command *command, const struct stack *stack)
{
    struct lane *lane = command->queue->lane;
    const char *kernel = command->kernel ? command->kernel->name : NULL;
    if (!lane->may_continue_alone || command->program_wait_count || command->queue->inherited)
        return false;
    for (const struct access *access = command->accesses, *end = access + command->access_count;
         access < end; access++)
        if (!races_renew(access, (struct mark){lane, command->position, stack}, kernel))
            return false;
    lane->references++;
    command->lane = lane;
    return true;
}

void order_submit(struct command *command, bool keep)
{
    const struct stack *stack = call_stack(command->call);
    struct lane *whole = command->queue->lane;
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
        lane_release(command->lane);
        clock_release(command->clock);
        command->lane = NULL;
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
        complete(command->lane, command->position, command->clock);
    for (size_t i = 0; status != CL_SUCCESS && i < command->access_count; i++)
        if (command->accesses[i].memory->root->storage)
            races_withdraw(command->accesses[i].memory->root->storage, command->lane,
                           command->position);
    if (!is_handed_over) {
        lane_release(command->lane);
        clock_release(command->clock);
    }
    lock_drop(LOCK_ORDER);
}

void order_conclude(struct command *command, struct event *event)
{
    if (event) {
        event->lane = command->lane;
        event->position = command->position;
        event->clock = command->clock;
    }
    if (command->lane && (!event || command->is_blocking))
        conclude_under_lock(command, event != NULL);
}

void order_flush(struct queue *queue)
{
    lock_take(LOCK_ORDER);
    if (queue->lane)
        queue->lane->flushed = queue->lane->last;
    lock_drop(LOCK_ORDER);
}

static void resume(struct call *call, struct deferred *deferred)
{
    struct runnable *command = &deferred->command;
    const struct lane *failed = NULL;
    EACH_MARK (mark, command->clock) {
        if (mark->lane->is_gate && mark->lane->cancellation.status < 0)
            failed = mark->lane;
    }
    struct lane *gate = failed ? NULL : shut_gate(command->clock),
                *whole = command->mark.lane->whole;
    if (gate) {
        park(deferred, gate);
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
    lane_release(command->mark.lane);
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

OUT_OF_LINE static void open_gate(struct call *call, struct lane *gate, const struct event *event,
                                  cl_int status)
{
    gate->cancellation =
        (struct cancellation){.set_at = event->set_at, .event = gate->name, .status = status};
    shut_gates--;
    gate_epoch++;
    /* All open before any command resumes, so that the commands keep their order. */
    struct deferred *waiters = NULL;
    for (struct lane *opening = lane_share(gate); (gate = opening);) {
        gate->done = 1;
        for (struct deferred *deferred; (deferred = gate->waiters); waiters = deferred) {
            gate->waiters = deferred->next;
            deferred->next = waiters;
        }
        opening = pass_on_opening(gate, gate->next_joint);
        lane_release(gate);
    }
    waiters = in_order(waiters);
    for (struct deferred *next; waiters; waiters = next) {
        next = waiters->next;
        resume(call, waiters);
    }
}

void order_set_user_event(struct call *call, struct event *event, cl_int status)
{
    const struct event *opener = call->thread->callback ? call->thread->callback->event : NULL;
    event->set_at = call_stack(call);
    lock_take(LOCK_ORDER);
    struct lane *gate =
        UNLIKELY(opener) && opener->lane && !opener->is_user ? event_lane(event) : event->lane;
    bool opens = gate && !gate->done;
    STORE(event->user_status, status);
    if (opens && opener && !opener->is_user)
        gate->opener =
            (struct mark){lane_share(opener->lane), opener->position, opener->object.created};
    if (opens)
        open_gate(call, gate, event, status);
    lock_drop(LOCK_ORDER);
    if (opens)
        word_wake(&gate_epoch, INT_MAX);
}

void order_event_reached(const struct event *event, cl_int state)
{
    if (state > CL_RUNNING || event->is_user)
        return;
    lock_take(LOCK_ORDER);
    complete(event->lane, event->position - (state == CL_RUNNING), event->clock);
    lock_drop(LOCK_ORDER);
}

bool order_event_is_known_complete(const struct event *event)
{
    lock_take(LOCK_ORDER);
    bool is_known = !event->lane || is_done(event->lane, event->position) || !sees_everything();
    lock_drop(LOCK_ORDER);
    return is_known;
}

struct snapshot order_snapshot(struct queue *queue)
{
    struct snapshot snapshot = {0};
    lock_take(LOCK_ORDER);
    if (queue->lane) {
        queue->lane->flushed = queue->lane->last;
        snapshot = (struct snapshot){
            lane_share(queue->lane), queue->lane->last,
            clock_share(queue->lane->is_out_of_order ? queue->everything : queue->inherited)};
    }
    lock_drop(LOCK_ORDER);
    return snapshot;
}

void order_finish_snapshot(struct queue *queue, struct snapshot snapshot)
{
    lock_take(LOCK_ORDER);
    complete(snapshot.lane, snapshot.position, snapshot.clock);
    /* All that the queue inherits is complete, so its commands are back on the short way. */
    if (snapshot.clock && snapshot.clock == queue->inherited && !shut_gate(snapshot.clock))
        replace(&queue->inherited, NULL);
    lane_release(snapshot.lane);
    clock_release(snapshot.clock);
    lock_drop(LOCK_ORDER);
}
