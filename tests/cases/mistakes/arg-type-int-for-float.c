// An int is passed for a float: the size fits, and the kernel gets a denormal.
// rule: arg.type
// says: brighten | gain | float
#include "tests/support/case.h"

static const char *source =
    "kernel void brighten(global float *cells, float gain) { cells[get_global_id(0)] += gain; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "brighten");
    cl_mem cells = env_buffer(e, 64 * sizeof(cl_float));
#ifdef FIXED
    float amount = 3;
#else
    int amount = 3;
#endif
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));

    OK(clSetKernelArg(kernel, 1, sizeof amount, &amount)); // HERE

    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, NULL));
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
