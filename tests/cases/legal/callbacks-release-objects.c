/* An event callback frees a write's source and releases its event and buffer, whose destructor
 * callback releases another buffer. */
#include "tests/support/case.h"
#include <semaphore.h>
#include <time.h>

struct job {
    void *source;
    cl_mem buffer;
};
static sem_t finished;

static void CL_CALLBACK on_destroyed(cl_mem dying, void *companion)
{
    (void)dying;
    OK(clReleaseMemObject(companion));
    REQUIRE(!sem_post(&finished));
}

static void CL_CALLBACK on_written(cl_event event, cl_int state, void *data)
{
    struct job *job = data;
    REQUIRE(state == CL_COMPLETE);
    free(job->source);
    OK(clReleaseMemObject(job->buffer));
    OK(clReleaseEvent(event));
    free(job);
    REQUIRE(!sem_post(&finished));
}

int main(void)
{
    struct env e = env_open();
    REQUIRE(!sem_init(&finished, 0, 0));
    enum { JOBS = 20, BYTES = 1 << 18 };
    for (int i = 0; i < JOBS; i++) {
        struct job *job = malloc(sizeof *job);
        REQUIRE(job && (job->source = calloc(1, BYTES)));
        job->buffer = env_buffer(e, BYTES);
        OK(clSetMemObjectDestructorCallback(job->buffer, on_destroyed, env_buffer(e, 16)));
        cl_event written;
        OK(clEnqueueWriteBuffer(e.queue, job->buffer, CL_FALSE, 0, BYTES, job->source, 0, NULL,
                                &written));
        /* On a finished event the callback may run inside clSetEventCallback. */
        if (i % 2)
            OK(clWaitForEvents(1, &written));
        OK(clSetEventCallback(written, CL_COMPLETE, on_written, job));
    }
    OK(clFinish(e.queue));
    /* This times out if anything keeps the buffers alive behind the program's back. */
    struct timespec limit = {time(NULL) + 10, 0};
    for (int i = 0; i < 2 * JOBS; i++)
        REQUIRE(!sem_timedwait(&finished, &limit));
    env_close(e);
    return 0;
}
