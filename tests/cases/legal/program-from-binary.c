/* A kernel comes from a saved binary in a second context, where argument information need not
 * exist. */
#include "tests/support/case.h"

int main(void)
{
    struct env first = env_open();
    cl_program built = env_program(
        first, "kernel void k(global long *p, long v, local int *t) { *t = 1; *p = v + *t; }",
        NULL);
    size_t size = 0;
    OK(clGetProgramInfo(built, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *binary = malloc(size);
    REQUIRE(binary);
    OK(clGetProgramInfo(built, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    OK(clReleaseProgram(built));
    env_close(first);

    struct env e = env_open();
    cl_int status;
    cl_program loaded = clCreateProgramWithBinary(e.context, 1, &e.device, &size,
                                                  (const unsigned char **)&binary, NULL, &status);
    OK(status);
    free(binary);
    OK(clBuildProgram(loaded, 0, NULL, NULL, NULL, NULL));
    cl_kernel kernel = clCreateKernel(loaded, "k", &status);
    OK(status);
    cl_mem out = env_buffer(e, sizeof(cl_long));
    cl_long value = 41, result = 0;
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof value, &value));
    OK(clSetKernelArg(kernel, 2, sizeof(cl_int), NULL));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 42);
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    OK(clReleaseProgram(loaded));
    env_close(e);
    return 0;
}
