// An int argument is set with sizeof(cl_mem), copied from the line above it.
// rule: arg.size
// says: start | int | 4 | 8 | sizeof(cl_int)
#include "tests/support/case.h"

static const char *source =
    "kernel void delta(global float *values, int start) { values[get_global_id(0)] -= start; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "delta");
    cl_mem values = env_buffer(e, 64 * sizeof(cl_float));
    cl_int range[2] = {3, 0};

    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &values));
    clSetKernelArg(kernel, 1, PICK(sizeof(cl_mem), sizeof(cl_int)), &range[0]); // HERE

    clReleaseMemObject(values);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
