/* A program that is built for a root device is launched on its sub-device, which is in the same
 * context. */
/* Spec, clBuildProgram and clGetProgramBuildInfo notes: a binary built for a parent device serves
 * all its sub-devices. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open(), both = e;
    cl_int status, value = 0;
    cl_device_id devices[2] = {e.device};
    cl_device_partition_property one_unit[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
    SKIP_UNLESS(clCreateSubDevices(e.device, one_unit, 1, &devices[1], NULL) == CL_SUCCESS);
    both.context = clCreateContext(NULL, 2, devices, NULL, NULL, &status);
    OK(status);
    both.queue = clCreateCommandQueue(both.context, devices[1], 0, &status);
    OK(status);
    cl_kernel kernel = env_kernel(both, "kernel void set(global int *p) { *p = 5; }", "set");
    cl_mem buffer = env_buffer(both, sizeof value);
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clEnqueueTask(both.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(both.queue, buffer, CL_TRUE, 0, sizeof value, &value, 0, NULL, NULL));
    REQUIRE(value == 5);
    OK(clReleaseMemObject(buffer));
    OK(clReleaseKernel(kernel));
    env_close(both);
    OK(clReleaseDevice(devices[1]));
    env_close(e);
    return 0;
}
