// A kernel that stores to its left neighbour is launched from index 0 instead of 1.
// rule: guard.overflow
// env: CLDIAG_CHECKS=all,-kernel.*
// says: differences | steps
#include "tests/support/case.h"

static const char *source = "kernel void differences(global const int *heights, global int *steps)"
                            "{ int i = get_global_id(0); steps[i - 1] = heights[i] - 77; }";

int main(void)
{
    struct env e = env_open();
    size_t first = PICK(0, 1), count = 128 - first;
    cl_kernel kernel = env_kernel(e, source, "differences");
    cl_mem heights = env_buffer(e, 128 * sizeof(cl_int)),
           steps = env_buffer(e, 128 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof heights, &heights));
    OK(clSetKernelArg(kernel, 1, sizeof steps, &steps));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, &first, &count, NULL, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(steps);
    clReleaseMemObject(heights);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
