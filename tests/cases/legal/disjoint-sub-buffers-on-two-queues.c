/* Two unordered queues write adjacent sub-buffers of one parent while both read the same input. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status, step = 10;
    cl_uint bits;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL));
    size_t half = bits / 8, global = half / sizeof(cl_int);
    cl_command_queue queues[2] = {e.queue, clCreateCommandQueue(e.context, e.device, 0, &status)};
    OK(status);
    /* Neither a qualifier nor a flag says that the shared input is only read. */
    cl_kernel kernel = env_kernel(e,
                                  "kernel void k(global int *out, global int *in, int v) { "
                                  "out[get_global_id(0)] = *in + v; }",
                                  "k");
    cl_mem input = clCreateBuffer(e.context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, sizeof step,
                                  &step, &status);
    OK(status);
    cl_mem parent = clCreateBuffer(e.context, 0, 2 * half, NULL, &status), parts[2];
    OK(status);
    OK(clSetKernelArg(kernel, 1, sizeof input, &input));
    for (cl_int i = 0; i < 2; i++) {
        cl_buffer_region region = {i * half, half};
        parts[i] = clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
        OK(status);
    }
    for (cl_int i = 0; i < 2; i++) {
        OK(clSetKernelArg(kernel, 0, sizeof parts[i], &parts[i]));
        OK(clSetKernelArg(kernel, 2, sizeof i, &i));
        OK(clEnqueueNDRangeKernel(queues[i], kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
        OK(clFlush(queues[i]));
    }
    OK(clFinish(queues[0]));
    OK(clFinish(queues[1]));
    cl_int seam[2];
    OK(clEnqueueReadBuffer(e.queue, parent, CL_TRUE, half - sizeof(cl_int), sizeof seam, seam, 0,
                           NULL, NULL));
    REQUIRE(seam[0] == 10 && seam[1] == 11);
    OK(clReleaseMemObject(parts[0]));
    OK(clReleaseMemObject(parts[1]));
    OK(clReleaseMemObject(parent));
    OK(clReleaseMemObject(input));
    OK(clReleaseKernel(kernel));
    OK(clReleaseCommandQueue(queues[1]));
    env_close(e);
    return 0;
}
