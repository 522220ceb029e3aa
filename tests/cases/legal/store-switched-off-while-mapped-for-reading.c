/* A kernel reads a table that the host has mapped for reading; its store to the table is switched
 * off by an argument. */
/* Spec, "Accessing mapped regions": kernels may read a region that is mapped for reading. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, learn = 0;
    size_t global = 64;
    cl_kernel kernel = env_kernel(
        e,
        "kernel void apply(global int *table, global int *out, int learn) {"
        "  size_t i = get_global_id(0); out[i] = table[i] + 1; if (learn) table[i] = out[i]; }",
        "apply");
    cl_mem table = env_buffer(e, 256), out = env_buffer(e, 256);
    cl_int *view =
        clEnqueueMapBuffer(e.queue, table, CL_TRUE, CL_MAP_READ, 0, 256, 0, NULL, NULL, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof table, &table));
    OK(clSetKernelArg(kernel, 1, sizeof out, &out));
    OK(clSetKernelArg(kernel, 2, sizeof learn, &learn));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(view[0] == 0);
    OK(clEnqueueUnmapMemObject(e.queue, table, view, 0, NULL, NULL));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(table));
    OK(clReleaseMemObject(out));
    env_close(e);
    return 0;
}
