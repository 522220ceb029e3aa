/* Frees what a program's shadow owns: its builds, and their signatures. */
#ifndef CLDIAG_STATE_PROGRAMS_H
#define CLDIAG_STATE_PROGRAMS_H

#include "layer/state/objects.h"

/* Frees the earlier builds if no kernel uses them. */
void program_prune_builds(struct program *program);
OUT_OF_LINE void program_destroy(struct program *program);

#endif
