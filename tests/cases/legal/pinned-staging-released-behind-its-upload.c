/* A pinned staging buffer feeds a non-blocking write, and is unmapped behind it on the same
 * in-order queue and released. */
#include "tests/support/case.h"

int main(void)
{
    enum { BYTES = 1 << 20 };
    static char back[BYTES];
    struct env e = env_open();
    cl_int status;
    cl_mem target = env_buffer(e, BYTES);
    cl_mem pinned = clCreateBuffer(e.context, CL_MEM_ALLOC_HOST_PTR, BYTES, NULL, &status);
    OK(status);
    char *staging = clEnqueueMapBuffer(e.queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, BYTES, 0, NULL,
                                       NULL, &status);
    OK(status);
    memset(staging, 7, BYTES);
    OK(clEnqueueWriteBuffer(e.queue, target, CL_FALSE, 0, BYTES, staging, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(e.queue, pinned, staging, 0, NULL, NULL));
    OK(clReleaseMemObject(pinned));
    OK(clEnqueueReadBuffer(e.queue, target, CL_TRUE, 0, BYTES, back, 0, NULL, NULL));
    REQUIRE(back[0] == 7 && back[BYTES - 1] == 7);
    OK(clReleaseMemObject(target));
    env_close(e);
    return 0;
}
