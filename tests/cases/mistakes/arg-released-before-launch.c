// A temporary buffer is released after it is set as an argument, as if the kernel kept it alive.
// rule: arg.released
// says: accumulate | deltas
#include "tests/support/case.h"

static const char *source = "kernel void accumulate(global int *totals, global const int *deltas)\n"
                            "{\n"
                            "    totals[get_global_id(0)] += deltas[get_global_id(0)];\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "accumulate");
    cl_mem totals = env_buffer(e, 64 * sizeof(cl_int));
    cl_mem deltas = env_buffer(e, 64 * sizeof(cl_int));
    size_t global = 64;

    OK(clSetKernelArg(kernel, 0, sizeof totals, &totals));
    OK(clSetKernelArg(kernel, 1, sizeof deltas, &deltas));
#ifndef FIXED
    OK(clReleaseMemObject(deltas));
#endif
    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL); // HERE
#ifdef FIXED
    OK(clReleaseMemObject(deltas));
#endif

    clFinish(e.queue);
    clReleaseMemObject(totals);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
