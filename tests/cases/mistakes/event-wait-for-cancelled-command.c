// A user event is given a negative status, and the command behind it is waited for as if it had
// run.
// rule: event.failed
// says: clEnqueueWriteBuffer | clSetUserEventStatus | -77
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_event gate = clCreateUserEvent(e.context, &status);
    OK(status);
    cl_int data[16] = {0};
    cl_mem buffer = env_buffer(e, sizeof data);
    cl_event written;
    OK(clEnqueueWriteBuffer(e.queue, buffer, CL_FALSE, 0, sizeof data, data, 1, &gate, &written));
    OK(clSetUserEventStatus(gate, PICK(-77, CL_COMPLETE)));

    clWaitForEvents(1, &written); // HERE

    clReleaseEvent(written);
    clReleaseEvent(gate);
    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
