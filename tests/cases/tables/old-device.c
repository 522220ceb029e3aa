// A device is judged by its own version and features: here OpenCL 1.2, without images.
// drivers: mock
// env: MOCK_VERSION=1.2 | MOCK_ANSWER=0x1016:0
#include "table.h"

int main(void)
{
    table_open();
    cl_kernel kernel = new_kernel(new_program("kernel void k(local int *spare) {}", NULL), "k");
    cl_image_desc small = flat(4, 4);
    BAD("arg.size", "spare|0", clSetKernelArg(kernel, 0, 0, NULL));
    GOOD(clSetKernelArg(kernel, 0, 4, NULL) || launch_on(q, kernel, 1));
    BAD("launch.range", "global_work_size[0]|0", launch_on(q, kernel, 0));
    BAD("launch.range", "global_work_size",
        clEnqueueNDRangeKernel(q, kernel, 1, NULL, NULL, NULL, NO_EVENTS));
    BAD("api.parameter|memory.format", "CL_DEVICE_IMAGE_SUPPORT",
        clCreateImage(ctx, 0, &rgba, &small, NULL, &err));
    BAD("api.parameter", "CL_DEVICE_IMAGE_SUPPORT",
        clCreateSampler(ctx, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, &err));
    EITHER("api.parameter", "2.0|1.2", clCreateCommandQueueWithProperties(ctx, dev, NULL, &err));
    BAD("api.parameter", "clCreatePipe", clCreatePipe(ctx, 0, 4, 4, NULL, &err));
    EITHER("api.parameter", "2.1|1.2", clCloneKernel(kernel, &err));
    PROBE(clGetDeviceInfo(dev, CL_DEVICE_SVM_CAPABILITIES, 8, host, NULL));
    return table_close();
}
