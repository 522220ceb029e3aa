/* A kernel is handed a pointer into an SVM allocation, at each of its first eight bytes. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    SKIP_UNLESS(!clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL) &&
                svm);
    cl_kernel kernel = env_kernel(e, "kernel void mark(global uchar *at) { *at = 7; }", "mark");
    cl_uchar *text = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 8, 0);
    REQUIRE(text);
    size_t one = 1;
    for (int i = 0; i < 8; i++) {
        OK(clSetKernelArgSVMPointer(kernel, 0, text + i));
        OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &one, NULL, 0, NULL, NULL));
    }
    OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_READ, text, 8, 0, NULL, NULL));
    for (int i = 0; i < 8; i++)
        REQUIRE(text[i] == 7);
    OK(clEnqueueSVMUnmap(e.queue, text, 0, NULL, NULL));
    OK(clFinish(e.queue));
    clSVMFree(e.context, text);
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
