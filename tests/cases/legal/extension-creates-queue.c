/* A queue made by an extension entry point, which bypasses layers, is used and released through the
 * core API. */
#include "tests/support/case.h"

typedef cl_command_queue (*create_queue)(cl_context, cl_device_id, const cl_ulong *, cl_int *);

int main(void)
{
    struct env e = env_open();
    static char extensions[16384];
    OK(clGetPlatformInfo(e.platform, CL_PLATFORM_EXTENSIONS, sizeof extensions, extensions, NULL));
    if (!strstr(extensions, "cl_khr_create_command_queue")) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    create_queue create = clGetExtensionFunctionAddressForPlatform(
        e.platform, "clCreateCommandQueueWithPropertiesKHR");
    REQUIRE(create);
    /* The unseen queue may now get the address of a released one. */
    OK(clReleaseCommandQueue(e.queue));
    cl_int status, result = -1;
    cl_ulong properties[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0}, end = 0;
    e.queue = create(e.context, e.device, properties, &status);
    OK(status);

    cl_mem buffer = env_buffer(e, 4);
    cl_event read;
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_FALSE, 0, sizeof result, &result, 0, NULL, &read));
    OK(clWaitForEvents(1, &read));
    OK(clGetEventProfilingInfo(read, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
    REQUIRE(result == 0 && end > 0);
    OK(clReleaseEvent(read));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
