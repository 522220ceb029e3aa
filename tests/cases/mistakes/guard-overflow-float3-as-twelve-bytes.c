// A buffer of float3 is sized at 12 bytes an element, where the kernel steps by 16.
// rule: guard.overflow
// env: CLDIAG_CHECKS=all,-kernel.*
// says: place | corners | 600
#include "tests/support/case.h"

static const char *source = "kernel void place(global float3 *corners) { corners[get_global_id(0)] "
                            "= (float3)(1.0f, 2.0f, 3.0f); }";

int main(void)
{
    struct env e = env_open();
    size_t count = 50;
    cl_kernel kernel = env_kernel(e, source, "place");
    cl_mem corners = env_buffer(e, count * PICK(3 * sizeof(cl_float), sizeof(cl_float3)));
    OK(clSetKernelArg(kernel, 0, sizeof corners, &corners));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(corners);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
