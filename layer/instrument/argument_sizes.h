/* Finds the size of a parameter whose type is not built in, by the cheapest way that is certain.
 *
 * 1. If the program passes the size that the source reader expects, nothing more is done.
 * 2. If the driver checks sizes, trying them on a scratch kernel finds the right one.
 * 3. Otherwise the device's compiler is asked, once per build, for all such types at once. */
#ifndef CLDIAG_ARGUMENT_SIZES_H
#define CLDIAG_ARGUMENT_SIZES_H

#include "layer/base/call.h"
#include "layer/state/signatures.h"

OUT_OF_LINE void learn_argument_size(const struct kernel *kernel, cl_uint index, size_t size,
                                     const void *value);
/* For a parameter without argument information, after the driver refused a size. */
OUT_OF_LINE void learn_rejected_size(const struct call *call, const struct kernel *kernel,
                                     cl_uint index, const void *value);

/* side_compile.c. 0 if it can't tell. */
size_t size_from_compiler(const struct kernel *kernel, const struct parameter *parameter);

#endif
