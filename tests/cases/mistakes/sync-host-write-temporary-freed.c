// A temporary heap block is freed right after a non-blocking write from it is enqueued.
// rule: sync.host-write | memory.host
// says: clEnqueueWriteBuffer | 41943040
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t bytes = 40 << 20; /* So large that free() gives the pages back. */
    cl_uchar first;
    cl_mem mask = env_buffer(e, bytes);
    void *ones = malloc(bytes);
    REQUIRE(ones);
    memset(ones, 1, bytes);

    clEnqueueWriteBuffer(e.queue, mask, PICK(CL_FALSE, CL_TRUE), 0, bytes, ones, 0, NULL,
                         NULL); // HERE
    free(ones);

    OK(clEnqueueReadBuffer(e.queue, mask, CL_TRUE, 0, 1, &first, 0, NULL, NULL));
    printf("%d\n", first);
    REQUIRE(PICK(1, first == 1));
    clReleaseMemObject(mask);
    env_close(e);
    return 0;
}
