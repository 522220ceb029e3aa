#include "layer/analysis/clocks.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

enum { MAX_MARKS = 256 };

static struct mark draft[MAX_MARKS];
static size_t draft_count;
static uint64_t last_stamp, draft_stamp;
static bool forgot, assumed_completion;
static struct lane *queue_lanes;

struct lane *lane_create(struct lane *whole, object_name name)
{
    struct lane *lane = allocate(sizeof *lane);
    if (lane) {
        lane->references = 1;
        lane->whole = whole ? lane_share(whole) : lane;
        lane->name = name;
    }
    return lane;
}

void lane_enlist(struct lane *lane)
{
    lane->next_queue = queue_lanes;
    lane->queue_link = &queue_lanes;
    if (queue_lanes)
        queue_lanes->queue_link = &lane->next_queue;
    queue_lanes = lane;
}

void lane_free(struct lane *lane)
{
    if (lane->queue_link)
        *lane->queue_link = lane->next_queue;
    if (lane->next_queue)
        lane->next_queue->queue_link = lane->queue_link;
    if (lane->whole != lane)
        lane_release(lane->whole);
    lane_release(lane->opener.lane);
    free(lane);
}

void clock_free(struct clock *clock)
{
    for (size_t i = 0; i < clock->count; i++)
        lane_release(clock->marks[i].lane);
    free(clock);
}

static void advance(struct lane *lane, uint64_t position)
{
    /* A cancelled command ends while its other gates are still shut. */
    if (!lane->is_gate && lane->done < position)
        lane->done = position;
}

void complete(struct lane *lane, uint64_t position, const struct clock *clock)
{
    assert_locked(LOCK_ORDER);
    if (lane)
        advance(lane, position);
    EACH_MARK (mark, clock)
        advance(mark->lane, mark->position);
}

struct lane *shut_gate(const struct clock *clock)
{
    struct lane *gate = NULL;
    EACH_MARK (mark, clock) {
        if (mark->lane->is_gate && !mark->lane->done)
            gate = mark->lane;
    }
    return gate;
}

/* A joint gate goes by the name of the member that it waits for. */
static void wait_for_member(struct lane *joint, struct lane *member)
{
    joint->name = member->name;
    joint->created = member->created;
    joint->next_joint = member->joints;
    member->joints = joint;
}

struct lane *pass_on_opening(struct lane *gate, struct lane *opening)
{
    for (struct lane *joint; (joint = gate->joints);) {
        gate->joints = joint->next_joint;
        EACH_MARK (mark, joint->members) {
            if (mark->lane->cancellation.status < 0)
                joint->cancellation = mark->lane->cancellation;
        }
        struct lane *member = joint->cancellation.status ? NULL : shut_gate(joint->members);
        if (member) {
            wait_for_member(joint, member);
            continue;
        }
        clock_release(joint->members);
        joint->members = NULL;
        joint->next_joint = opening;
        opening = joint;
    }
    return opening;
}

bool is_behind_unseen_wait(const struct clock *clock)
{
    EACH_MARK (mark, clock) {
        if (mark->lane->is_unseen_wait && !mark->lane->done)
            return true;
    }
    return false;
}

uint64_t fresh_stamp(void)
{
    return ++last_stamp;
}

void note_forgetting(void)
{
    if (!forgot)
        note_unchecked("sync.race, for the oldest commands",
                       "too many were pending at once with nothing to order them");
    forgot = true;
}

bool has_forgotten(void)
{
    return forgot || assumed_completion;
}

void note_unrecorded_accesses(void)
{
    assumed_completion = true;
}

static void assume(struct lane *lane, uint64_t position)
{
    assumed_completion |= !is_done(lane, position);
    advance(lane, position);
}

void take_as_complete(const struct clock *clock)
{
    EACH_MARK (mark, clock) {
        if (!mark->lane->is_unseen_wait)
            assume(mark->lane, mark->position);
    }
}

void take_all_as_complete(void)
{
    assert_locked(LOCK_ORDER);
    for (struct lane *lane = queue_lanes; lane; lane = lane->next_queue)
        assume(lane, lane->last);
}

void draft_begin(void)
{
    assert_locked(LOCK_ORDER);
    draft_count = 0;
    draft_stamp = fresh_stamp();
}

static void append(struct mark mark)
{
    mark.lane->stamp = draft_stamp;
    mark.lane->scratch = draft_count;
    draft[draft_count++] = mark;
}

static void forget_older_half(void)
{
    size_t excess = MAX_MARKS / 2;
    note_forgetting();
    draft_begin();
    for (size_t i = 0; i < MAX_MARKS; i++) {
        if (excess && !draft[i].lane->is_gate) {
            advance(draft[i].lane, draft[i].position);
            excess--;
        } else {
            append(draft[i]);
        }
    }
}

static void join_gates(size_t count)
{
    struct lane *joint = lane_create(NULL, 0);
    struct clock *members = allocate(sizeof *members + count * sizeof *members->marks);
    draft_begin();
    if (!joint || !members) {
        lane_release(joint);
        free(members);
        return;
    }
    members->references = 1;
    for (size_t i = 0; i < MAX_MARKS; i++) {
        if (draft[i].lane->is_gate) {
            lane_share(draft[i].lane);
            members->marks[members->count++] = draft[i];
        } else {
            append(draft[i]);
        }
    }
    joint->is_gate = true;
    joint->members = members;
    wait_for_member(joint, shut_gate(members));
    append((struct mark){joint, 1, joint->created});
}

RARE static void shrink_draft(void)
{
    size_t gates = 0;
    for (size_t i = 0; i < MAX_MARKS; i++)
        gates += draft[i].lane->is_gate;
    if (gates >= MAX_MARKS / 4)
        join_gates(gates);
    else
        forget_older_half();
}

void draft_add(struct mark mark)
{
    if (!mark.lane || mark_is_done(&mark))
        return;
    if (mark.lane->stamp == draft_stamp) {
        if (draft[mark.lane->scratch].position < mark.position)
            draft[mark.lane->scratch] = mark;
        return;
    }
    if (draft_count == MAX_MARKS)
        shrink_draft();
    append(mark);
}

void draft_add_clock(const struct clock *clock)
{
    EACH_MARK (mark, clock)
        draft_add(*mark);
}

static bool is_needed(const struct mark *mark, const struct lane *except)
{
    const struct lane *whole = mark->lane->whole;
    bool is_implied = whole != mark->lane && whole->stamp == draft_stamp &&
                      draft[whole->scratch].position >= mark->position;
    return whole != except && !is_implied;
}

struct clock *draft_finish(const struct lane *except)
{
    assert_locked(LOCK_ORDER);
    size_t count = 0;
    for (size_t i = 0; i < draft_count; i++)
        count += is_needed(&draft[i], except);
    struct clock *clock = count ? allocate(sizeof *clock + count * sizeof *clock->marks) : NULL;
    if (!clock)
        return NULL;
    clock->references = 1;
    for (size_t i = 0; i < draft_count; i++) {
        if (is_needed(&draft[i], except)) {
            clock->marks[clock->count++] = draft[i];
            lane_share(draft[i].lane);
        }
    }
    return clock;
}
