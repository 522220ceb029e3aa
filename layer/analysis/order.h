/* Keeps the happens-before model in step with the program's commands and waits.
 *
 * All threads share what the host knows, since the layer can't see how they tell each other. */
#ifndef CLDIAG_ORDER_H
#define CLDIAG_ORDER_H

#include "layer/analysis/clocks.h"
#include "layer/state/command.h"

bool order_add_queue(struct queue *queue);
void order_forget_queue(struct queue *queue);
void order_forget_event(struct event *event);

/* Whether the command would wait for a user event that is not set. */
bool order_would_await_user_event(const struct command *command);
/* Gives the command its place and looks for races. With `keep`, the command holds its chain and
 * clock until order_conclude. */
void order_submit(struct command *command, bool keep);
/* Hands the command's place to its event, if there is one. */
void order_conclude(struct command *command, struct event *event);

void order_flush(struct queue *queue);
void order_set_user_event(struct call *call, struct event *event, cl_int status);
/* `state` is CL_COMPLETE, an error, or CL_RUNNING, which tells that all before it are complete. */
void order_event_reached(const struct event *event, cl_int state);
bool order_event_is_known_complete(const struct event *event);

/* All that a queue holds at one moment. */
struct snapshot {
    struct chain *chain;
    uint64_t position;
    struct clock *clock;
};
struct snapshot order_snapshot(struct queue *queue);
void order_finish_snapshot(struct queue *queue, struct snapshot snapshot);

/* Under LOCK_ORDER: the event's chain, made on demand for a user event that is not set. */
struct chain *event_chain(struct event *event);
/* Changes whenever a user event is set. */
extern _Atomic uint32_t user_event_epoch;

#endif
