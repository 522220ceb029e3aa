/* Launches a kernel's twin in its place. Call these with no lock held, and only with
 * options.checks_kernels. */
#ifndef CLDIAG_TWIN_LAUNCH_H
#define CLDIAG_TWIN_LAUNCH_H

#include "layer/instrument/readbacks.h"

/* For every command that goes to the driver, before and after. A launch that is to be checked gets
 * its `checked` here, and its accesses say what the twin will see. */
void twin_prepare(struct command *command);
void twin_follow(struct command *command);
/* Forwards a launch that has `checked`: as the twin, a lighter one, or else the original. */
OUT_OF_LINE cl_int twin_enqueue(struct command *command);

#endif
