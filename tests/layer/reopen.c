/* Opens the loader, makes a mistake and closes the loader again, twice. */
#include "tests/support/case.h"

#include <dlfcn.h>

static void use_loader(cl_uint room, cl_platform_id *platforms)
{
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    REQUIRE(loader);
    cl_int (*list)(cl_uint, cl_platform_id *, cl_uint *) = dlsym(loader, "clGetPlatformIDs");
    cl_uint count;
    OK(list(0, NULL, &count));
    REQUIRE(list(room, platforms, NULL) == CL_INVALID_VALUE);
    REQUIRE(dlclose(loader) == 0);
}

int main(void)
{
    cl_platform_id platform;
    use_loader(0, &platform);
    use_loader(1, NULL);
    return 0;
}
