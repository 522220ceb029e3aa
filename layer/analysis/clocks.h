/* The parts of the happens-before model. Everything here is under LOCK_ORDER.
 *
 * In a chain, each command is ordered after the one before. An in-order queue is one chain.
 * An out-of-order queue has a chain that stands for all its commands up to a position, and one for
 * each run of events within it. A user event that is waited for is a chain of one step. So that
 * clocks stay small, many of those may be replaced by a joint one, which is set with the last.
 * A wait for something that the layer can't see is a chain of one step too.
 * A clock lists, chain by chain, the latest command that something comes after. What the host knows
 * to be complete comes before everything, and drops out of all clocks. */
#ifndef CLDIAG_CLOCKS_H
#define CLDIAG_CLOCKS_H

#include "layer/report/report.h"

struct mark {
    struct chain *chain;
    uint64_t position; /* In its queue, from 1. */
    const struct stack *stack;
};

/* A command that will never run, because a user event was given an error. */
struct cancellation {
    struct origin command;
    const struct stack *set_at;
    object_name event;
    cl_int status;
};

struct chain {
    size_t references;
    struct chain *whole; /* Its queue's chain; itself for that chain and for a user event. */
    uint64_t done;       /* Complete up to here. */
    uint64_t last;
    uint64_t stamp, scratch; /* For one pass over chains; see fresh_stamp. */
    object_name name;        /* Of the queue or user event. */
    bool is_user_event;
    bool is_unseen_wait;
    bool is_out_of_order;
    bool may_continue_alone;

    /* Of a queue. */
    uint32_t last_thread;
    uint64_t flushed;
    /* Not yet reported. A user event keeps its own status here. */
    struct cancellation cancellation;
    struct chain *next_queue, **queue_link;

    /* Of a user event. */
    const struct stack *created;
    struct deferred *waiters;
    struct mark setter;   /* The command in whose callback it was set. */
    struct chain *joints; /* The joint user events that wait for it, linked by `next_joint`. */
    struct chain *next_joint;
    struct clock *members; /* Of a joint user event that is not set. */
};

struct clock {
    size_t references;
    size_t count;
    struct mark marks[];
};

#define EACH_MARK(mark, clock)                                                                     \
    for (const struct mark *(mark) = (clock) ? (clock)->marks : NULL;                              \
         (mark) && (mark) < (clock)->marks + (clock)->count; (mark)++)

/* `whole` is NULL for the chain of a queue or a user event. */
struct chain *chain_create(struct chain *whole, object_name name);
/* Makes a queue's chain known to take_all_as_complete. */
void chain_enlist(struct chain *chain);
OUT_OF_LINE void chain_free(struct chain *chain);
OUT_OF_LINE void clock_free(struct clock *clock);

/* These four take NULL. */
static inline struct chain *chain_share(struct chain *chain)
{
    assert(!chain || lock_is_mine(LOCK_ORDER));
    if (chain)
        chain->references++;
    return chain;
}

static inline void chain_release(struct chain *chain)
{
    assert(!chain || (lock_is_mine(LOCK_ORDER) && chain->references > 0));
    if (chain && --chain->references == 0)
        chain_free(chain);
}

static inline struct clock *clock_share(struct clock *clock)
{
    assert(!clock || lock_is_mine(LOCK_ORDER));
    if (clock)
        clock->references++;
    return clock;
}

static inline void clock_release(struct clock *clock)
{
    assert(!clock || (lock_is_mine(LOCK_ORDER) && clock->references > 0));
    if (clock && --clock->references == 0)
        clock_free(clock);
}

static inline bool is_done(const struct chain *chain, uint64_t position)
{
    return chain->done >= position || chain->whole->done >= position;
}

static inline bool mark_is_done(const struct mark *mark)
{
    return is_done(mark->chain, mark->position);
}

void complete(struct chain *chain, uint64_t position, const struct clock *clock);
/* The last of the clock's user events that is not yet set, or NULL. */
struct chain *unset_user_event(const struct clock *clock);

/* `user_event` has been set. Adds the joint user events that are set with it to the list
 * `newly_set`, which takes a reference to each. */
struct chain *set_joint_events(struct chain *user_event, struct chain *newly_set);
bool is_behind_unseen_wait(const struct clock *clock);

/* A number that no chain's `stamp` has yet. */
uint64_t fresh_stamp(void);

/* One new clock is drafted at a time. */
void draft_begin(void);
void draft_add(struct mark mark);
void draft_add_clock(const struct clock *clock);
/* Leaves out the marks of the queue `except`, which may be NULL. NULL for an empty clock. */
struct clock *draft_finish(const struct chain *except);
/* Drafts and puts in its place a clock that also has the marks of `with`. */
void clock_extend(struct clock **clock, const struct clock *with, const struct chain *except);

/* To stay bounded, the model takes old commands as complete, which can only hide findings. */
void note_forgetting(void);
bool has_forgotten(void);
/* For when the host may have learnt that in a way that the layer can't see. */
void take_as_complete(const struct clock *clock);
void take_all_as_complete(void);
/* A pending command has no records, so nothing is known to be idle. */
void note_unrecorded_accesses(void);

#endif
