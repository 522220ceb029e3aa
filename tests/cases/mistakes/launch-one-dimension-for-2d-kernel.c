// A kernel that uses get_global_id(1) is launched with work_dim 1, so only its first row is
// computed.
// rule: launch.dimensions
// says: shade | work_dim | get_global_id(1)
#include "tests/support/case.h"

static const char *source = "kernel void shade(global int *pixels) { pixels[get_global_id(1) * 16 "
                            "+ get_global_id(0)] = 1; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "shade");
    cl_mem pixels = env_buffer(e, 16 * 16 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof pixels, &pixels));
    size_t global[2] = {16, 16};

    clEnqueueNDRangeKernel(e.queue, kernel, PICK(1, 2), NULL, global, NULL, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(pixels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
