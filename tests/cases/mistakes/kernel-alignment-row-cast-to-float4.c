// Rows of six floats are read through a float4 pointer, which is misaligned on every other row.
// rule: kernel.alignment
// says: lengths | vertices
#include "tests/support/case.h"

static const char *source =
    "kernel void lengths(global const float *vertices, global float *sums)\n"
    "{\n"
    "    size_t i = get_global_id(0);\n"
    "    global const float *vertex = vertices + 6 * i;\n"
#ifdef FIXED
    "    float4 position = vload4(0, vertex);\n"
#else
    "    float4 position = *(global const float4 *)vertex; /* THERE */\n"
#endif
    "    sums[i] = position.x + position.y + position.z + position.w;\n"
    "}\n";

static cl_mem upload(struct env e, void *data, size_t bytes)
{
    cl_int status;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, bytes, data, &status);
    OK(status);
    return buffer;
}

/* Floats that count up from zero. */
static cl_mem float_ramp(struct env e, int count)
{
    cl_float values[count];
    for (int i = 0; i < count; i++)
        values[i] = i;
    return upload(e, values, sizeof values);
}

int main(void)
{
    struct env e = env_open();
    cl_float got[16];
    cl_kernel kernel = env_kernel(e, source, "lengths");
    cl_mem vertices = float_ramp(e, 16 * 6), sums = env_buffer(e, sizeof got);
    OK(clSetKernelArg(kernel, 0, sizeof vertices, &vertices));
    OK(clSetKernelArg(kernel, 1, sizeof sums, &sums));
    size_t global = 16, local = 8;

    clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL); // HERE

    clFinish(e.queue);
#ifdef FIXED
    OK(clEnqueueReadBuffer(e.queue, sums, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 16; i++)
        REQUIRE(got[i] == 24 * i + 6);
#endif
    clReleaseMemObject(sums);
    clReleaseMemObject(vertices);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
