/* Calls a function that board_library.c lacks, and one that it hands out only by name. */
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include "tests/support/case.h"

int main(void)
{
    cl_platform_id platform;
    OK(clGetPlatformIDs(1, &platform, NULL));
    for (int i = 0; i < 2; i++)
        printf("%d ", clUnloadPlatformCompiler(platform));
    cl_int (*unload)(void) = clGetExtensionFunctionAddress("clUnloadCompiler");
    printf("%d %d\n", unload(), clGetExtensionFunctionAddress("clFinish") != NULL);
    return 0;
}
