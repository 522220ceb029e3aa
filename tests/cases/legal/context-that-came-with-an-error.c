/* PoCL returns a context along with CL_DEVICE_NOT_FOUND, and programs release what they are given.
 */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)e.platform,
                                          0};
    const cl_device_type types[] = {CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU,
                                    CL_DEVICE_TYPE_ACCELERATOR};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        cl_context context = clCreateContextFromType(properties, types[i], NULL, NULL, NULL);
        if (context)
            OK(clReleaseContext(context));
    }
    env_close(e);
    return 0;
}
