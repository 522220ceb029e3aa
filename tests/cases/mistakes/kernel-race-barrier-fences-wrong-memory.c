// A scratch area moved from local to global memory, but its barrier still fences only local
// memory.
// rule: kernel.race
// says: butterfly | scratch
#include "tests/support/case.h"

static const char *source =
    "kernel void butterfly(global const int *in, global int *scratch, global int *out)\n"
    "{\n"
    "    int i = get_global_id(0);\n"
    "    int mine = 3 * in[i];\n"
    "    scratch[i] = mine; /* THERE */\n"
#ifdef FIXED
    "    barrier(CLK_GLOBAL_MEM_FENCE);\n"
#else
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
#endif
    "    int partner = scratch[i ^ 8]; /* THERE */\n"
    "    out[i] = i & 8 ? partner - mine : partner + mine;\n"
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
    cl_int got[32];
    cl_kernel kernel = env_kernel(e, source, "butterfly");
    cl_mem in = ramp(e, 32, 0), scratch = env_buffer(e, sizeof got),
           out = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof in, &in));
    OK(clSetKernelArg(kernel, 1, sizeof scratch, &scratch));
    OK(clSetKernelArg(kernel, 2, sizeof out, &out));
    size_t global = 32, local = 16;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 32; i++)
        REQUIRE(got[i] == (i & 8 ? -24 : 6 * i + 24));
#endif
    clReleaseMemObject(out);
    clReleaseMemObject(scratch);
    clReleaseMemObject(in);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
