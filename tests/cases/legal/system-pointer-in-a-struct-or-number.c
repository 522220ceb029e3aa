// With system SVM, a pointer to a pending read's result may hide in a struct, a number or a table.
#include "tests/support/case.h"

static const char *source = "typedef global int *link;\n"
                            "struct node { link next; };\n"
                            "kernel void member(global struct node *n) { n->next[0]++; }\n"
                            "kernel void number(ulong address) { ((link)address)[0]++; }\n"
                            "kernel void table(global link *links) { **links += 1; }\n";

int main(void)
{
    static const char *const names[] = {"member", "number", "table"};
    static int result;
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
    cl_program program = env_program(e, source, "-cl-std=CL3.0");
    cl_ulong address = (cl_ulong)&result;
    cl_mem zero = env_buffer(e, sizeof result);
    cl_mem holder = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof address, &address, NULL);
    for (int i = 0; i < 3; i++) {
        cl_kernel kernel = clCreateKernel(program, names[i], NULL);
        OK(i == 1 ? clSetKernelArg(kernel, 0, sizeof address, &address)
                  : clSetKernelArg(kernel, 0, sizeof holder, &holder));
        OK(clEnqueueReadBuffer(e.queue, zero, CL_FALSE, 0, sizeof result, &result, 0, NULL, NULL));
        OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
        OK(clFinish(e.queue));
        REQUIRE(result == 1);
        clReleaseKernel(kernel);
    }
    clReleaseMemObject(holder);
    clReleaseMemObject(zero);
    clReleaseProgram(program);
    env_close(e);
    return 0;
}
