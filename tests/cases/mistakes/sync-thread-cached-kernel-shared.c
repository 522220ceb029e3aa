// Two threads take the same kernel object from a cache, and each sets its own buffer on it before
// launching.
// rule: sync.thread
// says: stamp | clSetKernelArg
#include "tests/support/case.h"
#include <pthread.h>

static const char *source =
    "kernel void stamp(global int *cells) { cells[get_global_id(0)] += 1; }";

struct job {
    cl_command_queue queue;
    cl_kernel kernel;
    cl_mem cells;
};

/* Makes the unlucky order happen on every run. */
static pthread_barrier_t in_step;

static void *work(void *data)
{
    struct job *job = data;
    size_t count = 64;
    clSetKernelArg(job->kernel, 0, sizeof job->cells, &job->cells);
    pthread_barrier_wait(&in_step);
    clEnqueueNDRangeKernel(job->queue, job->kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE
    return NULL;
}

int main(void)
{
    struct env e = env_open();
    cl_int status, result[2];
    pthread_t threads[2];
    struct job jobs[2];
    cl_program program = env_program(e, source, NULL);
    cl_kernel kernels[2];
    REQUIRE(pthread_barrier_init(&in_step, NULL, 2) == 0);
    for (int i = 0; i < 2; i++) {
        kernels[i] = clCreateKernel(program, "stamp", &status);
        OK(status);
        jobs[i] = (struct job){e.queue, kernels[PICK(0, i)], env_buffer(e, 64 * sizeof(cl_int))};
    }

    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_create(&threads[i], NULL, work, &jobs[i]) == 0);
    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_join(threads[i], NULL) == 0);

    for (int i = 0; i < 2; i++)
        OK(clEnqueueReadBuffer(e.queue, jobs[i].cells, CL_TRUE, 0, sizeof result[i], &result[i], 0,
                               NULL, NULL));
    printf("%d %d\n", result[0], result[1]);
    REQUIRE(PICK(1, result[0] == 1 && result[1] == 1));
    for (int i = 0; i < 2; i++) {
        clReleaseKernel(kernels[i]);
        clReleaseMemObject(jobs[i].cells);
    }
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
