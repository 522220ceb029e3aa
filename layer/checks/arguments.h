/* Checks of the calls that set a kernel's arguments. */
#ifndef CLDIAG_CHECK_ARGUMENTS_H
#define CLDIAG_CHECK_ARGUMENTS_H

#include "layer/report/report.h"

/* Returns whether the kernel has that parameter. */
bool check_argument_index(struct call *call, const struct kernel *kernel, cl_uint index);
OUT_OF_LINE void check_argument(struct call *call, const struct kernel *kernel, cl_uint index,
                                size_t size, const void *value);
OUT_OF_LINE void explain_argument(struct call *call, const struct kernel *kernel, cl_uint index,
                                  size_t size, const void *value);
void check_pointer_argument(struct call *call, const struct kernel *kernel, cl_uint index,
                            const void *pointer);
void check_exec_info(struct call *call, const struct kernel *kernel, cl_kernel_exec_info name,
                     size_t size, const void *value);

#endif
