// The surplus work-items of the last group return before a barrier that the others wait at.
// rule: kernel.barrier
// says: run_starts
#include "tests/support/case.h"

static const char *source =
    "kernel void run_starts(global const int *keys, global int *starts, int count)\n"
    "{\n"
    "    local int seen[16];\n"
    "    int i = get_global_id(0), l = get_local_id(0);\n"
#ifndef FIXED
    "    if (i >= count)\n"
    "        return;\n"
#endif
    "    seen[l] = keys[min(i, count - 1)] / 4;\n"
    "    barrier(CLK_LOCAL_MEM_FENCE); /* THERE */\n"
    "    if (i < count)\n"
    "        starts[i] = l == 0 || seen[l - 1] != seen[l];\n"
    "}\n";

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

/* Ints that count up from first. */
static cl_mem ramp(struct env e, int count, int first)
{
    cl_int values[count];
    for (int i = 0; i < count; i++)
        values[i] = first + i;
    return upload(e, values, sizeof values);
}

int main(void)
{
    struct env e = env_open();
    cl_int count = 27, got[27];
    cl_kernel kernel = env_kernel(e, source, "run_starts");
    cl_mem keys = ramp(e, count, 0), starts = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof keys, &keys));
    OK(clSetKernelArg(kernel, 1, sizeof starts, &starts));
    OK(clSetKernelArg(kernel, 2, sizeof count, &count));
    size_t global = 32, local = 16;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, starts, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 27; i++)
        REQUIRE(got[i] == (i % 4 == 0));
#endif
    clReleaseMemObject(starts);
    clReleaseMemObject(keys);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
