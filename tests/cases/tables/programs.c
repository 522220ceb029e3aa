// Making, building, compiling and linking programs, and making kernels.
// drivers: visible
#include "table.h"

#include <stdatomic.h>

static const char *fine = "kernel void first(global int *out) { out[0] = 1; }\n"
                          "kernel void second(global int *out) { out[0] = 2; }\n";
static const char *broken = "kernel void first(global int *out)\n"
                            "{\n"
                            "    out[0] = undeclared_name + 41;\n"
                            "}\n";
static atomic_bool notified;

static void CL_CALLBACK on_built(cl_program program, void *user)
{
    REQUIRE(program && user == host);
    notified = true;
}

static cl_int await(cl_int status)
{
    /* A driver that fails at once need not call back. */
    while (status == CL_SUCCESS && !notified)
        usleep(1000);
    notified = false;
    return status;
}

static cl_int build(const char *source, const char *options)
{
    return clBuildProgram(from_source(source), 0, NULL, options, NULL, NULL);
}

static cl_int compile(cl_program program, const char *options)
{
    return clCompileProgram(program, 0, NULL, options, 0, NULL, NULL, NULL, NULL);
}

static cl_program link_from(cl_uint count, const cl_program *inputs, const char *options)
{
    return clLinkProgram(ctx, 0, NULL, options, count, inputs, NULL, NULL, &err);
}

static cl_program load(cl_uint count, const cl_device_id *devices, size_t length,
                       const char *binary)
{
    return clCreateProgramWithBinary(ctx, count, devices, &length,
                                     LIST(const unsigned char *, (const void *)binary), NULL, &err);
}

static void creation(void)
{
    GOOD(clCreateProgramWithSource(ctx, 2, LIST(const char *, fine, "//x"), XYZ(0, 2, 0), &err));
    BAD("api.parameter", "count", clCreateProgramWithSource(ctx, 0, &fine, NULL, &err));
    BAD("api.parameter", "strings", clCreateProgramWithSource(ctx, 1, NULL, NULL, &err));
    BAD("api.parameter", "strings[1]",
        clCreateProgramWithSource(ctx, 2, LIST(const char *, fine, NULL), NULL, &err));
    BAD("api.parameter", "device_list", load(1, NULL, 8, host));
    BAD("api.parameter", "num_devices", load(0, &dev, 8, host));
    BAD("api.parameter|build.binary", "lengths[0]", load(1, &dev, 0, host));
    BAD("api.parameter|build.binary", "binaries[0]", load(1, &dev, 8, NULL));
    BAD("api.parameter", "lengths",
        clCreateProgramWithBinary(ctx, 1, &dev, NULL, NULL, NULL, &err));
    EITHER("build.binary", "4096", load(1, &dev, 4096, host));
    BAD("api.parameter", "kernel_names",
        clCreateProgramWithBuiltInKernels(ctx, 1, &dev, NULL, &err));
    BAD("api.parameter|build.kernel-name", "no_such",
        clCreateProgramWithBuiltInKernels(ctx, 1, &dev, "no_such", &err));
    if (!device_says(CL_DEVICE_IL_VERSION, "SPIR-V")) {
        BAD("api.parameter|build.binary", "", clCreateProgramWithIL(ctx, host, 64, &err));
    }
}

static void building(void)
{
    cl_program program = from_source(fine), failed = from_source(broken);
    cl_kernel kernels[2];
    cl_uint count;
    BAD("api.parameter", "device_list",
        clBuildProgram(from_source(fine), 1, NULL, NULL, NULL, NULL));
    BAD("api.parameter", "num_devices",
        clBuildProgram(from_source(fine), 0, &dev, NULL, NULL, NULL));
    BAD("api.parameter", "user_data", clBuildProgram(from_source(fine), 0, NULL, NULL, NULL, host));
    BAD("build.missing", "clBuildProgram", clCreateKernel(program, "first", &err));
    BAD("build.missing", "clBuildProgram", clCreateKernelsInProgram(program, 0, NULL, &count));
    BAD("build.options", "-fast-please", build(fine, "-DA=1 -fast-please"));
    BAD("build.options", "-cl-std=CL9.9", build(fine, "-cl-std=CL9.9"));
    BAD("build.failed", "undeclared_name|undeclared_name + 41|-DSOME=7",
        clBuildProgram(failed, 0, NULL, "-DSOME=7", NULL, NULL));
    BAD("build.missing", "", clCreateKernel(failed, "first", &err));
    BAD("build.failed", "undeclared_name + 41",
        await(clBuildProgram(from_source(broken), 0, NULL, NULL, on_built, host)));
    WARN("build.warning", "take care", build("#warning take care\nkernel void k(void) {}", NULL));
    GOOD(build("#warning take care\nkernel void k(void) {}", "-w"));

    GOOD(await(clBuildProgram(program, 1, &dev, "", on_built, host)));
    BAD("build.kernel-name", "frist|first|second", clCreateKernel(program, "frist", &err));
    BAD("api.parameter", "kernel_name", clCreateKernel(program, NULL, &err));
    BAD("api.parameter", "num_kernels|1|2", clCreateKernelsInProgram(program, 1, kernels, NULL));
    GOOD(clCreateKernelsInProgram(program, 2, kernels, NULL));
    OK(clReleaseKernel(kernels[0]));
    BAD("build.in-use", "second/first", clBuildProgram(program, 0, NULL, "", NULL, NULL));
    BAD("build.in-use", "second/first", compile(program, ""));
    OK(clReleaseKernel(kernels[1]));
    GOOD(clBuildProgram(program, 0, NULL, "", NULL, NULL));
    BAD("api.parameter", "source/binary", compile(from_binary_of(program), NULL));
    GOOD(clUnloadPlatformCompiler(e.platform));
}

static void linking(void)
{
    cl_program caller =
        from_source("int helper(void); kernel void k(global int *o) { *o = helper(); }");
    cl_program helper = from_source("int helper(void) { return 1; }"), spare = from_source(fine);
    const char *name = "helper.h";
    BAD("api.parameter", "input_headers",
        clCompileProgram(spare, 0, NULL, NULL, 1, NULL, &name, NULL, NULL));
    BAD("api.parameter", "header_include_names",
        clCompileProgram(spare, 0, NULL, NULL, 1, &helper, NULL, NULL, NULL));
    BAD("api.parameter", "num_input_headers",
        clCompileProgram(spare, 0, NULL, NULL, 0, &helper, &name, NULL, NULL));
    BAD("build.options", "-fast-please", compile(from_source(fine), "-fast-please"));
    BAD("build.failed", "clCompileProgram|undeclared_name + 41",
        compile(from_source(broken), NULL));
    BAD("build.missing|api.parameter", "input_programs[0]|clCompileProgram",
        link_from(1, &helper, NULL));
    GOOD(compile(caller, NULL) || compile(helper, NULL));
    BAD("build.missing", "clLinkProgram", clCreateKernel(caller, "k", &err));

    cl_program *both = LIST(cl_program, caller, helper);
    GOOD(link_from(2, both, NULL));
    GOOD(link_from(1, &helper, "-create-library"));
    GOOD(clLinkProgram(ctx, 1, &dev, "", 2, both, on_built, host, &err));
    BAD("api.parameter", "num_input_programs", link_from(0, both, NULL));
    BAD("api.parameter", "input_programs", link_from(2, NULL, NULL));
    BLOCK("object.invalid", "input_programs[1]", CL_INVALID_PROGRAM,
          link_from(2, LIST(cl_program, caller, NULL), NULL));
    REFUSED("build.options", "-fast-please", link_from(2, both, "-fast-please"));
    BAD("build.failed", "clLinkProgram", link_from(1, &caller, NULL));
}

int main(void)
{
    table_open();
    creation();
    building();
    linking();
    return table_close();
}
