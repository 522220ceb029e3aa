// The only thread calls clFinish on a queue held up by a user event that it sets afterwards.
// rule: sync.deadlock
// says: clFinish | clSetUserEventStatus
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_mem from = env_buffer(e, 256), to = env_buffer(e, 256);
    cl_event gate = clCreateUserEvent(e.context, &status);
    OK(status);
    OK(clEnqueueCopyBuffer(e.queue, from, to, 0, 0, 256, 1, &gate, NULL));
#ifdef FIXED
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
#endif

    clFinish(e.queue); // HERE

#ifndef FIXED
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
#endif
    clReleaseEvent(gate);
    clReleaseMemObject(to);
    clReleaseMemObject(from);
    env_close(e);
    return 0;
}
