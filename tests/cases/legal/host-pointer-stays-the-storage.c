/* A CL_MEM_USE_HOST_PTR buffer maps to the program's own memory, is read into that memory and
 * leaves its neighbours alone. */
#include "tests/support/case.h"

static _Alignas(4096) cl_int arena[3072];

int main(void)
{
    struct env e = env_open();
    cl_int status, *data = arena + 1024;
    size_t global = 1024, bytes = global * sizeof *data;
    for (int i = 0; i < 3072; i++)
        arena[i] = i;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_USE_HOST_PTR, bytes, data, &status);
    OK(status);
    cl_kernel kernel =
        env_kernel(e, "kernel void k(global int *p) { p[get_global_id(0)] *= 2; }", "k");
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    /* The bytes on both sides are not the buffer's. */
    data[-1] = data[1024] = -1;

    cl_int *mapped = clEnqueueMapBuffer(e.queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 64,
                                        64, 0, NULL, NULL, &status);
    OK(status);
    REQUIRE(mapped == data + 16 && data[16] == 2 * 1040);
    data[16] = 5;
    OK(clEnqueueUnmapMemObject(e.queue, buffer, mapped, 0, NULL, NULL));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
    REQUIRE(data[16] == 10 && data[1023] == 4 * 2047);
    REQUIRE(data[-1] == -1 && data[1024] == -1 && data[-2] == 1022 && data[1025] == 2049);
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
