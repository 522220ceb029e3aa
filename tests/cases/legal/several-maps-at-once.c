/* A buffer has repeated and overlapping read maps while commands read it, then two disjoint write
 * maps unmapped on another queue. */
#include "tests/support/case.h"

static struct env e;

static cl_int *map(cl_mem buffer, cl_map_flags flags, size_t offset, size_t bytes)
{
    cl_int status;
    cl_int *pointer =
        clEnqueueMapBuffer(e.queue, buffer, CL_TRUE, flags, offset, bytes, 0, NULL, NULL, &status);
    OK(status);
    return pointer;
}

int main(void)
{
    e = env_open();
    cl_int status, values[64];
    for (int i = 0; i < 64; i++)
        values[i] = i;
    cl_mem data = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof values, values, &status);
    OK(status);
    cl_mem copy = env_buffer(e, sizeof values);
    cl_kernel kernel =
        env_kernel(e, "kernel void k(global int *out, global int *in) { out[1] = in[63]; }", "k");

    cl_int *a = map(data, CL_MAP_READ, 0, 256), *b = map(data, CL_MAP_READ, 0, 256),
           *c = map(data, CL_MAP_READ, 128, 64);
    OK(clEnqueueCopyBuffer(e.queue, data, copy, 0, 0, 256, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof copy, &copy));
    OK(clSetKernelArg(kernel, 1, sizeof data, &data));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueWriteBuffer(e.queue, copy, CL_TRUE, 0, 4, c, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(e.queue, data, a, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(b[63] == 63 && c[0] == 32);
    OK(clEnqueueUnmapMemObject(e.queue, data, c, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(e.queue, data, b, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, copy, CL_TRUE, 0, 12, values, 0, NULL, NULL));
    REQUIRE(values[0] == 32 && values[1] == 63 && values[2] == 2);

    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_int *low = map(data, CL_MAP_WRITE, 0, 128),
           *high = map(data, CL_MAP_WRITE_INVALIDATE_REGION, 128, 128);
    low[31] = 100;
    memset(high, 0, 128);
    OK(clEnqueueUnmapMemObject(other, data, low, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(other, data, high, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(other, data, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
    REQUIRE(values[30] == 30 && values[31] == 100 && values[32] == 0);
    OK(clReleaseCommandQueue(other));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(copy));
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
