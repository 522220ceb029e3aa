/* Checks of the clGet*Info calls: query.size, and which failures are mere probing. */
#ifndef CLDIAG_CHECK_QUERIES_H
#define CLDIAG_CHECK_QUERIES_H

#include "layer/report/report.h"

/* Where a query does not fit. `needed` is the size that the driver gives, or 0. */
RARE void check_scalar_query(struct call *call, cl_uint name, size_t size, const size_t *size_ret,
                             size_t needed);

static inline bool query_fits(cl_uint name, size_t size, const void *value)
{
    cl_uint index = name - FIRST_CONSTANT;
    return index >= CONSTANT_RANGE || scalar_query_sizes[index] == size ||
           !scalar_query_sizes[index] || !value;
}

/* `sized` and `needed` are the driver's answer when asked for the size alone. */
RARE void explain_query(struct call *call, cl_uint name, size_t size, const void *value,
                        cl_int sized, size_t needed);

void check_program_query(struct call *call, const struct program *program, cl_uint name,
                         size_t size, const void *value);
void check_kernel_device_query(struct call *call, const struct kernel *kernel,
                               const struct device *device, cl_uint name);
void check_sub_group_query(struct call *call, const struct kernel *kernel, cl_uint name,
                           size_t input_size, const void *input);

#endif
