/* Compile, link and build callbacks query their program, possibly before the call that makes it has
 * returned. */
#include "tests/support/case.h"
#include <semaphore.h>

static struct env e;
static sem_t finished;

static void CL_CALLBACK on_done(cl_program program, void *slot)
{
    cl_build_status state;
    OK(clGetProgramBuildInfo(program, e.device, CL_PROGRAM_BUILD_STATUS, sizeof state, &state,
                             NULL));
    REQUIRE(state == CL_BUILD_SUCCESS);
    *(cl_program *)slot = program;
    REQUIRE(!sem_post(&finished));
}

int main(void)
{
    e = env_open();
    REQUIRE(!sem_init(&finished, 0, 0));
    cl_int status;
    const char *source = "kernel void k(global int *p) { *p += 4; }";
    cl_program reported = NULL;
    cl_program built = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    OK(clBuildProgram(built, 0, NULL, NULL, on_done, &reported));
    REQUIRE(!sem_wait(&finished) && reported == built);

    cl_program object = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    OK(clCompileProgram(object, 0, NULL, NULL, 0, NULL, NULL, on_done, &reported));
    REQUIRE(!sem_wait(&finished) && reported == object);
    cl_program linked =
        clLinkProgram(e.context, 0, NULL, NULL, 1, &object, on_done, &reported, &status);
    OK(status);
    REQUIRE(!sem_wait(&finished) && reported == linked);

    cl_mem out = env_buffer(e, 4);
    cl_program programs[] = {built, linked};
    for (int i = 0; i < 2; i++) {
        cl_kernel kernel = clCreateKernel(programs[i], "k", &status);
        OK(status);
        OK(clSetKernelArg(kernel, 0, sizeof out, &out));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clReleaseKernel(kernel));
    }
    cl_int result = 0;
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 8);
    OK(clReleaseMemObject(out));
    OK(clReleaseProgram(linked));
    OK(clReleaseProgram(object));
    OK(clReleaseProgram(built));
    env_close(e);
    return 0;
}
