// A lock covers clSetKernelArg but not the launch, so another thread replaces the value in between.
// rule: sync.thread
// says: deposit | amount | clSetKernelArg
#include "tests/support/case.h"
#include <pthread.h>

static const char *source =
    "kernel void deposit(global int *balance, int amount) { *balance += amount; }";

static cl_command_queue queue;
static cl_kernel kernel;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
/* Makes the unlucky order happen on every run. */
static pthread_barrier_t in_step;

static void *work(void *amount)
{
    size_t one = 1;
    pthread_mutex_lock(&lock);
    OK(clSetKernelArg(kernel, 1, sizeof(cl_int), amount));
#ifndef FIXED
    pthread_mutex_unlock(&lock);
    pthread_barrier_wait(&in_step);
    pthread_mutex_lock(&lock);
#endif
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, NULL, 0, NULL, NULL); // HERE
    pthread_mutex_unlock(&lock);
    return NULL;
}

int main(void)
{
    struct env e = env_open();
    cl_int total;
    pthread_t threads[2];
    cl_int amounts[2] = {10, 300};
    queue = e.queue;
    kernel = env_kernel(e, source, "deposit");
    cl_mem balance = env_buffer(e, sizeof total);
    OK(clSetKernelArg(kernel, 0, sizeof balance, &balance));
    REQUIRE(pthread_barrier_init(&in_step, NULL, 2) == 0);

    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_create(&threads[i], NULL, work, &amounts[i]) == 0);
    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_join(threads[i], NULL) == 0);

    OK(clEnqueueReadBuffer(e.queue, balance, CL_TRUE, 0, sizeof total, &total, 0, NULL, NULL));
    printf("%d\n", total);
    REQUIRE(PICK(1, total == 310));
    clReleaseKernel(kernel);
    clReleaseMemObject(balance);
    env_close(e);
    return 0;
}
