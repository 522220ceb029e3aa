// A search sets its result only when it finds something, and one query finds nothing.
// rule: kernel.uninitialized
// says: nearest | best
#include "tests/support/case.h"

static const char *source = "kernel void nearest(global const int *queries, global const int "
                            "*sites, global int *found, int site_count, int reach)\n"
                            "{\n"
                            "    int query = queries[get_global_id(0)];\n"
#ifdef FIXED
                            "    int best = -1;\n"
#else
                            "    int best;\n"
#endif
                            "    for (int s = 0; s < site_count; s++) {\n"
                            "        int gap = abs(sites[s] - query);\n"
                            "        if (gap < reach) {\n"
                            "            reach = gap;\n"
                            "            best = s;\n"
                            "        }\n"
                            "    }\n"
                            "    found[get_global_id(0)] = best + 1; /* THERE */\n"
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
    cl_int site_count = 12, reach = 4, got[16];
    cl_kernel kernel = env_kernel(e, source, "nearest");
    cl_mem queries = ramp(e, 16, 0), sites = ramp(e, site_count, 0),
           found = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof queries, &queries));
    OK(clSetKernelArg(kernel, 1, sizeof sites, &sites));
    OK(clSetKernelArg(kernel, 2, sizeof found, &found));
    OK(clSetKernelArg(kernel, 3, sizeof site_count, &site_count));
    OK(clSetKernelArg(kernel, 4, sizeof reach, &reach));
    size_t global = 16, local = 8;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, found, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 16; i++)
        REQUIRE(got[i] == (i < 12 ? i + 1 : i < 15 ? 12 : 0));
#endif
    clReleaseMemObject(found);
    clReleaseMemObject(sites);
    clReleaseMemObject(queries);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
