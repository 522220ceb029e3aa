/* When commands ran on their device, for the timeline and the statistics. The times are fetched in
 * the driver's completion callback, so the program's threads never wait for them. */
#ifndef CLDIAG_DEVICE_TIMES_H
#define CLDIAG_DEVICE_TIMES_H

#include "layer/state/command.h"

/* `event` is the shadow of the command's event, if the program has that. */
void device_times_follow(struct command *command, struct event *event);
void device_times_forget_event(struct event *event);
void device_times_forget_queue(struct queue *queue);
/* At exit: gives late callbacks a moment. */
void device_times_drain(void);
void device_times_after_fork(void);

#endif
