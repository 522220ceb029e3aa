/* Typedef names resemble built-in types, and one changes size when the same program is rebuilt with
 * another -D. */
#include "tests/support/case.h"

static const char *source = "typedef NUMBER number;\n"
                            "typedef uchar uint8_t;\n"
                            "typedef long int64_t;\n"
                            "typedef struct { float x, y, z; } float3_t;\n"
                            "typedef int image2d_index, sampler_type;\n"
                            "typedef global long *result;\n"
                            "kernel void k(result out, number n, uint8_t a, int64_t b, float3_t c, "
                            "image2d_index d, sampler_type s)\n"
                            "{ *out = n + a + b + (long)c.z + d + s + 1000 * sizeof n; }\n";

static cl_long run(struct env e, cl_program program, const char *options, size_t size,
                   const void *number)
{
    cl_int status;
    OK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    OK(status);
    cl_mem out = env_buffer(e, sizeof(cl_long));
    cl_uchar a = 2;
    cl_long b = 4, sum = 0;
    cl_float c[3] = {0, 0, 8};
    cl_int d = 16, s = 32;
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, size, number));
    OK(clSetKernelArg(kernel, 2, sizeof a, &a));
    OK(clSetKernelArg(kernel, 3, sizeof b, &b));
    OK(clSetKernelArg(kernel, 4, sizeof c, c));
    OK(clSetKernelArg(kernel, 5, sizeof d, &d));
    OK(clSetKernelArg(kernel, 6, sizeof s, &s));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof sum, &sum, 0, NULL, NULL));
    OK(clFinish(e.queue));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    return sum;
}

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    cl_short narrow = 1;
    cl_long wide = 1;
    REQUIRE(run(e, program, "-DNUMBER=short", sizeof narrow, &narrow) == 2063);
    REQUIRE(run(e, program, "-DNUMBER=long", sizeof wide, &wide) == 8063);
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
