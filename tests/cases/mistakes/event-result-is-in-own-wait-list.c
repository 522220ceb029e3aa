// One variable is both the wait list and the event returned by the same call.
// rule: event.wait-list
// says: clEnqueueReadBuffer | event_wait_list
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int in[16] = {0}, out[16];
    cl_mem buffer = env_buffer(e, sizeof in);
    cl_event last;
    OK(clEnqueueWriteBuffer(e.queue, buffer, CL_FALSE, 0, sizeof in, in, 0, NULL, &last));
    cl_event previous = last;

    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof out, out, 1, PICK(&last, &previous),
                        &last); // HERE

    clFinish(e.queue);
    if (last != previous)
        clReleaseEvent(last);
    clReleaseEvent(previous);
    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
