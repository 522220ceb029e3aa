/* A buffer is mapped for writing as a whole, written only in part, copied and read whole, and the
 * host looks only at the written part. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, head[3] = {1, 2, 3}, all[256];
    cl_mem first = clCreateBuffer(e.context, 0, sizeof all, NULL, &status);
    OK(status);
    cl_mem second = clCreateBuffer(e.context, 0, sizeof all, NULL, &status);
    OK(status);
    /* Mapping fresh memory for reading and writing is a common way to fill it. */
    cl_int *mapped = clEnqueueMapBuffer(e.queue, first, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                        sizeof all, 0, NULL, NULL, &status);
    OK(status);
    memcpy(mapped, head, sizeof head);
    OK(clEnqueueUnmapMemObject(e.queue, first, mapped, 0, NULL, NULL));
    OK(clEnqueueCopyBuffer(e.queue, first, second, 0, 0, sizeof all, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, second, CL_TRUE, 0, sizeof all, all, 0, NULL, NULL));
    REQUIRE(!memcmp(all, head, sizeof head));
    OK(clReleaseMemObject(second));
    OK(clReleaseMemObject(first));
    env_close(e);
    return 0;
}
