/* A kernel stores to a CL_MEM_USE_HOST_PTR buffer through a const parameter and a strchr-like
 * helper that returns a plain pointer. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, back, *host = aligned_alloc(4096, 4096);
    memset(host, 0, 4096);
    cl_kernel kernel = env_kernel(
        e,
        "global int *cell(global const int *grid, int i) { return (global int *)grid + i; }"
        "kernel void bump(global const int *grid) { *cell(grid, 0) += 1; }",
        "bump");
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, 4096, host, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clFinish(e.queue));
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof back, &back, 0, NULL, NULL));
    REQUIRE(back == 1);
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
