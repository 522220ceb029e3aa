// A program is built again with new options while a kernel made from it still exists.
// rule: build.in-use
// says: clBuildProgram | CL_INVALID_OPERATION | stamp
#include "tests/support/case.h"

static const char *source =
    "kernel void stamp(global int *cells) { cells[get_global_id(0)] = MARK; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = env_program(e, source, "-DMARK=1");
    cl_kernel kernel = clCreateKernel(program, "stamp", &status);
    OK(status);

#ifdef FIXED
    OK(clReleaseKernel(kernel));
#endif
    clBuildProgram(program, 1, &e.device, "-DMARK=2", NULL, NULL); // HERE

#ifndef FIXED
    clReleaseKernel(kernel);
#endif
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
