/* Events of the layer's own commands behind a user event, which the program may fail.
 *
 * PoCL 3 goes on using a failed command's event without a reference: while it spreads the failure,
 * and again when anything else that the command waited for ends. */
#ifndef CLDIAG_HELD_EVENTS_H
#define CLDIAG_HELD_EVENTS_H

#include "layer/base/opencl.h"

struct held_event; /* A list; NULL is the empty one. */

/* All with no lock held. */
void held_events_add(struct held_event **list, cl_event event);
/* Takes time in the length of `to`. */
void held_events_move(struct held_event **to, struct held_event **from);
/* Empties the list. The most recent of the events that failed are kept further. */
void held_events_release(struct held_event **list);
/* Before a queue or a context goes, since an event would keep it alive. */
void held_events_release_failed(void);

void held_events_after_fork(void);

#endif
