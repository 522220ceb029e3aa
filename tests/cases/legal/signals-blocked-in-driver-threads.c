/* A server blocks all signals before it starts OpenCL, then reads into a mapping, unmaps it and
 * lets a kernel use it, all in order. */
// unchecked: sync.host-read | SIGSEGV
#include "tests/support/case.h"
#include <signal.h>

int main(void)
{
    enum { COUNT = 16384, BYTES = COUNT * 4 };
    static cl_int back[COUNT];
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    struct env e = env_open();
    cl_int status;
    size_t global = COUNT;
    cl_kernel kernel =
        env_kernel(e, "kernel void bump(global int *p) { p[get_global_id(0)] += 1; }", "bump");
    cl_mem source = env_buffer(e, BYTES), work = env_buffer(e, BYTES);
    void *mapped =
        clEnqueueMapBuffer(e.queue, work, CL_TRUE, CL_MAP_WRITE, 0, BYTES, 0, NULL, NULL, &status);
    OK(status);
    OK(clEnqueueReadBuffer(e.queue, source, CL_FALSE, 0, BYTES, mapped, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(e.queue, work, mapped, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof work, &work));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, work, CL_TRUE, 0, BYTES, back, 0, NULL, NULL));
    REQUIRE(back[0] == 1 && back[COUNT - 1] == 1);
    OK(clReleaseKernel(kernel));
    OK(clReleaseMemObject(source));
    OK(clReleaseMemObject(work));
    env_close(e);
    return 0;
}
