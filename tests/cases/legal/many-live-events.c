/* 200,000 events are alive at once, a tenth of them from one chain of commands, which punishes
 * linear searches and recursion. */
#include "tests/support/case.h"

enum { EVENTS = 200000, COMMANDS = 20000 };
static cl_event events[EVENTS];

int main(void)
{
    struct env e = env_open();
    cl_int status, result = 0;
    cl_mem data = env_buffer(e, 4);
    for (cl_int i = 0; i < COMMANDS; i++) {
        OK(clEnqueueFillBuffer(e.queue, data, &i, sizeof i, 0, 4, i > 0,
                               i > 0 ? &events[i - 1] : NULL, &events[i]));
        if (i % 500 == 499)
            OK(clWaitForEvents(1, &events[i]));
    }
    for (int i = COMMANDS; i < EVENTS; i++) {
        events[i] = clCreateUserEvent(e.context, &status);
        OK(status);
        OK(clSetUserEventStatus(events[i], CL_COMPLETE));
    }
    OK(clWaitForEvents(COMMANDS, events));
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == COMMANDS - 1);
    for (int i = 0; i < EVENTS; i++)
        OK(clReleaseEvent(events[i]));
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
