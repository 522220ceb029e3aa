// A progress counter stays mapped for reading while the next launch writes it.
// rule: sync.mapped
// says: advance | progress | CL_MAP_READ
#include "tests/support/case.h"

static const char *source =
    "kernel void advance(global int *progress) { progress[get_global_id(0)] += 1; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    size_t count = 32;
    cl_kernel kernel = env_kernel(e, source, "advance");
    cl_mem progress = env_buffer(e, 128);
    OK(clSetKernelArg(kernel, 0, sizeof progress, &progress));
    cl_int *seen =
        clEnqueueMapBuffer(e.queue, progress, CL_TRUE, CL_MAP_READ, 0, 128, 0, NULL, NULL, &status);
    OK(status);
    REQUIRE(seen[0] == 0);
#ifdef FIXED
    OK(clEnqueueUnmapMemObject(e.queue, progress, seen, 0, NULL, NULL));
#endif

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL); // HERE

#ifndef FIXED
    OK(clEnqueueUnmapMemObject(e.queue, progress, seen, 0, NULL, NULL));
#endif
    OK(clFinish(e.queue));
    clReleaseMemObject(progress);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
