/* The settings `capture` and `record_dir`: reads a launch's memory before and after it, and has
 * that written. Call these with no lock held, and only with options.takes_snapshots. */
#ifndef CLDIAG_CAPTURE_H
#define CLDIAG_CAPTURE_H

#include "layer/instrument/readbacks.h"

/* For every command that goes to the driver, around the other instruments. */
OUT_OF_LINE void capture_prepare(struct command *command);
OUT_OF_LINE void capture_follow(struct command *command);
OUT_OF_LINE void capture_harvest(struct call *call, enum harvest which);
/* At exit, when the driver may not be called any more. */
void capture_end(void);
void capture_after_fork(void);

#endif
