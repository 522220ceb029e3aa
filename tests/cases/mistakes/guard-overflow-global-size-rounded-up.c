// The global size is rounded up to whole work-groups and the kernel has no bounds check.
// rule: guard.overflow
// env: CLDIAG_CHECKS=all,-kernel.*
// says: label | points | 4000
#include "tests/support/case.h"

static const char *source = "kernel void label(global uint *points, uint count)"
#ifdef FIXED
                            "{ uint i = get_global_id(0); if (i < count) points[i] = count + i; }";
#else
                            "{ uint i = get_global_id(0); points[i] = count + i; }";
#endif

int main(void)
{
    struct env e = env_open();
    cl_uint count = 1000;
    size_t local = 64, global = (count + local - 1) / local * local;
    cl_kernel kernel = env_kernel(e, source, "label");
    cl_mem points = env_buffer(e, count * sizeof(cl_uint));
    OK(clSetKernelArg(kernel, 0, sizeof points, &points));
    OK(clSetKernelArg(kernel, 1, sizeof count, &count));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(points);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
