/* Polling for CL_COMPLETE is the only wait, which drivers honour although the specification says it
 * is not a synchronization point. */
#include "tests/support/case.h"
#include <unistd.h>

static void poll_and_release(cl_command_queue queue, cl_event event)
{
    cl_int state;
    OK(clFlush(queue));
    do {
        usleep(100);
        OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL));
    } while (state > CL_COMPLETE);
    REQUIRE(state == CL_COMPLETE);
    OK(clReleaseEvent(event));
}

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 3, result = 0;
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_mem data = env_buffer(e, 4);
    cl_event event;
    OK(clEnqueueWriteBuffer(e.queue, data, CL_FALSE, 0, 4, &value, 0, NULL, &event));
    poll_and_release(e.queue, event);
    value = 0;
    OK(clEnqueueReadBuffer(other, data, CL_FALSE, 0, 4, &result, 0, NULL, &event));
    poll_and_release(other, event);
    REQUIRE(result == 3);
    OK(clReleaseMemObject(data));
    OK(clReleaseCommandQueue(other));
    env_close(e);
    return 0;
}
