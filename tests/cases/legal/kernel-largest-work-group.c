/* A kernel with a barrier runs in the largest work-group that its own query allows. */
// unchecked: allowed
#include "tests/support/case.h"

static const char *source = "kernel void reverse(global int *data, local ushort *tile)\n"
                            "{\n"
                            "    size_t l = get_local_id(0), n = get_local_size(0);\n"
                            "    tile[l] = data[get_global_id(0)];\n"
                            "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                            "    data[get_global_id(0)] = tile[n - 1 - l];\n"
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

static void launch(struct env e, cl_kernel kernel, size_t global, size_t local)
{
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, local ? &local : NULL, 0, NULL,
                              NULL));
}

int main(void)
{
    struct env e = env_open();
    static cl_int got[16384];
    size_t size, per_dimension[16];
    cl_kernel kernel = env_kernel(e, source, "reverse");
    OK(clGetKernelWorkGroupInfo(kernel, e.device, CL_KERNEL_WORK_GROUP_SIZE, sizeof size, &size,
                                NULL));
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof per_dimension, per_dimension,
                       NULL));
    if (size > per_dimension[0])
        size = per_dimension[0];
    if (size > 8192)
        size = 8192;
    cl_mem data = ramp(e, 16384, 0);
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));
    OK(clSetKernelArg(kernel, 1, size * sizeof(cl_ushort), NULL));
    launch(e, kernel, 2 * size, size);
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (size_t i = 0; i < 2 * size; i++)
        REQUIRE(got[i] == (cl_int)(i / size * size + size - 1 - i % size));
    OK(clReleaseMemObject(data));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
