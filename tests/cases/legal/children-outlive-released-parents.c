/* A queue, a kernel and a sub-buffer keep working after their context, program and parent buffer
 * were released. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_kernel kernel =
        env_kernel(e, "kernel void k(global int *p) { p[get_global_id(0)] += 7; }", "k");
    cl_mem parent = env_buffer(e, 4096);
    cl_buffer_region region = {0, 64};
    cl_mem sub = clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
    OK(status);
    OK(clReleaseMemObject(parent));
    OK(clReleaseContext(e.context));

    size_t global = 16;
    cl_int out[16];
    cl_event done;
    OK(clSetKernelArg(kernel, 0, sizeof sub, &sub));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, sub, CL_FALSE, 0, sizeof out, out, 0, NULL, &done));
    /* Releasing a queue flushes it, and its event outlives it. */
    OK(clReleaseCommandQueue(e.queue));
    OK(clWaitForEvents(1, &done));
    REQUIRE(out[0] == 7 && out[15] == 7);

    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(sub));
    OK(clReleaseEvent(done));
    return 0;
}
