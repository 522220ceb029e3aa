// A native kernel runs after its queue's earlier commands, and tells the host so.
#include "tests/support/case.h"

#include <semaphore.h>
static sem_t reached;
static void CL_CALLBACK tell_host(void *arguments)
{
    REQUIRE(**(int **)arguments == 7);
    sem_post(&reached);
}
int main(void)
{
    struct env e = env_open();
    cl_device_exec_capabilities capabilities;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_EXECUTION_CAPABILITIES, sizeof capabilities,
                       &capabilities, NULL));
    SKIP_UNLESS(capabilities & CL_EXEC_NATIVE_KERNEL);
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, NULL);
    cl_mem buffer = env_buffer(e, 64);
    int seven = 7, *argument = &seven, result = 0;
    sem_init(&reached, 0, 0);
    OK(clEnqueueFillBuffer(e.queue, buffer, &seven, sizeof seven, 0, 64, 0, NULL, NULL));
    OK(clEnqueueNativeKernel(e.queue, tell_host, &argument, sizeof argument, 0, NULL, NULL, 0, NULL,
                             NULL));
    OK(clFlush(e.queue));
    sem_wait(&reached);
    OK(clEnqueueReadBuffer(other, buffer, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 7);
    clReleaseMemObject(buffer);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
