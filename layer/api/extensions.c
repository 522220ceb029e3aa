#include "layer/api/extensions.h"

#include "layer/api/entry_points.h"
#include "layer/api/unseen_calls.h"
#include "layer/report/stacks.h"
#include "layer/state/devices.h"

#include <stdlib.h>

/* The revision of an extension on the platform's devices; 0 if unknown. */
static cl_version revision_of(const struct platform *platform, const char *extension)
{
    cl_device_id devices[16];
    cl_uint count = 0;
    cl_version revision = 0;
    if (!platform || driver.clGetDeviceIDs(HANDLE(platform), CL_DEVICE_TYPE_ALL, COUNT_OF(devices),
                                           devices, &count))
        return 0;
    for (size_t i = 0; i < smaller(count, COUNT_OF(devices)) && !revision; i++) {
        size_t size;
        cl_name_version *extensions =
            driver_device_block(devices[i], CL_DEVICE_EXTENSIONS_WITH_VERSION, &size);
        for (size_t j = 0; j < size / sizeof *extensions; j++)
            if (!strncmp(extensions[j].name, extension, sizeof extensions->name))
                revision = extensions[j].version;
        free(extensions);
    }
    return revision;
}

static void *choose_revision(const struct wrapper *wrapper, const struct platform *platform,
                             enum function function)
{
    /* Earlier revisions take a linked list, which the layer does not read. */
    if (function == API_clUpdateMutableCommandsKHR &&
        revision_of(platform, "cl_khr_command_buffer_mutable_dispatch") < CL_MAKE_VERSION(0, 9, 2))
        return NULL;
    if (!wrapper->early_address)
        return wrapper->address;
    cl_version revision = revision_of(platform, "cl_khr_command_buffer");
    return !revision                             ? NULL
           : revision < CL_MAKE_VERSION(0, 9, 5) ? wrapper->early_address
                                                 : wrapper->address;
}

void *extension_hand_out(const struct wrapper wrappers[API_COUNT], struct platform *platform,
                         const char *name, void *address)
{
    if (!address || !name)
        return address;
    enum function function = function_named(name);
    /* A loader's own function for a slot of the table leads back to us anyway. */
    if (function && wrappers[function].is_in_table)
        return address_is_in_plumbing(address) ? address : wrappers[function].address;
    void *wrapper = function ? choose_revision(&wrappers[function], platform, function) : NULL;
    if (wrapper && extension_remember(platform, function, address))
        return wrapper;
    return watch_unknown_function(name, address);
}
