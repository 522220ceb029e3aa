// What OpenCL 3.1 and non-uniform work-groups allow, and what two devices in a context bring.
// drivers: mock
// env: MOCK_VERSION=3.1 | MOCK_DEVICES=2
#include "table.h"

static const char *source = "kernel void k(local int *spare) {}";

static cl_int ragged(const char *options)
{
    cl_kernel kernel = new_kernel(new_program(source, options), "k");
    OK(clSetKernelArg(kernel, 0, 4, NULL));
    return clEnqueueNDRangeKernel(q, kernel, 1, NULL, XYZ(10, 0, 0), XYZ(4, 0, 0), NO_EVENTS);
}

static void two_devices(void)
{
    cl_device_id both[2];
    OK(clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_ALL, 2, both, NULL));
    BAD("object.context", "context#1", clCreateCommandQueue(ctx, both[1], 0, &err));
    BAD("object.context", "device_list[0]",
        clBuildProgram(from_source(source), 1, &both[1], NULL, NULL, NULL));
    BAD("object.context", "device",
        clGetProgramBuildInfo(from_source(source), both[1], CL_PROGRAM_BUILD_LOG, 99, host, NULL));

    cl_context context = clCreateContext(NULL, 2, both, NULL, NULL, NULL);
    cl_command_queue first = clCreateCommandQueue(context, both[0], 0, NULL);
    cl_command_queue second = clCreateCommandQueue(context, both[1], 0, NULL);
    cl_program program = own_program(clCreateProgramWithSource(context, 1, &source, NULL, NULL));
    OK(clBuildProgram(program, 1, both, NULL, NULL, NULL));
    cl_kernel kernel = new_kernel(program, "k");
    OK(clSetKernelArg(kernel, 0, 4, NULL));
    GOOD(launch_on(first, kernel, 1) || clFinish(first));
    BAD("build.missing", "clBuildProgram", launch_on(second, kernel, 1));
    OK(clReleaseCommandQueue(first) || clReleaseCommandQueue(second) || clReleaseContext(context));
}

int main(void)
{
    table_open();
    cl_kernel kernel = new_kernel(new_program(source, NULL), "k");
    GOOD(clSetKernelArg(kernel, 0, 0, NULL));
    GOOD(launch_on(q, kernel, 0));
    GOOD(clEnqueueNDRangeKernel(q, kernel, 1, NULL, NULL, NULL, NO_EVENTS));
    GOOD(ragged("-cl-std=CL3.0"));
    BAD("launch.work-group", "10|4", ragged(NULL));
    BAD("launch.work-group", "10|4", ragged("-cl-std=CL3.0 -cl-uniform-work-group-size"));
    two_devices();
    return table_close();
}
