// A counter is created write-only, although incrementing it reads it.
// rule: guard.write-only
// says: census | total | CL_MEM_WRITE_ONLY
#include "tests/support/case.h"

static const char *source = "kernel void census(global int *total) { atomic_inc(total); }";

int main(void)
{
    struct env e = env_open();
    cl_int status, result = 0;
    size_t count = 96;
    cl_kernel kernel = env_kernel(e, source, "census");
    cl_mem_flags flags = PICK(CL_MEM_WRITE_ONLY, CL_MEM_READ_WRITE) | CL_MEM_COPY_HOST_PTR;
    cl_mem total = clCreateBuffer(e.context, flags, sizeof result, &result, &status);
    OK(status);
    OK(clSetKernelArg(kernel, 0, sizeof total, &total));

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

    OK(clEnqueueReadBuffer(e.queue, total, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    printf("%d\n", result);
    REQUIRE(PICK(1, result == 96));
    clReleaseMemObject(total);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
