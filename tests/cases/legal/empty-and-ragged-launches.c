/* Launches have an offset, an empty range on 2.1 devices and a ragged last work-group where that is
 * supported. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    char version[256];
    cl_bool ragged = CL_FALSE;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_VERSION, sizeof version, version, NULL));
    if (strcmp(version, "OpenCL 3") >= 0)
        OK(clGetDeviceInfo(e.device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, sizeof ragged,
                           &ragged, NULL));
    cl_program program =
        env_program(e, "kernel void k(global int *p) { p[get_global_id(0) - 1000]++; }",
                    ragged ? "-cl-std=CL3.0" : NULL);
    cl_int status, counts[7];
    cl_kernel kernel = clCreateKernel(program, "k", &status);
    OK(status);
    cl_mem data = env_buffer(e, sizeof counts);
    OK(clSetKernelArg(kernel, 0, sizeof data, &data));

    size_t offset = 1000, global = 7, local = 4, none = 0;
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, &offset, &global, ragged ? &local : NULL, 0, NULL,
                              NULL));
    if (strcmp(version, "OpenCL 2.1") >= 0) {
        cl_event empty;
        OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &none, NULL, 0, NULL, &empty));
        OK(clWaitForEvents(1, &empty));
        OK(clReleaseEvent(empty));
    }
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof counts, counts, 0, NULL, NULL));
    for (int i = 0; i < 7; i++)
        REQUIRE(counts[i] == 1);
    OK(clReleaseMemObject(data));
    OK(clReleaseKernel(kernel));
    OK(clReleaseProgram(program));
    env_close(e);
    return 0;
}
