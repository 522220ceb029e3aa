// Every clGet*Info function, with destinations that are too small, too wide or just right.
#include "table.h"

static void platform_and_device(void)
{
    cl_uint narrow;
    cl_ulong wide = 0;
    size_t length;
    OK(clGetPlatformInfo(e.platform, CL_PLATFORM_NAME, 0, NULL, &length));
    GOOD(clGetPlatformInfo(e.platform, CL_PLATFORM_NAME, length, host, NULL));
    BAD("query.size", say("CL_PLATFORM_NAME|%zu|%zu", length, length - 1),
        clGetPlatformInfo(e.platform, CL_PLATFORM_NAME, length - 1, host, NULL));
    GOOD(clGetPlatformInfo(e.platform, CL_PLATFORM_NAME, 1, NULL, &length));
    GOOD(clGetDeviceInfo(dev, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof wide, &wide, NULL));
    BAD("query.size", "CL_DEVICE_GLOBAL_MEM_SIZE|4|8|cl_ulong",
        clGetDeviceInfo(dev, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof narrow, &narrow, NULL));
    WARN("query.size", "CL_DEVICE_ADDRESS_BITS|4|8|cl_uint",
         clGetDeviceInfo(dev, CL_DEVICE_ADDRESS_BITS, sizeof wide, &wide, NULL));
    BAD("query.size", "CL_DEVICE_IMAGE_SUPPORT|1|4",
        clGetDeviceInfo(dev, CL_DEVICE_IMAGE_SUPPORT, sizeof(bool), host, NULL));
    BAD("query.size", "CL_DEVICE_MAX_WORK_ITEM_SIZES|8|24",
        clGetDeviceInfo(dev, CL_DEVICE_MAX_WORK_ITEM_SIZES, 8, host, NULL));
    BAD("query.size", "CL_DEVICE_NAME|0", clGetDeviceInfo(dev, CL_DEVICE_NAME, 0, host, NULL));
    GOOD(clGetDeviceInfo(dev, CL_DEVICE_ADDRESS_BITS, sizeof host, host, &length));
    GOOD(clGetDeviceInfo(dev, CL_DEVICE_MAX_WORK_ITEM_SIZES, 64, host, NULL));
    GOOD(clGetDeviceInfo(dev, CL_DEVICE_NAME, 0, NULL, NULL));
    /* CL_DEVICE_WARP_SIZE_NV and CL_DEVICE_BOARD_NAME_AMD. */
    PROBE(clGetDeviceInfo(dev, 0x4003, sizeof narrow, &narrow, NULL));
    PROBE(clGetDeviceInfo(dev, 0x4038, sizeof host, host, NULL));
    BAD("api.parameter", "CL_PLATFORM_NAME",
        clGetDeviceInfo(dev, CL_PLATFORM_NAME, sizeof host, host, NULL));
    BAD("api.parameter", "CL_DEVICE_NAME",
        clGetPlatformInfo(e.platform, CL_DEVICE_NAME, sizeof host, host, NULL));
}

static void objects(void)
{
    cl_mem buffer = new_buffer(0, 64);
    GOOD(clGetContextInfo(ctx, CL_CONTEXT_DEVICES, 8, host, NULL));
    BAD("query.size", "CL_CONTEXT_DEVICES|4|8",
        clGetContextInfo(ctx, CL_CONTEXT_DEVICES, 4, host, NULL));
    WARN("query.size", "CL_CONTEXT_NUM_DEVICES",
         clGetContextInfo(ctx, CL_CONTEXT_NUM_DEVICES, 8, host, NULL));
    BAD("api.parameter", "CL_QUEUE_DEVICE", clGetContextInfo(ctx, CL_QUEUE_DEVICE, 8, host, NULL));
    GOOD(clGetCommandQueueInfo(q, CL_QUEUE_PROPERTIES, 8, host, NULL));
    BAD("query.size", "CL_QUEUE_PROPERTIES|4|8",
        clGetCommandQueueInfo(q, CL_QUEUE_PROPERTIES, 4, host, NULL));
    BAD("api.parameter", "param_name", clGetCommandQueueInfo(q, 0, 8, host, NULL));
    GOOD(clGetMemObjectInfo(buffer, CL_MEM_SIZE, 8, host, NULL));
    BAD("query.size", "CL_MEM_SIZE|4|8", clGetMemObjectInfo(buffer, CL_MEM_SIZE, 4, host, NULL));
    BAD("query.size", "CL_MEM_FLAGS|4|8", clGetMemObjectInfo(buffer, CL_MEM_FLAGS, 4, host, NULL));
    BAD("api.parameter", "CL_IMAGE_WIDTH",
        clGetMemObjectInfo(buffer, CL_IMAGE_WIDTH, 8, host, NULL));
    BAD("object.invalid", "image|buffer#1", clGetImageInfo(buffer, CL_IMAGE_WIDTH, 8, host, NULL));
    BAD("object.invalid", "pipe|buffer#1",
        clGetPipeInfo(buffer, CL_PIPE_PACKET_SIZE, 4, host, NULL));

    cl_event user = clCreateUserEvent(ctx, NULL);
    GOOD(clGetEventInfo(user, CL_EVENT_COMMAND_QUEUE, 8, host, NULL));
    BAD("query.size", "CL_EVENT_CONTEXT|4|8",
        clGetEventInfo(user, CL_EVENT_CONTEXT, 4, host, NULL));
    WARN("query.size", "CL_EVENT_COMMAND_EXECUTION_STATUS",
         clGetEventInfo(user, CL_EVENT_COMMAND_EXECUTION_STATUS, 8, host, NULL));
    OK(clSetUserEventStatus(user, CL_COMPLETE));
    OK(clReleaseEvent(user));

    if (!device_number(CL_DEVICE_IMAGE_SUPPORT))
        return;
    cl_mem image = new_image(0, flat(4, 4));
    cl_sampler sampler = clCreateSampler(ctx, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, NULL);
    GOOD(clGetImageInfo(image, CL_IMAGE_FORMAT, 8, host, NULL));
    BAD("query.size", "CL_IMAGE_WIDTH|4|8", clGetImageInfo(image, CL_IMAGE_WIDTH, 4, host, NULL));
    GOOD(clGetSamplerInfo(sampler, CL_SAMPLER_FILTER_MODE, 4, host, NULL));
    BAD("query.size", "CL_SAMPLER_CONTEXT|4|8",
        clGetSamplerInfo(sampler, CL_SAMPLER_CONTEXT, 4, host, NULL));
    OK(clReleaseSampler(sampler));
}

static void programs_and_kernels(void)
{
    const char *source = "kernel void fill(global int *out) { out[0] = 1; }";
    cl_program program = new_program(source, "-cl-kernel-arg-info"), unbuilt = from_source(source);
    cl_kernel kernel = new_kernel(program, "fill");
    GOOD(clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, 8, host, NULL));
    BAD("query.size", "CL_PROGRAM_NUM_KERNELS|4|8",
        clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, 4, host, NULL));
    BAD("query.size", "CL_PROGRAM_BINARIES|4|8",
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, 4, LIST(char *, host), NULL));
    GOOD(clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, LIST(char *, NULL), NULL));
    BLOCK("query.size", "CL_PROGRAM_BINARIES", CL_INVALID_VALUE,
          clGetProgramInfo(program, CL_PROGRAM_BINARIES, 8, LIST(uintptr_t, 64), NULL));
    BAD("build.missing", "CL_PROGRAM_KERNEL_NAMES/clBuildProgram",
        clGetProgramInfo(unbuilt, CL_PROGRAM_KERNEL_NAMES, 99, host, NULL));
    GOOD(clGetProgramInfo(unbuilt, CL_PROGRAM_SOURCE, sizeof host, host, NULL));
    GOOD(clGetProgramBuildInfo(unbuilt, dev, CL_PROGRAM_BUILD_STATUS, 4, host, NULL));
    GOOD(clGetProgramBuildInfo(program, dev, CL_PROGRAM_BUILD_OPTIONS, 20, host, NULL));
    BAD("query.size", "CL_PROGRAM_BUILD_OPTIONS|19|20",
        clGetProgramBuildInfo(program, dev, CL_PROGRAM_BUILD_OPTIONS, 19, host, NULL));
    BLOCK("object.invalid", "device", CL_INVALID_DEVICE,
          clGetProgramBuildInfo(program, NULL, CL_PROGRAM_BUILD_LOG, 99, host, NULL));
    GOOD(clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, 5, host, NULL));
    BAD("query.size", "CL_KERNEL_FUNCTION_NAME|4|5",
        clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, 4, host, NULL));
    WARN("query.size", "CL_KERNEL_NUM_ARGS",
         clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, 8, host, NULL));
    GOOD(clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, 4, host, NULL));
    BAD("query.size", "CL_KERNEL_ARG_NAME|3|4",
        clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, 3, host, NULL));
    BAD("arg.index", "fill|1", clGetKernelArgInfo(kernel, 1, CL_KERNEL_ARG_NAME, 99, host, NULL));
    GOOD(clGetKernelWorkGroupInfo(kernel, NULL, CL_KERNEL_WORK_GROUP_SIZE, 8, host, NULL));
    BAD("query.size", "CL_KERNEL_WORK_GROUP_SIZE|4|8",
        clGetKernelWorkGroupInfo(kernel, dev, CL_KERNEL_WORK_GROUP_SIZE, 4, host, NULL));
    BAD("query.size", "8|24",
        clGetKernelWorkGroupInfo(kernel, dev, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, 8, host, NULL));
    EITHER("api.parameter", "CL_KERNEL_GLOBAL_WORK_SIZE",
           clGetKernelWorkGroupInfo(kernel, dev, CL_KERNEL_GLOBAL_WORK_SIZE, 24, host, NULL));
    if (device_number(CL_DEVICE_MAX_NUM_SUB_GROUPS)) {
        enum { COUNT = CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE };
        GOOD(clGetKernelSubGroupInfo(kernel, dev, COUNT, 8, XYZ(8, 1, 1), 8, host, NULL));
        BAD("api.parameter", "input_value",
            clGetKernelSubGroupInfo(kernel, dev, COUNT, 8, NULL, 8, host, NULL));
        BAD("api.parameter", "input_value_size|5",
            clGetKernelSubGroupInfo(kernel, dev, COUNT, 5, XYZ(8, 1, 1), 8, host, NULL));
    }
}

int main(void)
{
    table_open();
    platform_and_device();
    objects();
    programs_and_kernels();
    return table_close();
}
