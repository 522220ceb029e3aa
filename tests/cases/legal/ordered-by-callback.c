/* Completion callbacks are the only ordering: one enqueues a read on a second queue and the next
 * wakes the main thread. */
#include "tests/support/case.h"
#include <semaphore.h>

static cl_command_queue other;
static cl_mem data;
static cl_int value = 11, result;
static sem_t finished;

static void CL_CALLBACK on_read(cl_event event, cl_int state, void *unused)
{
    (void)event, (void)unused;
    REQUIRE(state == CL_COMPLETE && result == 11);
    REQUIRE(!sem_post(&finished));
}

static void CL_CALLBACK on_written(cl_event event, cl_int state, void *unused)
{
    (void)event, (void)unused;
    REQUIRE(state == CL_COMPLETE);
    value = 0;
    cl_event read;
    OK(clEnqueueReadBuffer(other, data, CL_FALSE, 0, sizeof result, &result, 0, NULL, &read));
    OK(clSetEventCallback(read, CL_COMPLETE, on_read, NULL));
    OK(clReleaseEvent(read));
    OK(clFlush(other));
    REQUIRE(!sem_post(&finished));
}

int main(void)
{
    struct env e = env_open();
    cl_int status;
    REQUIRE(!sem_init(&finished, 0, 0));
    other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    data = env_buffer(e, 4);
    cl_event written;
    OK(clEnqueueWriteBuffer(e.queue, data, CL_FALSE, 0, sizeof value, &value, 0, NULL, &written));
    OK(clSetEventCallback(written, CL_COMPLETE, on_written, NULL));
    OK(clReleaseEvent(written));
    OK(clFlush(e.queue));
    REQUIRE(!sem_wait(&finished) && !sem_wait(&finished));
    REQUIRE(result == 11);
    OK(clReleaseMemObject(data));
    OK(clReleaseCommandQueue(other));
    env_close(e);
    return 0;
}
