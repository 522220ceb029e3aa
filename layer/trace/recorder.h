/* The layer's side of the flight recorder (common/flight.h). */
#ifndef CLDIAG_RECORDER_H
#define CLDIAG_RECORDER_H

#include "layer/state/command.h"

/* Does nothing outside `cldiag run`. Again in a forked child. */
void recorder_open(void);
void recorder_after_fork(void);
/* Before the launch is forwarded, in case the driver dies of it. */
OUT_OF_LINE void recorder_note_launch(const struct command *command);
/* Keeps it if it is a query. `words` are as for decode_call. */
RARE void recorder_note_failure(const struct call *call, const uint64_t *words);
/* The file stays for `cldiag run` to read unless `exit_status` is 0. */
void recorder_close(int exit_status);

#endif
