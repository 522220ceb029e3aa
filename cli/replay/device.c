#include "cli/replay/device.h"

#include "cli/console.h"
#include "os/libraries.h"
#include "os/names.h"
#include "os/strings.h"

#include <stdlib.h>

enum { MOST_HANDLES = 64 };

void *device_function(const struct device *device, const char *name)
{
    void *function = library_function(device->loader, name);
    if (function)
        return function;
    say(LEVEL_ERROR, "this OpenCL loader lacks %s", name);
    exit(EXIT_USAGE);
}

bool succeeded(cl_int status, const char *what)
{
    const struct status_entry *entry = status_with_code(status);
    if (status != CL_SUCCESS)
        say(LEVEL_ERROR, "the replay failed at %s: %s (%d)", what,
            entry ? entry->name : "an unknown status", status);
    return status == CL_SUCCESS;
}

static bool choose_on(struct device *device, cl_platform_id platform, const char *wanted)
{
    char platform_name[256] = "";
    cl_device_id ids[MOST_HANDLES];
    cl_uint count = 0;
    CL(device, clGetPlatformInfo)
    (platform, CL_PLATFORM_NAME, sizeof platform_name - 1, platform_name, NULL);
    if (CL(device, clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, MOST_HANDLES, ids, &count))
        return false;
    for (cl_uint i = 0; i < count && i < MOST_HANDLES; i++) {
        device->id = ids[i];
        CL(device, clGetDeviceInfo)
        (ids[i], CL_DEVICE_NAME, sizeof device->name - 1, device->name, NULL);
        CL(device, clGetDeviceInfo)
        (ids[i], CL_DRIVER_VERSION, sizeof device->driver_version - 1, device->driver_version,
         NULL);
        if (!wanted || find_in_any_case(device->name, wanted) ||
            find_in_any_case(platform_name, wanted))
            return true;
    }
    return false;
}

bool device_open(struct device *device, const char *wanted)
{
    cl_platform_id platforms[MOST_HANDLES];
    cl_uint count = 0;
    bool is_found = false;
    *device = (struct device){.loader = library_open_for_all(OS_LOADER_NAME)};
    if (!device->loader || CL(device, clGetPlatformIDs)(MOST_HANDLES, platforms, &count))
        count = 0;
    for (cl_uint i = 0; i < count && i < MOST_HANDLES && !is_found; i++)
        is_found = choose_on(device, platforms[i], wanted);
    if (!is_found) {
        say(LEVEL_ERROR, "there is no OpenCL device%s%.100s%s; see 'cldiag doctor'",
            wanted ? " with '" : "", wanted ? wanted : "", wanted ? "' in its name" : "");
        return false;
    }
    cl_int status;
    device->context = CL(device, clCreateContext)(NULL, 1, &device->id, NULL, NULL, &status);
    if (status == CL_SUCCESS)
        device->queue = CL(device, clCreateCommandQueue)(device->context, device->id,
                                                         CL_QUEUE_PROFILING_ENABLE, &status);
    return succeeded(status, "making a context and a queue");
}

void device_close(const struct device *device)
{
    if (device->queue)
        CL(device, clReleaseCommandQueue)(device->queue);
    if (device->context)
        CL(device, clReleaseContext)(device->context);
}
