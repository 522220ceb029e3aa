// The host stores new input straight into the array behind a CL_MEM_USE_HOST_PTR buffer, with no
// map.
// rule: sync.host-ptr | sync.host-write
// says: CL_MEM_USE_HOST_PTR | clEnqueueMapBuffer
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, copied;
    size_t bytes = 16384;
    cl_int *host = aligned_alloc(4096, bytes);
    REQUIRE(host);
    memset(host, 0, bytes);
    cl_mem input = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, bytes, host, &status);
    OK(status);
    cl_mem output = env_buffer(e, bytes);
#ifdef FIXED
    void *view =
        clEnqueueMapBuffer(e.queue, input, CL_TRUE, CL_MAP_WRITE, 0, bytes, 0, NULL, NULL, &status);
    OK(status);
#endif
    host[0] = 61;
#ifdef FIXED
    OK(clEnqueueUnmapMemObject(e.queue, input, view, 0, NULL, NULL));
#endif

    clEnqueueCopyBuffer(e.queue, input, output, 0, 0, bytes, 0, NULL, NULL); // HERE

    OK(clEnqueueReadBuffer(e.queue, output, CL_TRUE, 0, sizeof copied, &copied, 0, NULL, NULL));
    printf("%d\n", copied);
    REQUIRE(PICK(1, copied == 61));
    clReleaseMemObject(output);
    clReleaseMemObject(input);
    free(host);
    env_close(e);
    return 0;
}
