/* What tells the processes of a run apart in the paths of their files. */
#ifndef CLDIAG_PLACEHOLDERS_H
#define CLDIAG_PLACEHOLDERS_H

#include "text/text.h"

/* Replaces %p, %e, %h, %r and %%. */
void add_expanded_path(struct text *text, const char *pattern);
/* The MPI or Slurm rank, or -1. */
long process_rank(void);

#endif
