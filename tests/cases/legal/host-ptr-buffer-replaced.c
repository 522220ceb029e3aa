/* A buffer over host memory is replaced the way `b = cl::Buffer(...)` does it: the new one is made,
 * then the idle old one is released. No command sees both. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, *host = aligned_alloc(4096, 4096);
    REQUIRE(host);
    memset(host, 0, 4096);
    cl_mem current = NULL;
    for (cl_int frame = 1; frame <= 2; frame++) {
        cl_mem next = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, 4096, host, &status);
        OK(status);
        if (current)
            OK(clReleaseMemObject(current));
        current = next;
        cl_int seen = 0;
        OK(clEnqueueFillBuffer(e.queue, current, &frame, sizeof frame, 0, 4096, 0, NULL, NULL));
        OK(clEnqueueReadBuffer(e.queue, current, CL_TRUE, 0, sizeof seen, &seen, 0, NULL, NULL));
        REQUIRE(seen == frame);
        OK(clFinish(e.queue));
    }
    OK(clReleaseMemObject(current));
    env_close(e);
    free(host);
    return 0;
}
