/* What a process was doing when it died, from the flight recorder that it left. */
#ifndef CLDIAG_CLI_POSTMORTEM_H
#define CLDIAG_CLI_POSTMORTEM_H

#include "cli/merge/verdict.h"

/* `context` is the command's struct outcome. Adds the process's calls to the totals too. */
describe_end describe_death;
/* Gives the last launch and failed queries of the first few that wrote a summary and failed. */
void note_failed_processes(struct merged *merged);

#endif
