/* Reads a launch's buffers back without blocking, and judges them once the reads are complete. */
#ifndef CLDIAG_GUARDS_H
#define CLDIAG_GUARDS_H

#include "layer/instrument/readbacks.h"

/* For every command, before and after it is forwarded. */
void guards_prepare(struct command *command);
void guards_follow(struct command *command);

OUT_OF_LINE void guards_harvest(struct call *call, enum harvest which);
void guards_after_fork(void);
/* At exit, when the driver may not be called any more. */
void guards_note_unjudged(void);

#endif
