/* Prints its platform's name and makes one mistake. With -DOPENS='"NAME"' it links no loader. */
#include "tests/support/case.h"

#include <dlfcn.h>

#ifdef OPENS
#define CALL(function) ((__typeof__(function) *)dlsym(dlopen(OPENS, RTLD_NOW), #function))
#else
#define CALL(function) function
#endif

int main(void)
{
    cl_platform_id platform;
    char name[256];
    OK(CALL(clGetPlatformIDs)(1, &platform, NULL));
    OK(CALL(clGetPlatformInfo)(platform, CL_PLATFORM_NAME, sizeof name, name, NULL));
    puts(name);
    CALL(clGetPlatformInfo)(platform, CL_PLATFORM_NAME, 1, name, NULL);
    return 0;
}
