// A buffer dies after its last command, and so after all that this command waited for.
#include "tests/support/case.h"

#include <semaphore.h>
static sem_t destroyed;
static void CL_CALLBACK tell_host(cl_mem buffer, void *unused)
{
    (void)buffer, (void)unused;
    sem_post(&destroyed);
}
int main(void)
{
    static int result[8192];
    struct env e = env_open();
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, NULL);
    cl_mem data = env_buffer(e, sizeof result), token = env_buffer(e, 4);
    cl_event read;
    int seven = 7;
    sem_init(&destroyed, 0, 0);
    OK(clSetMemObjectDestructorCallback(token, tell_host, NULL));
    OK(clEnqueueFillBuffer(e.queue, data, &seven, sizeof seven, 0, sizeof result, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, 0, sizeof result, result, 0, NULL, &read));
    OK(clFlush(e.queue));
    OK(clEnqueueFillBuffer(other, token, &seven, sizeof seven, 0, 4, 1, &read, NULL));
    OK(clFlush(other));
    clReleaseEvent(read);
    clReleaseMemObject(token);
    sem_wait(&destroyed);
    REQUIRE(result[4096] == 7);
    OK(clEnqueueWriteBuffer(other, data, CL_TRUE, 0, sizeof seven, &seven, 0, NULL, NULL));
    clReleaseMemObject(data);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
