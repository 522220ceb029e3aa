/* A local array, and then a local argument, take all but 256 bytes of the device's local memory,
 * which leaves no room for a shadow. */
// unchecked: allowed
#include "tests/support/case.h"

static const char *source = "int churn(local int *space, int count)\n"
                            "{\n"
                            "    int l = get_local_id(0);\n"
                            "    for (int k = l; k < count; k += 64)\n"
                            "        space[k] = k;\n"
                            "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                            "    return space[count - 1 - l] + space[63 - l];\n"
                            "}\n"
                            "kernel void declared(global int *out)\n"
                            "{\n"
                            "    local int space[COUNT];\n"
                            "    out[get_global_id(0)] = churn(space, COUNT);\n"
                            "}\n"
                            "kernel void passed(global int *out, local int *space) { "
                            "out[get_global_id(0)] += churn(space, COUNT); }\n";

static cl_kernel kernel_of(cl_program program, const char *name)
{
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    OK(status);
    return kernel;
}

static void launch(struct env e, cl_kernel kernel, size_t global, size_t local)
{
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, local ? &local : NULL, 0, NULL,
                              NULL));
}

int main(void)
{
    struct env e = env_open();
    cl_ulong limit;
    char options[32];
    OK(clGetDeviceInfo(e.device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof limit, &limit, NULL));
    cl_int count = (limit - 256) / sizeof(cl_int), got[128];
    snprintf(options, sizeof options, "-DCOUNT=%d", count);
    cl_program program = env_program(e, source, options);
    cl_kernel declared = kernel_of(program, "declared"), passed = kernel_of(program, "passed");
    cl_mem out = env_buffer(e, sizeof got);
    OK(clSetKernelArg(declared, 0, sizeof out, &out));
    OK(clSetKernelArg(passed, 0, sizeof out, &out));
    OK(clSetKernelArg(passed, 1, count * sizeof(cl_int), NULL));
    launch(e, declared, 128, 64);
    launch(e, passed, 128, 64);
    OK(clEnqueueReadBuffer(e.queue, out, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 128; i++)
        REQUIRE(got[i] == 2 * (count + 62 - 2 * (i % 64)));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(passed));
    OK(clReleaseKernel(declared));
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
