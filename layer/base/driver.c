#include "layer/base/driver.h"

#include "layer/base/lock.h"
#include "layer/base/thread.h"
#include "os/clock.h"
#include "os/threads.h"

#include <stdlib.h>

#pragma push_macro("driver")
#undef driver
struct dispatch driver;
#pragma pop_macro("driver")

enum { LARGEST_ANSWER = 256 << 20 };

struct question {
    enum function function;
    void *handle;
    cl_uint name;
    cl_device_id device;
    cl_uint index;
};

static cl_int ask(struct question q, size_t size, void *value, size_t *size_ret)
{
    switch (q.function) {
    case API_clGetPlatformInfo:
        return driver.clGetPlatformInfo(q.handle, q.name, size, value, size_ret);
    case API_clGetDeviceInfo:
        return driver.clGetDeviceInfo(q.handle, q.name, size, value, size_ret);
    case API_clGetContextInfo:
        return driver.clGetContextInfo(q.handle, q.name, size, value, size_ret);
    case API_clGetProgramInfo:
        return driver.clGetProgramInfo(q.handle, q.name, size, value, size_ret);
    case API_clGetProgramBuildInfo:
        return driver.clGetProgramBuildInfo(q.handle, q.device, q.name, size, value, size_ret);
    case API_clGetKernelInfo:
        return driver.clGetKernelInfo(q.handle, q.name, size, value, size_ret);
    default:
        return driver.clGetKernelArgInfo(q.handle, q.index, q.name, size, value, size_ret);
    }
}

static void *fetch(struct question question, size_t *size_ret)
{
    size_t size = 0;
    void *block = NULL;
    thread_mute();
    if (ask(question, 0, NULL, &size) == CL_SUCCESS && size < LARGEST_ANSWER)
        block = calloc(size + 1, 1);
    if (block && size && ask(question, size, block, NULL) != CL_SUCCESS) {
        free(block);
        block = NULL;
    }
    thread_unmute();
    if (size_ret)
        *size_ret = block ? size : 0;
    return block;
}

#define QUESTION(api, object, ...)                                                                 \
    ((struct question){.function = API_##api, .handle = object, __VA_ARGS__})

char *driver_platform_text(cl_platform_id platform, cl_platform_info name)
{
    return fetch(QUESTION(clGetPlatformInfo, platform, .name = name), NULL);
}

void *driver_device_block(cl_device_id device, cl_device_info name, size_t *size)
{
    return fetch(QUESTION(clGetDeviceInfo, device, .name = name), size);
}

void *driver_context_block(cl_context context, cl_context_info name, size_t *size)
{
    return fetch(QUESTION(clGetContextInfo, context, .name = name), size);
}

void *driver_program_block(cl_program program, cl_program_info name, size_t *size)
{
    return fetch(QUESTION(clGetProgramInfo, program, .name = name), size);
}

char *driver_build_text(cl_program program, cl_device_id device, cl_program_build_info name)
{
    return fetch(QUESTION(clGetProgramBuildInfo, program, .name = name, .device = device), NULL);
}

char *driver_kernel_text(cl_kernel kernel, cl_kernel_info name)
{
    return fetch(QUESTION(clGetKernelInfo, kernel, .name = name), NULL);
}

char *driver_parameter_text(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name)
{
    return fetch(QUESTION(clGetKernelArgInfo, kernel, .name = name, .index = index), NULL);
}

cl_int driver_event_status(cl_event event)
{
    /* rusticl 22.3 holds an event's lock during its callbacks. */
    const struct callback *callback = current_thread ? current_thread->callback : NULL;
    if (callback && event && callback->notifier == event)
        return callback->notifier_status;
    cl_int status = CL_QUEUED;
    if (driver.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status,
                              NULL))
        return CL_QUEUED;
    return status;
}

bool driver_await(cl_event event)
{
    const uint64_t patience_ns = UINT64_C(5000000000), longest_nap_ns = 1000000;
    /* The shortest nap lasts longer than a small read. */
    const uint64_t restless_ns = 100000;
    uint64_t start = os_monotonic_ns();
    while (driver_event_status(event) > CL_COMPLETE) {
        uint64_t waited = os_monotonic_ns() - start;
        if (waited > patience_ns)
            return false;
        if (waited > restless_ns)
            nap(waited / 8 < longest_nap_ns ? waited / 8 : longest_nap_ns);
    }
    return true;
}

cl_int answer_query(const void *answer, size_t answer_size, size_t size, void *value,
                    size_t *size_ret)
{
    if (value && size < answer_size)
        return CL_INVALID_VALUE;
    if (value && answer_size)
        memcpy(value, answer, answer_size);
    if (size_ret)
        *size_ret = answer_size;
    return CL_SUCCESS;
}
