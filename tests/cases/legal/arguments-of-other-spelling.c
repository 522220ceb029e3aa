// Arguments whose host type is not the parameter's, and yet right: bytes, a union, signedness, a
// denormal, half.
#include "tests/support/case.h"

static const char *source =
    "kernel void mix_up(global float *out, float packed, float joined, int count, float tiny, "
    "global const half *halves)\n"
    "{\n"
    "    out[0] = packed + joined + count + (as_uint(tiny) == 1) + vload_half(0, halves);\n"
    "}\n";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "mix_up");
    cl_mem out = env_buffer(e, sizeof(cl_float)), halves = env_buffer(e, sizeof(cl_ushort));
    unsigned char bytes[16];
    memcpy(bytes + 4, &(float){1.5f}, sizeof(float));
    union {
        int whole;
        float real;
    } either = {.real = 2.5f};
    unsigned count = 3;
    float tiny = 0x1p-149f, result;
    cl_ushort one = 0x3c00;
    OK(clEnqueueWriteBuffer(e.queue, halves, CL_TRUE, 0, sizeof one, &one, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    OK(clSetKernelArg(kernel, 1, sizeof(float), bytes + 4));
    OK(clSetKernelArg(kernel, 2, sizeof either, &either));
    OK(clSetKernelArg(kernel, 3, sizeof count, &count));
    OK(clSetKernelArg(kernel, 4, sizeof tiny, &tiny));
    OK(clSetKernelArg(kernel, 5, sizeof halves, &halves));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 9.0f);
    clReleaseMemObject(halves);
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
