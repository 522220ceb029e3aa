// One thread calls clFinish on a read that another thread's user event holds back.
#include "tests/support/case.h"
#include <pthread.h>
#include <unistd.h>

enum { COUNT = 1 << 22, ROUNDS = 5 };

static void *open_gate(void *gate)
{
    usleep(20000);
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    return NULL;
}

int main(void)
{
    struct env e = env_open();
    size_t bytes = COUNT * sizeof(cl_int);
    cl_mem data = env_buffer(e, bytes);
    cl_int status, *result = calloc(1, bytes);
    REQUIRE(result);
    for (cl_int round = 1; round <= ROUNDS; round++) {
        cl_event gate = clCreateUserEvent(e.context, &status);
        OK(status);
        OK(clEnqueueFillBuffer(e.queue, data, &round, sizeof round, 0, bytes, 1, &gate, NULL));
        OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, 0, bytes, result, 0, NULL, NULL));
        pthread_t opener;
        REQUIRE(pthread_create(&opener, NULL, open_gate, gate) == 0);
        OK(clFinish(e.queue));
        REQUIRE(result[COUNT - 1] == round);
        REQUIRE(pthread_join(opener, NULL) == 0);
        OK(clReleaseEvent(gate));
    }
    free(result);
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
