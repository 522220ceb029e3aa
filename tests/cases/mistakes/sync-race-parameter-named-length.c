// A kernel races with a read on another queue, and a parameter is named like a built-in function.
// rule: sync.race
// says: fill
#include "tests/support/case.h"

static const char *source =
    "kernel void fill(global int *cells, int length) { cells[get_global_id(0)] = length; }";

int main(void)
{
    struct env e = env_open();
    cl_int status, got[64], value = 64;
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_kernel kernel = env_kernel(e, source, "fill");
    cl_mem cells = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));
    OK(clSetKernelArg(kernel, 1, sizeof value, &value));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, NULL));
    OK(PICK(clFlush, clFinish)(e.queue));

    OK(clEnqueueReadBuffer(other, cells, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL)); // HERE

    OK(clFinish(e.queue));
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
