// The mean of each cluster is its sum over its members, and one cluster is empty.
// rule: kernel.arithmetic
// says: centroids | members
#include "tests/support/case.h"

static const char *source =
    "kernel void centroids(global const int *sums, global const int *members, global int *means)\n"
    "{\n"
    "    size_t c = get_global_id(0);\n"
#ifdef FIXED
    "    means[c] = members[c] ? sums[c] / members[c] : 0;\n"
#else
    "    means[c] = sums[c] / members[c]; /* THERE */\n"
#endif
    "}\n";

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

int main(void)
{
    struct env e = env_open();
    cl_int totals[4] = {30, 8, 0, 45}, sizes[4] = {3, 1, 0, 5}, got[4];
    cl_kernel kernel = env_kernel(e, source, "centroids");
    cl_mem sums = upload(e, totals, sizeof totals), members = upload(e, sizes, sizeof sizes),
           means = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof sums, &sums));
    OK(clSetKernelArg(kernel, 1, sizeof members, &members));
    OK(clSetKernelArg(kernel, 2, sizeof means, &means));
    size_t global = 4, local = 4;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, means, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    REQUIRE(got[0] == 10 && got[1] == 8 && got[2] == 0 && got[3] == 9);
#endif
    clReleaseMemObject(means);
    clReleaseMemObject(members);
    clReleaseMemObject(sums);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
