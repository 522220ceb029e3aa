/* Launches a kernel's twin in its place, and makes findings of what that reports. Call these with
 * no lock held, and only with options.checks_kernels. */
#ifndef CLDIAG_TWIN_LAUNCH_H
#define CLDIAG_TWIN_LAUNCH_H

#include "layer/instrument/readbacks.h"

/* For every command that goes to the driver, before and after. A launch that is to be checked gets
 * its `checked` here, and its accesses say what the twin will see. */
void twin_prepare(struct command *command);
void twin_follow(struct command *command);
/* Forwards a launch that has `checked`: as the twin, a lighter one, or else the original. */
OUT_OF_LINE cl_int twin_enqueue(struct command *command);

OUT_OF_LINE void twin_harvest(struct call *call, enum harvest which);
/* If the event's launch is complete and its report is sure to follow but not yet in: the event of
 * that, retained. Else NULL. */
cl_event twin_report_event(const struct event *event);
/* At exit, when the driver may not be called any more. */
void twin_note_unjudged(struct call *call);
void twin_after_fork(void);

struct twin_launches;
/* Releases the kernel objects and buffers that a twin keeps for its launches. Takes NULL. */
void twin_launches_free(struct twin_launches *spare);

#endif
