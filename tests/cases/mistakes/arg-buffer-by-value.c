// A buffer handle is passed by value instead of by address.
// rule: arg.kind | object.invalid
// says: samples | cl_mem
#include "tests/support/case.h"

static const char *source =
    "kernel void mute(global float *samples) { samples[get_global_id(0)] = 0; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "mute");
    cl_mem samples = env_buffer(e, 64 * sizeof(cl_float));

    clSetKernelArg(kernel, 0, sizeof(cl_mem), PICK(samples, &samples)); // HERE

    clReleaseMemObject(samples);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
