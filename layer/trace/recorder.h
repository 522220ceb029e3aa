/* The layer's side of the flight recorder (common/flight.h). */
#ifndef CLDIAG_RECORDER_H
#define CLDIAG_RECORDER_H

#include "layer/state/command.h"

/* Does nothing outside `cldiag run`. Again in a forked child. */
void recorder_open(void);
void recorder_after_fork(void);
/* Before the launch is forwarded, in case the driver dies of it. */
OUT_OF_LINE void recorder_note_launch(const struct command *command);
void recorder_close(void);

#endif
