/* Failing calls that a wrapper library makes on purpose and swallows. Its user can't mend them. */
#ifndef CLDIAG_PROBES_H
#define CLDIAG_PROBES_H

#include "layer/base/call.h"

/* Whether clCreateKernel is asked for a name that nobody meant as a kernel's. */
bool is_kernel_probe(struct call *call, const char *name);

#endif
