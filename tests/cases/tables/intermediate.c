// Programs from SPIR-V, which test_tables.py makes from intermediate.cl.
// drivers: visible
#include "table.h"

typedef cl_program(CL_API_CALL *create_function)(cl_context, const void *, size_t, cl_int *);

static char module[1 << 16];

int main(void)
{
    table_open();
    const char *path = getenv("TABLE_SPIRV");
    SKIP_UNLESS(path && device_says(CL_DEVICE_IL_VERSION, "SPIR-V"));
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    size_t size = fread(module, 1, sizeof module, file);
    fclose(file);

    BAD("api.parameter", "il", clCreateProgramWithIL(ctx, NULL, size, &err));
    BAD("api.parameter", "length", clCreateProgramWithIL(ctx, module, 0, &err));
    BAD("build.binary", "", clCreateProgramWithIL(ctx, "kernel void k() {}  ", 20, &err));
    cl_program program = own_program(clCreateProgramWithIL(ctx, module, size, NULL));
    BAD("build.missing", "clBuildProgram", clCreateKernel(program, "shift", &err));
    BAD("api.parameter", "spec_value", clSetProgramSpecializationConstant(program, 1, 4, NULL));
    GOOD(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    BAD("build.kernel-name", "shfit|shift", clCreateKernel(program, "shfit", &err));

    cl_kernel shift = new_kernel(program, "shift");
    BAD("arg.size", "shift|4|8", clSetKernelArg(shift, 1, 8, host));
    REFUSED("arg.size", "shift|12|8", clSetKernelArg(shift, 2, 8, host));
    BAD("arg.index", "shift|4", clSetKernelArg(shift, 4, 4, host));
    BAD("arg.kind", "shift|3", clSetKernelArg(shift, 3, 4, host));
    GOOD(set_memory(shift, 0, new_buffer(0, 64)) || clSetKernelArg(shift, 1, 4, host));
    BAD("arg.unset", "shift|3", launch_on(q, shift, 1));
    GOOD(clSetKernelArg(shift, 2, 12, host) || clSetKernelArg(shift, 3, 4, NULL));
    GOOD(launch_on(q, shift, 1));

    if (device_says(CL_DEVICE_EXTENSIONS, "cl_khr_il_program")) {
        create_function create = (create_function)clGetExtensionFunctionAddressForPlatform(
            e.platform, "clCreateProgramWithILKHR");
        cl_program other = own_program(create(ctx, module, size, NULL));
        GOOD(clBuildProgram(other, 0, NULL, NULL, NULL, NULL));
        BAD("arg.size", "shift|4|2", clSetKernelArg(new_kernel(other, "shift"), 1, 2, host));
        BAD("api.parameter", "clCreateProgramWithILKHR|il", create(ctx, NULL, size, &err));
    }
    return table_close();
}
