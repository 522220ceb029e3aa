#include "layer/analysis/clocks.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

enum { MAX_MARKS = 256 };

static struct mark draft[MAX_MARKS];
static size_t draft_count;
static uint64_t last_stamp, draft_stamp;
static bool forgot, assumed_completion;
static struct chain *queue_chains;

struct chain *chain_create(struct chain *whole, object_name name)
{
    struct chain *chain = allocate(sizeof *chain);
    if (chain) {
        chain->references = 1;
        chain->whole = whole ? chain_share(whole) : chain;
        chain->name = name;
    }
    return chain;
}

void chain_enlist(struct chain *chain)
{
    chain->next_queue = queue_chains;
    chain->queue_link = &queue_chains;
    if (queue_chains)
        queue_chains->queue_link = &chain->next_queue;
    queue_chains = chain;
}

void chain_free(struct chain *chain)
{
    if (chain->queue_link)
        *chain->queue_link = chain->next_queue;
    if (chain->next_queue)
        chain->next_queue->queue_link = chain->queue_link;
    if (chain->whole != chain)
        chain_release(chain->whole);
    chain_release(chain->setter.chain);
    free(chain);
}

void clock_free(struct clock *clock)
{
    for (size_t i = 0; i < clock->count; i++)
        chain_release(clock->marks[i].chain);
    free(clock);
}

static void advance(struct chain *chain, uint64_t position)
{
    /* A cancelled command ends while its other user events are not yet set. */
    if (!chain->is_user_event && chain->done < position)
        chain->done = position;
}

void complete(struct chain *chain, uint64_t position, const struct clock *clock)
{
    assert_locked(LOCK_ORDER);
    if (chain)
        advance(chain, position);
    EACH_MARK (mark, clock)
        advance(mark->chain, mark->position);
}

struct chain *unset_user_event(const struct clock *clock)
{
    struct chain *user_event = NULL;
    EACH_MARK (mark, clock) {
        if (mark->chain->is_user_event && !mark->chain->done)
            user_event = mark->chain;
    }
    return user_event;
}

/* A joint user event goes by the name of the member that it waits for. */
static void wait_for_member(struct chain *joint, struct chain *member)
{
    joint->name = member->name;
    joint->created = member->created;
    joint->next_joint = member->joints;
    member->joints = joint;
}

struct chain *set_joint_events(struct chain *user_event, struct chain *newly_set)
{
    for (struct chain *joint; (joint = user_event->joints);) {
        user_event->joints = joint->next_joint;
        EACH_MARK (mark, joint->members) {
            if (mark->chain->cancellation.status < 0)
                joint->cancellation = mark->chain->cancellation;
        }
        struct chain *member = joint->cancellation.status ? NULL : unset_user_event(joint->members);
        if (member) {
            wait_for_member(joint, member);
            continue;
        }
        clock_release(joint->members);
        joint->members = NULL;
        joint->next_joint = newly_set;
        newly_set = joint;
    }
    return newly_set;
}

bool is_behind_unseen_wait(const struct clock *clock)
{
    EACH_MARK (mark, clock) {
        if (mark->chain->is_unseen_wait && !mark->chain->done)
            return true;
    }
    return false;
}

uint64_t fresh_stamp(void)
{
    return ++last_stamp;
}

void clock_extend(struct clock **clock, const struct clock *with, const struct chain *except)
{
    draft_begin();
    draft_add_clock(*clock);
    draft_add_clock(with);
    struct clock *extended = draft_finish(except);
    clock_release(*clock);
    *clock = extended;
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

static void assume(struct chain *chain, uint64_t position)
{
    assumed_completion |= !is_done(chain, position);
    advance(chain, position);
}

void take_as_complete(const struct clock *clock)
{
    EACH_MARK (mark, clock) {
        if (!mark->chain->is_unseen_wait)
            assume(mark->chain, mark->position);
    }
}

void take_all_as_complete(void)
{
    assert_locked(LOCK_ORDER);
    for (struct chain *chain = queue_chains; chain; chain = chain->next_queue)
        assume(chain, chain->last);
}

void draft_begin(void)
{
    assert_locked(LOCK_ORDER);
    draft_count = 0;
    draft_stamp = fresh_stamp();
}

static void append(struct mark mark)
{
    mark.chain->stamp = draft_stamp;
    mark.chain->scratch = draft_count;
    draft[draft_count++] = mark;
}

static void forget_older_half(void)
{
    size_t excess = MAX_MARKS / 2;
    note_forgetting();
    draft_begin();
    for (size_t i = 0; i < MAX_MARKS; i++) {
        if (excess && !draft[i].chain->is_user_event) {
            advance(draft[i].chain, draft[i].position);
            excess--;
        } else {
            append(draft[i]);
        }
    }
}

static void join_user_events(size_t count)
{
    struct chain *joint = chain_create(NULL, 0);
    struct clock *members = allocate(sizeof *members + count * sizeof *members->marks);
    draft_begin();
    if (!joint || !members) {
        chain_release(joint);
        free(members);
        return;
    }
    members->references = 1;
    for (size_t i = 0; i < MAX_MARKS; i++) {
        if (draft[i].chain->is_user_event) {
            chain_share(draft[i].chain);
            members->marks[members->count++] = draft[i];
        } else {
            append(draft[i]);
        }
    }
    joint->is_user_event = true;
    joint->members = members;
    wait_for_member(joint, unset_user_event(members));
    append((struct mark){joint, 1, joint->created});
}

RARE static void shrink_draft(void)
{
    size_t user_events = 0;
    for (size_t i = 0; i < MAX_MARKS; i++)
        user_events += draft[i].chain->is_user_event;
    if (user_events >= MAX_MARKS / 4)
        join_user_events(user_events);
    else
        forget_older_half();
}

void draft_add(struct mark mark)
{
    if (!mark.chain || mark_is_done(&mark))
        return;
    if (mark.chain->stamp == draft_stamp) {
        if (draft[mark.chain->scratch].position < mark.position)
            draft[mark.chain->scratch] = mark;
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

static bool is_needed(const struct mark *mark, const struct chain *except)
{
    const struct chain *whole = mark->chain->whole;
    bool is_implied = whole != mark->chain && whole->stamp == draft_stamp &&
                      draft[whole->scratch].position >= mark->position;
    return whole != except && !is_implied;
}

struct clock *draft_finish(const struct chain *except)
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
            chain_share(draft[i].chain);
        }
    }
    return clock;
}
