// A kernel writes past its buffer in the last of 5,000 launches that a user event held back.
// rule: guard.overflow
// env: CLDIAG_CHECKS=all,-kernel.*
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel =
        env_kernel(e, "kernel void put(global int *p, int at) { p[at] = 1; }", "put");
    cl_mem buffer = env_buffer(e, 64);
    cl_event start = clCreateUserEvent(e.context, NULL);
    OK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    OK(clEnqueueMarkerWithWaitList(e.queue, 1, &start, NULL));
    for (int i = 0; i < 5000; i++) {
        OK(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){i == 4999 ? PICK(16, 15) : 0}));
        OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL)); // HERE
    }
    OK(clSetUserEventStatus(start, CL_COMPLETE));
    OK(clFinish(e.queue));
    OK(clReleaseEvent(start));
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
