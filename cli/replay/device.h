/* The loader, and the device that a replay runs on. The command links no loader, since which one to
 * use is decided when it runs. */
#ifndef CLDIAG_CLI_REPLAY_DEVICE_H
#define CLDIAG_CLI_REPLAY_DEVICE_H

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdbool.h>

struct device {
    void *loader;
    cl_device_id id;
    cl_context context;
    cl_command_queue queue; /* With profiling. */
    char name[256], driver_version[256];
};

#define CL(device, function) ((__typeof__(function) *)device_function(device, #function))

/* It exits with a message if the loader lacks it. */
void *device_function(const struct device *device, const char *name);
/* The first whose name, or whose platform's, holds `wanted`, which may be NULL. False after saying
 * why. */
bool device_open(struct device *device, const char *wanted);
void device_close(const struct device *device);
/* Says what failed, unless `status` is CL_SUCCESS. */
bool succeeded(cl_int status, const char *what);

#endif
