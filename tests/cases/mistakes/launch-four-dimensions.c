// A four-dimensional array is launched with work_dim 4.
// rule: launch.range
// says: clear | work_dim | 4
#include "tests/support/case.h"

static const char *source =
    "kernel void clear(global int *cells)\n"
    "{\n"
    "    cells[(get_global_id(2) * 8 + get_global_id(1)) * 8 + get_global_id(0)] = 0;\n"
    "}\n";

int main(void)
{
    struct env e = env_open();
    cl_uint most;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, sizeof most, &most, NULL));
    SKIP_UNLESS(most == 3);
    cl_kernel kernel = env_kernel(e, source, "clear");
    cl_mem cells = env_buffer(e, 8 * 8 * 3 * 2 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));
    size_t global[4] = {8, 8, PICK(3, 3 * 2), 2};

    clEnqueueNDRangeKernel(e.queue, kernel, PICK(4, 3), NULL, global, NULL, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
