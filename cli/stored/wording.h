/* Puts launches and their differences into words. */
#ifndef CLDIAG_CLI_STORED_WORDING_H
#define CLDIAG_CLI_STORED_WORDING_H

#include "cli/stored/difference.h"

/* "launch 2 of kernel 'blur'" */
void add_launch_name(struct text *text, const struct stored_launch *launch);
/* "pthread (driver 3.1)" */
void add_device(struct text *text, const struct stored_launch *launch);
/* "'dst'", or what else tells it from the others. */
void add_parameter(struct text *text, const struct stored_launch *launch,
                   const struct difference *difference);
/* The rest add indented lines. `labels` are such as "in A" and "in B". */
void add_launch_line(struct text *text, const struct stored_launch *launch, const char *label);
void add_difference(struct text *text, const struct pair *pair, const struct difference *difference,
                    const char *const labels[2]);

#endif
