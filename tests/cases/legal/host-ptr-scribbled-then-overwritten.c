/* A test poisons its output array, then a command overwrites every byte of the buffer that uses it.
 * No result depends on whether the device saw the poison. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, *host = aligned_alloc(4096, 4096);
    REQUIRE(host);
    memset(host, 0, 4096);
    cl_mem zeros = env_buffer(e, 4096);
    cl_mem out = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, 4096, host, &status);
    OK(status);
    memset(host, 0x5a, 4096);
    OK(clEnqueueCopyBuffer(e.queue, zeros, out, 0, 0, 4096, 0, NULL, NULL));
    cl_int *seen =
        clEnqueueMapBuffer(e.queue, out, CL_TRUE, CL_MAP_READ, 0, 4096, 0, NULL, NULL, &status);
    OK(status);
    REQUIRE(seen[0] == 0 && seen[1023] == 0);
    OK(clEnqueueUnmapMemObject(e.queue, out, seen, 0, NULL, NULL));
    OK(clReleaseMemObject(out));
    OK(clReleaseMemObject(zeros));
    env_close(e);
    free(host);
    return 0;
}
