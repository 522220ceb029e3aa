// The host's real type is double while a build option makes the kernel's typedef a float.
// rule: arg.size
// says: timestep | real_t | 4 | 8
#include "tests/support/case.h"

#ifdef FIXED
typedef cl_float real_t;
#else
typedef cl_double real_t;
#endif

static const char *source = "typedef PRECISION real_t;\n"
                            "kernel void advance(global real_t *clocks, real_t timestep) { "
                            "clocks[get_global_id(0)] += timestep; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = env_program(e, source, "-DPRECISION=float");
    cl_kernel kernel = clCreateKernel(program, "advance", &status);
    OK(status);
    cl_mem clocks = env_buffer(e, 64 * sizeof(cl_float));
    real_t timestep = 0.1;

    OK(clSetKernelArg(kernel, 0, sizeof clocks, &clocks));
    clSetKernelArg(kernel, 1, sizeof timestep, &timestep); // HERE

    clReleaseMemObject(clocks);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
