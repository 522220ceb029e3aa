// A local pointer parameter is never set, because the host has no data to put in it.
// rule: arg.unset
// says: mirror | scratch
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
    cl_kernel kernel = env_kernel(e, source, "mirror");
    cl_mem cells = env_buffer(e, 64 * sizeof(cl_int));
    size_t global = 64, local = 16;

    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));
#ifdef FIXED
    OK(clSetKernelArg(kernel, 1, local * sizeof(cl_int), NULL));
#endif
    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
