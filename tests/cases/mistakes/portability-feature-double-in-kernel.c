// A kernel computes in double, which the target need not support.
// rule: portability.feature
// says: double | cl_khr_fp64
// env: CLDIAG_PORTABLE_TO=minimum-1.2
#include "tests/support/case.h"

static const char *source =
#ifdef FIXED
    "kernel void halve(global float *values) { values[get_global_id(0)] /= 2; }";
#else
    "kernel void halve(global double *values) { values[get_global_id(0)] /= 2; }";
#endif

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);

    status = clBuildProgram(program, 1, &e.device, NULL, NULL, NULL); // HERE

    REQUIRE(PICK(1, status == CL_SUCCESS));
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
