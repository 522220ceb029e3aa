/* The main thread blocks behind a user event that a slow thread sets later. */
#include "tests/support/case.h"
#include <pthread.h>
#include <unistd.h>

static void *open_gate(void *gate)
{
    usleep(700 * 1000);
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    return NULL;
}

int main(void)
{
    struct env e = env_open();
    cl_int status, value = 13, result = 0;
    cl_mem data = env_buffer(e, 4);
    cl_event gate = clCreateUserEvent(e.context, &status);
    OK(status);
    pthread_t thread;
    OK(clEnqueueWriteBuffer(e.queue, data, CL_FALSE, 0, sizeof value, &value, 1, &gate, NULL));
    REQUIRE(!pthread_create(&thread, NULL, open_gate, gate));
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(!pthread_join(thread, NULL));
    REQUIRE(result == 13);
    OK(clReleaseEvent(gate));
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
