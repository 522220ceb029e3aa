// A command's start time is asked although its queue was created without profiling.
// rule: event.profiling
// says: clGetEventProfilingInfo | CL_QUEUE_PROFILING_ENABLE
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_command_queue timed =
        clCreateCommandQueue(e.context, e.device, PICK(0, CL_QUEUE_PROFILING_ENABLE), &status);
    OK(status);
    cl_int data[16] = {0};
    cl_mem buffer = env_buffer(e, sizeof data);
    cl_event written;
    OK(clEnqueueWriteBuffer(timed, buffer, CL_FALSE, 0, sizeof data, data, 0, NULL, &written));
    OK(clWaitForEvents(1, &written));

    cl_ulong start;
    clGetEventProfilingInfo(written, CL_PROFILING_COMMAND_START, sizeof start, &start,
                            NULL); // HERE

    clReleaseEvent(written);
    clReleaseMemObject(buffer);
    clReleaseCommandQueue(timed);
    env_close(e);
    return 0;
}
