// An SVM pointer is set for a parameter that the kernel declares as an integer address.
// rule: arg.kind
// says: clSetKernelArgSVMPointer | target | ulong
#include "tests/support/case.h"

static const char *source = PICK("kernel void poke(ulong target) { *(global int *)target = 1; }",
                                 "kernel void poke(global int *target) { *target = 1; }");

int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
    SKIP_UNLESS(svm & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    cl_kernel kernel = env_kernel(e, source, "poke");
    void *shared = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 256, 0);
    REQUIRE(shared);

    clSetKernelArgSVMPointer(kernel, 0, shared); // HERE

    clReleaseKernel(kernel);
    clSVMFree(e.context, shared);
    env_close(e);
    return 0;
}
