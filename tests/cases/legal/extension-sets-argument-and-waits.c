/* Intel USM entry points, which bypass layers, set a kernel argument, return events and make the
 * only blocking call. */
#include "tests/support/case.h"
#include <CL/cl_ext.h>

#define LOAD(name)                                                                                 \
    __typeof__(name) *name = clGetExtensionFunctionAddressForPlatform(e.platform, #name);          \
    REQUIRE(name)

int main(void)
{
    struct env e = env_open();
    static char extensions[16384];
    OK(clGetDeviceInfo(e.device, CL_DEVICE_EXTENSIONS, sizeof extensions, extensions, NULL));
    if (!strstr(extensions, "cl_intel_unified_shared_memory")) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    LOAD(clDeviceMemAllocINTEL);
    LOAD(clMemBlockingFreeINTEL);
    LOAD(clSetKernelArgMemPointerINTEL);
    LOAD(clEnqueueMemcpyINTEL);

    cl_int status, value = 20, from_usm = 0, from_buffer = 0;
    cl_kernel kernel =
        env_kernel(e, "kernel void k(global int *usm, global int *p) { *p = ++*usm; }", "k");
    cl_mem out = env_buffer(e, 4);
    void *usm = clDeviceMemAllocINTEL(e.context, e.device, NULL, sizeof value, 0, &status);
    OK(status);
    OK(clSetKernelArgMemPointerINTEL(kernel, 0, usm));
    OK(clSetKernelArg(kernel, 1, sizeof out, &out));
    for (int i = 0; i < 20; i++, value++) {
        /* Seen and unseen events alternate, so they trade addresses. */
        cl_event copied, ran;
        OK(clEnqueueMemcpyINTEL(e.queue, CL_FALSE, usm, &value, sizeof value, 0, NULL, &copied));
        OK(clEnqueueTask(e.queue, kernel, 1, &copied, &ran));
        OK(clEnqueueReadBuffer(e.queue, out, CL_FALSE, 0, sizeof from_buffer, &from_buffer, 0, NULL,
                               NULL));
        OK(clEnqueueMemcpyINTEL(e.queue, CL_TRUE, &from_usm, usm, sizeof from_usm, 1, &ran, NULL));
        REQUIRE(from_usm == value + 1 && from_buffer == value + 1);
        from_buffer = 0;
        OK(clReleaseEvent(i % 2 ? copied : ran));
        OK(clReleaseEvent(i % 2 ? ran : copied));
    }
    OK(clMemBlockingFreeINTEL(e.context, usm));
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
