// Arrays of int are cast to size_t *, so two sizes are read as one huge size.
// rule: launch.range | launch.work-group
// says: shade | 34359738376 | size_t
#include "tests/support/case.h"

static const char *source = "kernel void shade(global int *pixels) { pixels[get_global_id(1) * 8 + "
                            "get_global_id(0)] = 1; }";

int main(void)
{
    struct env e = env_open();
    SKIP_UNLESS(sizeof(size_t) == 2 * sizeof(int));
    cl_kernel kernel = env_kernel(e, source, "shade");
    cl_mem pixels = env_buffer(e, 8 * 8 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof pixels, &pixels));
#ifdef FIXED
    size_t global[4] = {8, 8, 1}, local[4] = {8, 8, 1};
#else
    int global[4] = {8, 8, 1}, local[4] = {8, 8, 1};
#endif

    clEnqueueNDRangeKernel(e.queue, kernel, 2, NULL, (size_t *)global, (size_t *)local, 0, NULL,
                           NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(pixels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
