// The global size is rounded to a power of two, which the local size does not divide.
// rule: launch.work-group
// says: clear | 1024 | 48
#include "tests/support/case.h"

static const char *source = "kernel void clear(global int *cells, uint count) { if "
                            "(get_global_id(0) < count) cells[get_global_id(0)] = 0; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "clear");
    cl_uint count = 1000;
    cl_mem cells = env_buffer(e, count * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof cells, &cells));
    OK(clSetKernelArg(kernel, 1, sizeof count, &count));
    size_t local = 48, global = PICK(1024, (count + local - 1) / local * local);

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
