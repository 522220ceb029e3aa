// The host waits for a user event that only the callback of a never flushed command sets.
// rule: sync.flush | sync.deadlock
// says: clWaitForEvents | clFlush
#include "tests/support/case.h"
#include <semaphore.h>

static sem_t announced;

static void CL_CALLBACK announce(cl_event event, cl_int status, void *done)
{
    (void)event, (void)status;
    OK(clSetUserEventStatus(done, CL_COMPLETE));
    sem_post(&announced);
}

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 4;
    cl_event filled;
    cl_mem buffer = env_buffer(e, 1024);
    cl_event done = clCreateUserEvent(e.context, &status);
    OK(status);
    OK(clEnqueueFillBuffer(e.queue, buffer, &value, sizeof value, 0, 1024, 0, NULL, &filled));
    REQUIRE(sem_init(&announced, 0, 0) == 0);
    OK(clSetEventCallback(filled, CL_COMPLETE, announce, done));
#ifdef FIXED
    OK(clFlush(e.queue));
#endif

    clWaitForEvents(1, &done); // HERE

    REQUIRE(sem_wait(&announced) == 0);
    clReleaseEvent(done);
    clReleaseEvent(filled);
    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
