// The array behind a CL_MEM_USE_HOST_PTR buffer is freed, as if it had been copied, before a kernel
// uses the buffer.
// rule: memory.host
// says: levels | CL_MEM_USE_HOST_PTR
#include "tests/support/case.h"

static const char *source =
    "kernel void brighten(global int *levels) { levels[get_global_id(0)] += 9; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    size_t count = 10 << 20; /* So large that free() gives the pages back. */
    cl_kernel kernel = env_kernel(e, source, "brighten");
    cl_int *initial = calloc(count, sizeof(cl_int));
    REQUIRE(initial);
    cl_mem_flags flags = PICK(CL_MEM_USE_HOST_PTR, CL_MEM_COPY_HOST_PTR);
    cl_mem levels = clCreateBuffer(e.context, flags, count * sizeof(cl_int), initial, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof levels, &levels));
    free(initial);

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    clFinish(e.queue);
    clReleaseMemObject(levels);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
