// A kernel declares a 64 KiB local array, which fits on a CPU but not on the target GPU.
// rule: portability.limit
// says: mirror | 49152
// env: CLDIAG_PORTABLE_TO=nvidia-h200
#include "tests/support/case.h"

static const char *source =
    "kernel void mirror(global int *data)"
    "{"
    "    local int tile[SLOTS];"
    "    for (size_t i = get_local_id(0); i < SLOTS; i += get_local_size(0)) tile[i] = data[i];"
    "    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);"
    "    for (size_t i = get_local_id(0); i < SLOTS; i += get_local_size(0)) data[i] = tile[SLOTS "
    "- 1 - i];"
    "}";

int main(void)
{
    struct env e = env_open();
    cl_ulong room;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof room, &room, NULL));
    SKIP_UNLESS(room > 65536);
    cl_int status;
    size_t items = 64;
    cl_program program = env_program(e, source, PICK("-DSLOTS=16384", "-DSLOTS=4096"));
    cl_kernel kernel = clCreateKernel(program, "mirror", &status);
    OK(status);
    cl_mem data = env_buffer(e, 16384 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &items, &items, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(data);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
