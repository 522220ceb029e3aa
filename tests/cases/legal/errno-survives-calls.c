/* Everyday calls leave errno alone, as PoCL does although the specification does not promise it. */
#include "tests/support/case.h"
#include <errno.h>

#define QUIETLY(call)                                                                              \
    do {                                                                                           \
        errno = EDOM;                                                                              \
        OK(call);                                                                                  \
        REQUIRE(errno == EDOM);                                                                    \
    } while (0)

int main(void)
{
    struct env e = env_open();
    char vendor[256];
    OK(clGetPlatformInfo(e.platform, CL_PLATFORM_VENDOR, sizeof vendor, vendor, NULL));
    /* Intel's runtime changes errno itself. */
    if (strstr(vendor, "Intel")) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_kernel kernel = env_kernel(e, "kernel void k(global int *p) { *p = 1; }", "k");
    cl_int status, result = -1;
    static cl_int value = 5;
    size_t size;
    errno = EDOM;
    cl_mem data = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, &status);
    OK(status);
    REQUIRE(errno == EDOM);
    QUIETLY(clRetainMemObject(data));
    QUIETLY(clGetMemObjectInfo(data, CL_MEM_SIZE, sizeof size, &size, NULL));
    QUIETLY(clSetKernelArg(kernel, 0, sizeof data, &data));
    QUIETLY(clReleaseMemObject(data));
    QUIETLY(clEnqueueWriteBuffer(e.queue, data, CL_FALSE, 0, sizeof value, &value, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 5);
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
