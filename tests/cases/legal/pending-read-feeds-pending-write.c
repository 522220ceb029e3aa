/* One staging array is filled by a non-blocking read and sent on by a non-blocking write, so it
 * changes after the write is enqueued. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 12, staging = -1, result = 0;
    cl_mem from = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, &status);
    OK(status);
    cl_mem to = env_buffer(e, 4), zeros = env_buffer(e, 4);
    cl_event gate = clCreateUserEvent(e.context, &status);
    OK(status);
    OK(clEnqueueReadBuffer(e.queue, from, CL_FALSE, 0, 4, &staging, 1, &gate, NULL));
    OK(clEnqueueWriteBuffer(e.queue, to, CL_FALSE, 0, 4, &staging, 0, NULL, NULL));
    /* It changes again before the host learns that the write is done. */
    OK(clEnqueueReadBuffer(e.queue, zeros, CL_FALSE, 0, 4, &staging, 0, NULL, NULL));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clEnqueueReadBuffer(e.queue, to, CL_TRUE, 0, 4, &result, 0, NULL, NULL));
    REQUIRE(result == 12 && staging == 0);
    OK(clReleaseEvent(gate));
    OK(clReleaseMemObject(zeros));
    OK(clReleaseMemObject(to));
    OK(clReleaseMemObject(from));
    env_close(e);
    return 0;
}
