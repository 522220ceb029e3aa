/* The only write to a buffer is replayed from a command buffer, whose entry points bypass layers.
 */
// unchecked: guard.* | command buffer
#include "tests/support/case.h"

/* Declared here because the extension is provisional: 0.9.5 added a properties parameter. */
typedef void *(*create_fn)(cl_uint, const cl_command_queue *, const cl_ulong *, cl_int *);
typedef cl_int (*old_copy_fn)(void *, cl_command_queue, cl_mem, cl_mem, size_t, size_t, size_t,
                              cl_uint, void *, void *, void *);
typedef cl_int (*new_copy_fn)(void *, cl_command_queue, void *, cl_mem, cl_mem, size_t, size_t,
                              size_t, cl_uint, void *, void *, void *);
typedef cl_int (*enqueue_fn)(cl_uint, cl_command_queue *, void *, cl_uint, const cl_event *,
                             cl_event *);
typedef cl_int (*simple_fn)(void *);

static void *load(struct env e, const char *name)
{
    void *function = clGetExtensionFunctionAddressForPlatform(e.platform, name);
    REQUIRE(function);
    return function;
}

static cl_version extension_version(struct env e)
{
    static cl_name_version list[256];
    char version[256];
    size_t size = 0;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_VERSION, sizeof version, version, NULL));
    if (strcmp(version, "OpenCL 3") >= 0)
        OK(clGetDeviceInfo(e.device, CL_DEVICE_EXTENSIONS_WITH_VERSION, sizeof list, list, &size));
    for (size_t i = 0; i < size / sizeof *list; i++)
        if (!strcmp(list[i].name, "cl_khr_command_buffer"))
            return list[i].version;
    return 0;
}

int main(void)
{
    struct env e = env_open();
    cl_version version = extension_version(e);
    if (!version) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    cl_int status, value = 9, result = 0;
    cl_mem from = clCreateBuffer(e.context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, &status);
    OK(status);
    cl_mem to = clCreateBuffer(e.context, 0, sizeof value, NULL, &status);
    OK(status);
    void *commands = ((create_fn)load(e, "clCreateCommandBufferKHR"))(1, &e.queue, NULL, &status);
    OK(status);
    void *copy = load(e, "clCommandCopyBufferKHR");
    if (version >= CL_MAKE_VERSION(0, 9, 5))
        OK(((new_copy_fn)copy)(commands, NULL, NULL, from, to, 0, 0, sizeof value, 0, NULL, NULL,
                               NULL));
    else
        OK(((old_copy_fn)copy)(commands, NULL, from, to, 0, 0, sizeof value, 0, NULL, NULL, NULL));
    OK(((simple_fn)load(e, "clFinalizeCommandBufferKHR"))(commands));

    cl_event replayed;
    OK(((enqueue_fn)load(e, "clEnqueueCommandBufferKHR"))(0, NULL, commands, 0, NULL, &replayed));
    OK(clEnqueueReadBuffer(e.queue, to, CL_TRUE, 0, sizeof result, &result, 1, &replayed, NULL));
    REQUIRE(result == 9);
    OK(clFinish(e.queue));
    OK(clReleaseEvent(replayed));
    OK(((simple_fn)load(e, "clReleaseCommandBufferKHR"))(commands));
    OK(clReleaseMemObject(to));
    OK(clReleaseMemObject(from));
    env_close(e);
    return 0;
}
