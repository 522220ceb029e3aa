/* Before and after a launch, queries and the saved binary describe the program as it was written.
 */
#include "tests/support/case.h"

static const char *source =
    "kernel __attribute__((reqd_work_group_size(16, 1, 1))) void spread(global int *data)\n"
    "{\n"
    "    local int tile[1024];\n"
    "    int l = get_local_id(0);\n"
    "    tile[64 * l] = data[l];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    data[l] = tile[64 * (15 - l)] + 1;\n"
    "}\n";

static void inspect(struct env e, cl_program program, cl_kernel kernel)
{
    char text[1024];
    cl_uint count;
    cl_ulong local;
    size_t sizes[3];
    cl_program owner;
    OK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
    REQUIRE(count == 1);
    OK(clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof text, text, NULL));
    REQUIRE(!strcmp(text, "spread"));
    OK(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof owner, &owner, NULL));
    REQUIRE(owner == program);
    OK(clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
    REQUIRE(!strcmp(text, "data"));
    OK(clGetKernelWorkGroupInfo(kernel, e.device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local, &local,
                                NULL));
    REQUIRE(local >= 4096 && local < 4096 + 256);
    OK(clGetKernelWorkGroupInfo(kernel, e.device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof sizes,
                                sizes, NULL));
    REQUIRE(sizes[0] == 16);
    OK(clGetProgramInfo(program, CL_PROGRAM_SOURCE, sizeof text, text, NULL));
    REQUIRE(!strcmp(text, source));
    OK(clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof text, text, NULL));
    REQUIRE(!strcmp(text, "spread"));
    OK(clGetProgramBuildInfo(program, e.device, CL_PROGRAM_BUILD_OPTIONS, sizeof text, text, NULL));
    REQUIRE(!strcmp(text, "-cl-kernel-arg-info"));
    OK(clCreateKernelsInProgram(program, 0, NULL, &count));
    REQUIRE(count == 1);
}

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
    cl_int status, got[16];
    cl_command_type type;
    size_t items = 16, bytes;
    cl_event ran;
    cl_program program = env_program(e, source, "-cl-kernel-arg-info");
    cl_kernel kernel = kernel_of(program, "spread");
    cl_mem data = ramp(e, 16, 0);
    inspect(e, program, kernel);
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &items, &items, 0, NULL, &ran));
    OK(clWaitForEvents(1, &ran));
    OK(clGetEventInfo(ran, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
    REQUIRE(type == CL_COMMAND_NDRANGE_KERNEL);
    OK(clReleaseEvent(ran));
    inspect(e, program, kernel);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL));
    unsigned char *binary = malloc(bytes);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    cl_program loaded = clCreateProgramWithBinary(e.context, 1, &e.device, &bytes,
                                                  (const unsigned char **)&binary, NULL, &status);
    OK(status);
    free(binary);
    OK(clBuildProgram(loaded, 1, &e.device, NULL, NULL, NULL));
    cl_kernel again = kernel_of(loaded, "spread");
    OK(clSetKernelArg(again, 0, sizeof data, &data));
    launch(e, again, 16, 16);
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 16; i++)
        REQUIRE(got[i] == i + 2);
    OK(clReleaseKernel(again));
    OK(clReleaseProgram(loaded));
    OK(clReleaseMemObject(data));
    OK(clReleaseKernel(kernel));
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
