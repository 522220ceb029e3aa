// The second dimension counts batches, and is left out for one. Each work-item does four elements.
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel =
        env_kernel(e,
                   "kernel void clear(global float *out, int stride)"
                   "{ vstore4((float4)(1), get_global_id(0), out + get_global_id(1) * stride); }",
                   "clear");
    cl_mem out = env_buffer(e, 256 * sizeof(float));
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof(int), &(int){256}));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){64}, NULL, 0, NULL, NULL));
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
