/* Parameters take all of CL_DEVICE_MAX_PARAMETER_SIZE, and constant ones all of their quota, which
 * leaves no room for hidden ones. */
// unchecked: allowed
#include "tests/support/case.h"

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

static cl_uint device_uint(struct env e, cl_device_info name)
{
    cl_uint value;
    OK(clGetDeviceInfo(e.device, name, sizeof value, &value, NULL));
    return value;
}

int main(void)
{
    struct env e = env_open();
    static char source[65536];
    size_t limit;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_PARAMETER_SIZE, sizeof limit, &limit, NULL));
    int count = (limit < 8192 ? limit : 8192) / 8,
        tables = device_uint(e, CL_DEVICE_MAX_CONSTANT_ARGS);
    if (tables > 16)
        tables = 16;
    char *end = source + sprintf(source, "kernel void wide(global long *out\n");
    for (int i = 1; i < count; i++)
        end += sprintf(end, i <= tables ? "    , constant int *p%d\n" : "    , long p%d\n", i);
    end += sprintf(end, ")\n{\n    long sum = 0;\n");
    for (int i = 1; i < count; i++)
        end += sprintf(end, i <= tables ? "    sum += p%d[3];\n" : "    sum += p%d;\n", i);
    sprintf(end, "    out[get_global_id(0)] = sum;\n}\n");
    cl_long got[4], want = 0;
    cl_kernel kernel = env_kernel(e, source, "wide");
    cl_mem out = env_buffer(e, sizeof got), table = ramp(e, 4, 0);
    OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    for (cl_long i = 1; i < count; i++) {
        OK(i <= tables ? clSetKernelArg(kernel, i, sizeof table, &table)
                       : clSetKernelArg(kernel, i, sizeof i, &i));
        want += i <= tables ? 3 : i;
    }
    launch(e, kernel, 4, 4);
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 4; i++)
        REQUIRE(got[i] == want);
    OK(clReleaseMemObject(table));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
