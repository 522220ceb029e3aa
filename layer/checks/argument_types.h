/* arg.type for values: an argument of the right size and the wrong type. */
#ifndef CLDIAG_CHECK_ARGUMENT_TYPES_H
#define CLDIAG_CHECK_ARGUMENT_TYPES_H

#include "layer/report/report.h"
#include "layer/types/host_number.h"

/* For a valid call, with no lock held. */
OUT_OF_LINE void check_argument_type(struct call *call, const struct kernel *kernel, cl_uint index,
                                     size_t size, const void *value);

/* " ('shape.stride')", or "" if the variable is not known. */
struct long_label variable_label(const struct host_number *number);

#endif
