/* SVM is passed by an interior pointer, copied to plain memory, touched unmapped when fine-grained
 * and freed by a command. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    char version[256];
    cl_device_svm_capabilities svm = 0;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_VERSION, sizeof version, version, NULL));
    if (strcmp(version, "OpenCL 2") >= 0)
        OK(clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
    if (!svm) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_kernel kernel = env_kernel(e, "kernel void k(global int *p) { p[-1] += p[0]; }", "k");
    cl_int *coarse = clSVMAlloc(e.context, CL_MEM_READ_WRITE, 64 * sizeof(cl_int), 0);
    REQUIRE(coarse);
    cl_int three = 3, plain[2] = {0};
    OK(clEnqueueSVMMemFill(e.queue, coarse, &three, sizeof three, 64 * sizeof three, 0, NULL,
                           NULL));
    OK(clSetKernelArgSVMPointer(kernel, 0, coarse + 32));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clEnqueueSVMMemcpy(e.queue, CL_TRUE, plain, coarse + 31, sizeof plain, 0, NULL, NULL));
    REQUIRE(plain[0] == 6 && plain[1] == 3);
    OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_READ, coarse + 16, 16 * sizeof(cl_int), 0, NULL,
                       NULL));
    REQUIRE(coarse[31] == 6);
    OK(clEnqueueSVMUnmap(e.queue, coarse + 16, 0, NULL, NULL));
    void *list[] = {coarse};
    OK(clEnqueueSVMFree(e.queue, 1, list, NULL, NULL, 0, NULL, NULL));
    OK(clFinish(e.queue));

    if (svm & CL_DEVICE_SVM_FINE_GRAIN_BUFFER) {
        cl_int *fine =
            clSVMAlloc(e.context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 8, 0);
        REQUIRE(fine);
        fine[0] = fine[1] = 4;
        OK(clSetKernelArgSVMPointer(kernel, 0, fine + 1));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clFinish(e.queue));
        REQUIRE(fine[0] == 8);
        clSVMFree(e.context, fine);
    }
    if (svm & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM) {
        OK(clSetKernelArgSVMPointer(kernel, 0, plain + 1));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clFinish(e.queue));
        REQUIRE(plain[0] == 9);
    }
    clSVMFree(e.context, NULL);
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
