/* Prints the name and version of the platform that the tests run on. */
#include "tests/support/case.h"

int main(void)
{
    cl_platform_id platform;
    char name[256], version[1024];
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL));
    OK(clGetPlatformInfo(platform, CL_PLATFORM_VERSION, sizeof version, version, NULL));
    printf("%s: %s\n", name, version);
    return 0;
}
