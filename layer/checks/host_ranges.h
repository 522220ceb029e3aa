/* memory.host: the host memory that a call names is not there. */
#ifndef CLDIAG_CHECK_HOST_RANGES_H
#define CLDIAG_CHECK_HOST_RANGES_H

#include "layer/report/report.h"
#include "layer/state/command.h"

/* These do nothing for an invalid call, or if the rule is off. */
OUT_OF_LINE void check_host_range(struct call *call, const char *name, const void *start,
                                  size_t size, cl_int invalid);
/* Its own host ranges, and those behind its CL_MEM_USE_HOST_PTR objects. */
void check_command_host_ranges(struct command *command);

#endif
