// The host sets a parameter that the kernel has only when built with a -D option it was not given.
// rule: arg.index
// says: blend | 2
#include "tests/support/case.h"

static const char *source = "kernel void blend(global float *under, global const float *over\n"
                            "#ifdef WEIGHTED\n"
                            "                  , float weight\n"
                            "#else\n"
                            "#define weight 1\n"
                            "#endif\n"
                            "                  )\n"
                            "{\n"
                            "    under[get_global_id(0)] += weight * over[get_global_id(0)];\n"
                            "}\n";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = env_program(e, source, PICK("", "-DWEIGHTED"));
    cl_kernel kernel = clCreateKernel(program, "blend", &status);
    OK(status);
    cl_float weight = 0.25f;

    clSetKernelArg(kernel, 2, sizeof weight, &weight); // HERE

    clReleaseKernel(kernel);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
