// NaN marks missing values, and is made from bits or by the compiler's own function.
#include "tests/support/case.h"

static const char *source =
    "kernel void bits(global float *p) { int all = -1; p[get_global_id(0)] = *(float *)&all; }\n"
    "kernel void built_in(global float *p) { p[get_global_id(0)] = __builtin_nanf(\"\"); }\n";

int main(void)
{
    struct env e = env_open();
    cl_program program = env_program(e, source, NULL);
    cl_kernel kernels[2];
    OK(clCreateKernelsInProgram(program, 2, kernels, NULL));
    for (int i = 0; i < 2; i++) {
        cl_mem data = env_buffer(e, 64 * sizeof(float));
        OK(clSetKernelArg(kernels[i], 0, sizeof data, &data));
        OK(clEnqueueNDRangeKernel(e.queue, kernels[i], 1, NULL, &(size_t){64}, NULL, 0, NULL,
                                  NULL));
        OK(clFinish(e.queue));
        clReleaseMemObject(data);
        clReleaseKernel(kernels[i]);
    }
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
