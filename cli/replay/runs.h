/* Launches a capture once or many times, and says how the results compare. */
#ifndef CLDIAG_CLI_REPLAY_RUNS_H
#define CLDIAG_CLI_REPLAY_RUNS_H

#include "cli/replay/rerun.h"
#include "cli/stored/difference.h"

/* Returns whether every run gave the captured result. `picture` may be NULL. */
bool run_and_compare(struct rerun *rerun, size_t count, struct tolerance tolerance,
                     const char *picture, struct text *report);

#endif
