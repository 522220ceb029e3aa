// Local memory is sized for the whole range instead of for one work-group.
// rule: launch.resources
// says: mirror | 4194304 | CL_DEVICE_LOCAL_MEM_SIZE
#include "tests/support/case.h"

static const char *source =
    "kernel void mirror(global int *cells, local int *scratch)\n"
    "{\n"
    "    scratch[get_local_id(0)] = cells[get_global_id(0)];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    cells[get_global_id(0)] = scratch[get_local_size(0) - 1 - get_local_id(0)];\n"
    "}\n";

int main(void)
{
    struct env e = env_open();
    size_t global = 1 << 20, local = 64;
    cl_ulong limit;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof limit, &limit, NULL));
    SKIP_UNLESS(limit < global * sizeof(cl_int));
    cl_kernel kernel = env_kernel(e, source, "mirror");
    cl_mem cells = env_buffer(e, global * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));
    OK(clSetKernelArg(kernel, 1, PICK(global, local) * sizeof(cl_int), NULL));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
