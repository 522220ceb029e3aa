/* PoCL returns a context with CL_DEVICE_NOT_FOUND, and clinfo releases what it is given. */
#include "tests/support/case.h"

int main(void)
{
    cl_platform_id platform;
    OK(clGetPlatformIDs(1, &platform, NULL));
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    cl_context context =
        clCreateContextFromType(properties, CL_DEVICE_TYPE_ACCELERATOR, NULL, NULL, NULL);
    if (context)
        OK(clReleaseContext(context));
    return 0;
}
