/* What the test suites here do, rightly or not. */
#ifndef TESTS_FRAMEWORKS_WORK_H
#define TESTS_FRAMEWORKS_WORK_H

#include "tests/support/case.h"

static inline void read_from(struct env e, cl_mem buffer, size_t bytes)
{
    char room[64];
    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, bytes, room, 0, NULL, NULL); // READ
}

/* Too many from 17 on. */
static inline void read_bytes(struct env e, size_t bytes)
{
    cl_mem buffer = env_buffer(e, 16);
    read_from(e, buffer, bytes);
    OK(clReleaseMemObject(buffer));
}

static inline cl_kernel fill_kernel(struct env e)
{
    return env_kernel(e, "kernel void fill(global float *x) { x[get_global_id(0)] = 1; }", "fill");
}

/* Too many from 5 on. It does not wait. */
static inline void fill(struct env e, cl_kernel kernel, size_t items, const cl_event *gate)
{
    cl_mem buffer = env_buffer(e, 16);
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &items, NULL, gate ? 1 : 0, gate, NULL));
    OK(clReleaseMemObject(buffer));
}

#endif
