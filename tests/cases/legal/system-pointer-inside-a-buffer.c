// With system SVM a kernel may follow any pointer, also one to the result of a pending read.
#include "tests/support/case.h"

int main(void)
{
    static int result[8192];
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
    cl_kernel kernel = env_kernel(e,
                                  "kernel void bump(global const ulong *table)"
                                  "{ ((global int *)table[0])[get_global_id(0)] += 1; }",
                                  "bump");
    cl_ulong address = (cl_ulong)result;
    cl_mem data = env_buffer(e, sizeof result);
    cl_mem table = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof address, &address, NULL);
    OK(clSetKernelArg(kernel, 0, sizeof table, &table));
    OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, 0, sizeof result, result, 0, NULL, NULL));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){8192}, NULL, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(result[4096] == 1);
    clReleaseMemObject(table);
    clReleaseMemObject(data);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
