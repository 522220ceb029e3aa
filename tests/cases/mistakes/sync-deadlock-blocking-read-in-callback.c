// An event callback fetches the result with a blocking read.
// rule: sync.deadlock
// says: clEnqueueReadBuffer | clSetEventCallback
#include "tests/support/case.h"
#include <semaphore.h>

struct job {
    cl_command_queue queue;
    cl_mem buffer;
    cl_int result;
    sem_t fetched;
};

static void CL_CALLBACK fetch(cl_event event, cl_int status, void *data)
{
    (void)event, (void)status;
    struct job *job = data;
    cl_bool blocking = PICK(CL_TRUE, CL_FALSE);
    clEnqueueReadBuffer(job->queue, job->buffer, blocking, 0, sizeof job->result, &job->result, 0,
                        NULL, NULL); // HERE
    OK(clFlush(job->queue));
    sem_post(&job->fetched);
}

int main(void)
{
    struct env e = env_open();
    cl_int value = 12;
    /* Without the gate, timing would decide which thread runs the callback. */
    cl_event filled, gate = clCreateUserEvent(e.context, NULL);
    struct job job = {.queue = e.queue, .buffer = env_buffer(e, 1 << 22)};
    REQUIRE(sem_init(&job.fetched, 0, 0) == 0);
    OK(clEnqueueFillBuffer(e.queue, job.buffer, &value, sizeof value, 0, 1 << 22, 1, &gate,
                           &filled));
    OK(clSetEventCallback(filled, CL_COMPLETE, fetch, &job));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFlush(e.queue));

    REQUIRE(sem_wait(&job.fetched) == 0);
    OK(clFinish(e.queue));
    REQUIRE(PICK(1, job.result == 12));
    clReleaseEvent(gate);
    clReleaseEvent(filled);
    clReleaseMemObject(job.buffer);
    env_close(e);
    return 0;
}
