// The tail of a buffer is moved to its front with one copy, as if it were memmove.
// rule: memory.overlap
// says: clEnqueueCopyBuffer | 1200 | 2400
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t consumed = 1200, kept = 2400;
    cl_mem history = env_buffer(e, consumed + kept);
    cl_mem spare = env_buffer(e, consumed + kept);

    clEnqueueCopyBuffer(e.queue, history, PICK(history, spare), consumed, 0, kept, 0, NULL,
                        NULL); // HERE

    OK(clFinish(e.queue));
    clReleaseMemObject(spare);
    clReleaseMemObject(history);
    env_close(e);
    return 0;
}
