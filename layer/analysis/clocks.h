/* The parts of the happens-before model. Everything here is under LOCK_ORDER.
 *
 * A lane is a chain of commands, each ordered after the one before. An in-order queue is one lane.
 * An out-of-order queue has a lane that stands for all its commands up to a position, and one for
 * each chain of events within it. A user event that is waited for is a lane of one step: a gate.
 * So that clocks stay small, many gates may be replaced by a joint gate, which opens with the last.
 * A wait for something that the layer can't see is a lane of one step too.
 * A clock lists, lane by lane, the latest command that something comes after. What the host knows
 * to be complete comes before everything, and drops out of all clocks. */
#ifndef CLDIAG_CLOCKS_H
#define CLDIAG_CLOCKS_H

#include "layer/report/report.h"

struct mark {
    struct lane *lane;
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

struct lane {
    size_t references;
    struct lane *whole; /* Its queue's lane; itself for that lane and for a gate. */
    uint64_t done;      /* Complete up to here. */
    uint64_t last;
    uint64_t stamp, scratch; /* For one pass over lanes; see fresh_stamp. */
    object_name name;        /* Of the queue or user event. */
    bool is_gate;
    bool is_unseen_wait;
    bool is_out_of_order;
    bool may_continue_alone;

    /* Of a queue. */
    uint32_t last_thread;
    uint64_t flushed;
    struct cancellation cancellation; /* Not yet reported. A gate keeps its own status here. */
    struct lane *next_queue, **queue_link;

    /* Of a gate. */
    const struct stack *created;
    struct deferred *waiters;
    struct mark opener;  /* The command in whose callback it was set. */
    struct lane *joints; /* The joint gates that wait for it, linked by `next_joint`. */
    struct lane *next_joint;
    struct clock *members; /* Of a joint gate that is shut. */
};

struct clock {
    size_t references;
    size_t count;
    struct mark marks[];
};

#define EACH_MARK(mark, clock)                                                                     \
    for (const struct mark *(mark) = (clock) ? (clock)->marks : NULL;                              \
         (mark) && (mark) < (clock)->marks + (clock)->count; (mark)++)

/* `whole` is NULL for the lane of a queue or a gate. */
struct lane *lane_create(struct lane *whole, object_name name);
/* Makes a queue's lane known to take_all_as_complete. */
void lane_enlist(struct lane *lane);
OUT_OF_LINE void lane_free(struct lane *lane);
OUT_OF_LINE void clock_free(struct clock *clock);

/* These four take NULL. */
static inline struct lane *lane_share(struct lane *lane)
{
    assert(!lane || lock_is_mine(LOCK_ORDER));
    if (lane)
        lane->references++;
    return lane;
}

static inline void lane_release(struct lane *lane)
{
    assert(!lane || (lock_is_mine(LOCK_ORDER) && lane->references > 0));
    if (lane && --lane->references == 0)
        lane_free(lane);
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

static inline bool is_done(const struct lane *lane, uint64_t position)
{
    return lane->done >= position || lane->whole->done >= position;
}

static inline bool mark_is_done(const struct mark *mark)
{
    return is_done(mark->lane, mark->position);
}

void complete(struct lane *lane, uint64_t position, const struct clock *clock);
/* The last of the clock's gates that is still shut, or NULL. */
struct lane *shut_gate(const struct clock *clock);

/* `gate` has opened. Adds the joint gates that open with it to the list `opening`, which takes a
 * reference to each. */
struct lane *pass_on_opening(struct lane *gate, struct lane *opening);
bool is_behind_unseen_wait(const struct clock *clock);

/* A number that no lane's `stamp` has yet. */
uint64_t fresh_stamp(void);

/* One new clock is drafted at a time. */
void draft_begin(void);
void draft_add(struct mark mark);
void draft_add_clock(const struct clock *clock);
/* Leaves out the marks of the queue `except`, which may be NULL. NULL for an empty clock. */
struct clock *draft_finish(const struct lane *except);

/* To stay bounded, the model takes old commands as complete, which can only hide findings. */
void note_forgetting(void);
bool has_forgotten(void);
/* For when the host may have learnt that in a way that the layer can't see. */
void take_as_complete(const struct clock *clock);
void take_all_as_complete(void);
/* A pending command has no records, so nothing is known to be idle. */
void note_unrecorded_accesses(void);

#endif
