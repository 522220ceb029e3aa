// A fixed 64 by 32 work-group suits a CPU but is twice what the target GPU allows.
// rule: portability.limit
// says: shade | 2048 | 1024
// env: CLDIAG_PORTABLE_TO=nvidia-h200
#include "tests/support/case.h"

static const char *source = "kernel void shade(global uchar *pixels) { pixels[get_global_id(1) * "
                            "128 + get_global_id(0)] = 200; }";

int main(void)
{
    struct env e = env_open();
    size_t most, global[2] = {128, 64}, local[2] = {PICK(64, 16), PICK(32, 16)};
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof most, &most, NULL));
    SKIP_UNLESS(most >= 2048);
    cl_kernel kernel = env_kernel(e, source, "shade");
    cl_mem pixels = env_buffer(e, global[0] * global[1]);
    OK(clSetKernelArg(kernel, 0, sizeof pixels, &pixels));

    clEnqueueNDRangeKernel(e.queue, kernel, 2, NULL, global, local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(pixels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
