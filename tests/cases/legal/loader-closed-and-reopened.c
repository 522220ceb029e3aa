/* The loader is opened with dlopen, used and closed twice, as a plug-in host would do. */
#include "tests/support/case.h"
#include <dlfcn.h>

#define LOAD(name)                                                                                 \
    __typeof__(name) *name = dlsym(loader, #name);                                                 \
    REQUIRE(name)

int main(void)
{
    for (int round = 0; round < 2; round++) {
        void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
        REQUIRE(loader);
        LOAD(clGetPlatformIDs);
        LOAD(clGetDeviceIDs);
        LOAD(clCreateContext);
        LOAD(clReleaseContext);
        cl_platform_id platform;
        cl_device_id device;
        cl_int status;
        OK(clGetPlatformIDs(1, &platform, NULL));
        OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
        cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
        OK(status);
        OK(clReleaseContext(context));
        REQUIRE(!dlclose(loader));
    }
    return 0;
}
