// A sub-buffer's destructor proves nothing about the commands on its parent.
#include "tests/support/case.h"

static const char *source = "kernel void count(volatile global int *a)"
                            "{ for (int i = 0; i < 5000000; i++) a[2000]++; }";

static void CL_CALLBACK ignore(cl_mem memory, void *unused)
{
    (void)memory;
    (void)unused;
}

int main(void)
{
    static _Alignas(4096) int host[4096];
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "count");
    cl_mem parent = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, sizeof host, host, NULL);
    cl_mem part = clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){0, 4096}, NULL);
    int result = 0;
    OK(clSetMemObjectDestructorCallback(part, ignore, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof parent, &parent));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
    OK(clFlush(e.queue));
    OK(clReleaseMemObject(part));
    OK(clFinish(e.queue));
    OK(clEnqueueReadBuffer(e.queue, parent, CL_TRUE, 2000 * sizeof result, sizeof result, &result,
                           0, NULL, NULL));
    REQUIRE(result == 5000000);
    clReleaseMemObject(parent);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
