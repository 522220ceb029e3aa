/* A runtime skips clSetKernelArgSVMPointer when the pointer is unchanged, and a new allocation has
 * the address of a freed one. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, "kernel void set(global int *p) { *p = 5; }", "set");
    void *last_set = NULL;
    for (int i = 0; i < 6; i++) {
        cl_int *block =
            clSVMAlloc(e.context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 1 << 20, 0);
        SKIP_UNLESS(block);
        if (block != last_set)
            OK(clSetKernelArgSVMPointer(kernel, 0, last_set = block));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
        OK(clFinish(e.queue));
        REQUIRE(*block == 5);
        clSVMFree(e.context, block);
    }
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
