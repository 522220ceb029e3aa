/* Makes all of a queue's later commands wait for something that no event of theirs names. */
#ifndef CLDIAG_QUEUE_WAITS_H
#define CLDIAG_QUEUE_WAITS_H

#include "layer/analysis/clocks.h"
#include "layer/state/command.h"

/* Under LOCK_ORDER. */
void queue_hold_behind(struct queue *queue, const struct clock *clock);
/* The queue may wait for anything. Its later commands are not checked for races until the host has
 * waited for one of them, or for the queue. */
void order_after_unseen_queue_wait(struct queue *queue);
/* Under LOCK_ORDER: the same, if the wait list has an event without a shadow. */
void order_after_unseen_events(const struct command *command);

#endif
