// A kernel raises an atomic flag, from which the host learns that earlier commands are complete.
#include "tests/support/case.h"

#include <sched.h>
#include <stdatomic.h>
int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    SKIP_UNLESS(svm & CL_DEVICE_SVM_ATOMICS);
    cl_program program = env_program(
        e,
        "kernel void raise(global atomic_int *flag)"
        "{ atomic_store_explicit(flag, 1, memory_order_release, memory_scope_device); }",
        "-cl-std=CL3.0");
    cl_kernel kernel = clCreateKernel(program, "raise", NULL);
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, NULL);
    cl_mem buffer = env_buffer(e, 64);
    atomic_int *flag =
        clSVMAlloc(e.context, CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS, sizeof *flag, 0);
    int seven = 7, result = 0;
    *flag = 0;
    OK(clSetKernelArgSVMPointer(kernel, 0, flag));
    OK(clEnqueueFillBuffer(e.queue, buffer, &seven, sizeof seven, 0, 64, 0, NULL, NULL));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
    OK(clFlush(e.queue));
    while (!*flag)
        sched_yield();
    OK(clEnqueueReadBuffer(other, buffer, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 7);
    OK(clFinish(e.queue));
    clSVMFree(e.context, flag);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseCommandQueue(other);
    env_close(e);
    return 0;
}
