// A function reads into its local array without blocking, and returns.
// rule: sync.host-write | sync.host-read
// says: clEnqueueReadBuffer | 32768
#include "tests/support/case.h"

enum { BYTES = 32768 };

static void peek(cl_command_queue queue, cl_mem buffer)
{
    char copy[BYTES];
    cl_bool blocking = PICK(CL_FALSE, CL_TRUE);
    clEnqueueReadBuffer(queue, buffer, blocking, 0, BYTES, copy, 0, NULL, NULL); // HERE
}

static void reuse_the_stack(void)
{
    volatile char scratch[BYTES];
    for (size_t i = 0; i < BYTES; i++)
        scratch[i] = 1;
    REQUIRE(scratch[0] == 1);
}

int main(void)
{
    struct env e = env_open();
    cl_mem buffer = env_buffer(e, BYTES);
    peek(e.queue, buffer);
    reuse_the_stack();
    OK(clFinish(e.queue));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
