// A kernel divides zero by zero, and the NaN spreads through the launch that follows.
// rule: guard.nan
// says: rescale | weights | NaN
#include "tests/support/case.h"

static const char *source = "kernel void rescale(global float *weights, float total) { "
                            "weights[get_global_id(0)] /= total; }";

int main(void)
{
    struct env e = env_open();
    size_t count = 64;
    cl_float total = PICK(0.0f, 1.0f), two = 2.0f;
    cl_kernel kernel = env_kernel(e, source, "rescale");
    cl_mem weights = env_buffer(e, count * sizeof(cl_float));
    OK(clSetKernelArg(kernel, 0, sizeof weights, &weights));
    OK(clSetKernelArg(kernel, 1, sizeof total, &total));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    OK(clSetKernelArg(kernel, 1, sizeof two, &two));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL));
    OK(clFinish(e.queue));
    clReleaseMemObject(weights);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
