/* Several threads make the process's first calls, so one asks for the devices while another starts
 * them. */
#include "tests/support/case.h"
#include <pthread.h>

enum { THREADS = 4 };

static pthread_barrier_t start;

static void *count_devices(void *platform)
{
    cl_uint count;
    pthread_barrier_wait(&start);
    cl_int status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count);
    /* PoCL 3 may have none yet. */
    REQUIRE(status == CL_SUCCESS || status == CL_DEVICE_NOT_FOUND);
    return NULL;
}

int main(void)
{
    cl_platform_id platform;
    pthread_t threads[THREADS];
    OK(clGetPlatformIDs(1, &platform, NULL));
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, count_devices, platform) == 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    env_close(env_open());
    return 0;
}
