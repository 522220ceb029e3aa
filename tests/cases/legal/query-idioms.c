/* Queries ask for the size first, pass roomy buffers for strings and arrays, and read a scalar from
 * a generic buffer by its returned size. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    size_t size = 0;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_NAME, 0, NULL, &size));
    char *exact = malloc(size), roomy[4096];
    REQUIRE(exact);
    OK(clGetDeviceInfo(e.device, CL_DEVICE_NAME, size, exact, NULL));
    OK(clGetDeviceInfo(e.device, CL_DEVICE_NAME, sizeof roomy, roomy, NULL));
    REQUIRE(!strcmp(exact, roomy));
    free(exact);

    /* Without a destination the size argument is ignored. */
    OK(clGetDeviceInfo(e.device, CL_DEVICE_GLOBAL_MEM_SIZE, 1, NULL, &size));
    REQUIRE(size == sizeof(cl_ulong));

    /* Arrays whose one element looks like a scalar. */
    cl_device_id devices[2];
    OK(clGetContextInfo(e.context, CL_CONTEXT_DEVICES, sizeof devices, devices, NULL));
    REQUIRE(devices[0] == e.device);
    size_t limits[16];
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof limits, limits, NULL));
    REQUIRE(limits[0] >= 1);
    cl_context_properties properties[8];
    OK(clGetContextInfo(e.context, CL_CONTEXT_PROPERTIES, sizeof properties, properties, &size));
    REQUIRE(size == 0 || properties[0] == 0);
    cl_platform_id platforms[16];
    cl_uint count = 0;
    OK(clGetPlatformIDs(16, platforms, &count));
    REQUIRE(count >= 1 && platforms[0] == e.platform);

    cl_uint units = 0;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof roomy, roomy, &size));
    REQUIRE(size == sizeof units);
    memcpy(&units, roomy, size);
    REQUIRE(units >= 1);
    env_close(e);
    return 0;
}
