/* Threads take turns on one kernel, and the only wait for each launch is a clFinish in a thread
 * that enqueued nothing. */
#include "tests/support/case.h"
#include <pthread.h>

static cl_kernel kernel;
static cl_mem data;

static void *launch(void *queue)
{
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));
    OK(clEnqueueTask(queue, kernel, 0, NULL, NULL));
    return NULL;
}

static void *finish(void *queue)
{
    OK(clFinish(queue));
    return NULL;
}

static void in_thread(void *(*function)(void *), cl_command_queue queue)
{
    pthread_t thread;
    REQUIRE(!pthread_create(&thread, NULL, function, queue));
    REQUIRE(!pthread_join(thread, NULL));
}

int main(void)
{
    struct env e = env_open();
    cl_int status, result = 0;
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    kernel = env_kernel(e, "kernel void k(global int *p) { ++*p; }", "k");
    data = env_buffer(e, 4);
    launch(e.queue);
    in_thread(finish, e.queue);
    in_thread(launch, other);
    in_thread(finish, other);
    OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, 0, sizeof result, &result, 0, NULL, NULL));
    in_thread(finish, e.queue);
    REQUIRE(result == 2);
    OK(clReleaseMemObject(data));
    OK(clReleaseKernel(kernel));
    OK(clReleaseCommandQueue(other));
    env_close(e);
    return 0;
}
