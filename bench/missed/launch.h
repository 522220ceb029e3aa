/* The programs of this folder have mistakes that cldiag is known to miss, for bench/kernel-cases.
 * Each is written like those of tests/cases/mistakes. */
#ifndef BENCH_MISSED_LAUNCH_H
#define BENCH_MISSED_LAUNCH_H

#include "tests/support/case.h"

/* Runs kernel `subject` on a buffer with an int for each work-item. */
static inline void launch_one_group(const char *source)
{
    struct env e = env_open();
    size_t items = 16;
    cl_kernel kernel = env_kernel(e, source, "subject");
    cl_mem out = env_buffer(e, items * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &out));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &items, &items, 0, NULL, NULL));
    OK(clFinish(e.queue));
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    env_close(e);
}

#endif
