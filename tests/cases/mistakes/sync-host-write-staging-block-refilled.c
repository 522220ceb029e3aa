// One staging block is refilled for the next chunk while the non-blocking write of the last is
// pending.
// rule: sync.host-write
// says: clEnqueueWriteBuffer | 65536
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t chunk = 65536;
    cl_uchar first;
    cl_mem stream = env_buffer(e, 4 * chunk);
    void *staging = malloc(chunk);
    REQUIRE(staging);

    for (int i = 0; i < 4; i++) {
        memset(staging, i + 1, chunk);
        clEnqueueWriteBuffer(e.queue, stream, CL_FALSE, i * chunk, chunk, staging, 0, NULL,
                             NULL); // HERE
        OK(PICK(clFlush, clFinish)(e.queue));
    }

    OK(clEnqueueReadBuffer(e.queue, stream, CL_TRUE, 0, 1, &first, 0, NULL, NULL));
    printf("%d\n", first);
    REQUIRE(PICK(1, first == 1));
    free(staging);
    clReleaseMemObject(stream);
    env_close(e);
    return 0;
}
