/* Eight threads create and release objects at once, so an address is reused while its last release
 * is still returning. */
#include "tests/support/case.h"
#include <pthread.h>

static struct env e;
static cl_program program;
static cl_mem shared;

static void *hammer(void *unused)
{
    (void)unused;
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    OK(status);
    for (size_t i = 1; i <= 3000; i++) {
        size_t size = 0;
        OK(clRetainContext(e.context));
        OK(clRetainMemObject(shared));
        cl_mem buffer = clCreateBuffer(e.context, 0, 4 * i, NULL, &status);
        OK(status);
        cl_event event = clCreateUserEvent(e.context, &status);
        OK(status);
        OK(clRetainMemObject(buffer));
        OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), i % 2 ? &buffer : &shared));
        OK(clReleaseMemObject(buffer));
        OK(clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, NULL));
        REQUIRE(size == 4 * i);
        OK(clSetUserEventStatus(event, CL_COMPLETE));
        OK(clReleaseEvent(event));
        OK(clReleaseMemObject(buffer));
        OK(clReleaseMemObject(shared));
        OK(clReleaseContext(e.context));
    }
    OK(clReleaseKernel(kernel));
    return NULL;
}

int main(void)
{
    e = env_open();
    program = env_program(e, "kernel void k(global int *p) { *p = 1; }", NULL);
    shared = env_buffer(e, 4);
    pthread_t threads[8];
    for (int i = 0; i < 8; i++)
        REQUIRE(!pthread_create(&threads[i], NULL, hammer, NULL));
    for (int i = 0; i < 8; i++)
        REQUIRE(!pthread_join(threads[i], NULL));
    OK(clReleaseMemObject(shared));
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
