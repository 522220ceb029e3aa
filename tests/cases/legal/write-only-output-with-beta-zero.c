/* A BLAS-style kernel reads its output only if beta is not 0, and is given a CL_MEM_WRITE_ONLY
 * output with beta 0. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_float beta = 0, back[64];
    size_t global = 64;
    cl_kernel kernel =
        env_kernel(e,
                   "kernel void axpby(global const float *x, global float *y, float beta) {"
                   "  size_t i = get_global_id(0); if (beta == 0) y[i] = x[i]; else y[i] = x[i] + "
                   "beta * y[i]; }",
                   "axpby");
    cl_mem x = env_buffer(e, sizeof back),
           y = clCreateBuffer(e.context, CL_MEM_WRITE_ONLY, sizeof back, NULL, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof x, &x));
    OK(clSetKernelArg(kernel, 1, sizeof y, &y));
    OK(clSetKernelArg(kernel, 2, sizeof beta, &beta));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, y, CL_TRUE, 0, sizeof back, back, 0, NULL, NULL));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(x));
    OK(clReleaseMemObject(y));
    env_close(e);
    return 0;
}
