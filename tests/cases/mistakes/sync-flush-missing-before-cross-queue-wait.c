// A blocking read waits for an event of another queue that was never flushed.
// rule: sync.flush | sync.deadlock
// says: clFlush | clEnqueueFillBuffer
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 4, result = 0;
    cl_event filled;
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_mem buffer = env_buffer(e, 1024);
    OK(clEnqueueFillBuffer(other, buffer, &value, sizeof value, 0, 1024, 0, NULL, &filled));
#ifdef FIXED
    OK(clFlush(other));
#endif

    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof result, &result, 1, &filled,
                        NULL); // HERE

    REQUIRE(PICK(1, result == 4));
    clReleaseEvent(filled);
    clReleaseMemObject(buffer);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
