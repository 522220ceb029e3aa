// A queue is created with a call that OpenCL 1.2 platforms do not have.
// rule: portability.feature
// says: clCreateCommandQueueWithProperties | 2.0 | 1.2
// env: CLDIAG_PORTABLE_TO=minimum-1.2
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    char version[256];
    OK(clGetPlatformInfo(e.platform, CL_PLATFORM_VERSION, sizeof version, version, NULL));
    SKIP_UNLESS(strncmp(version, "OpenCL 1.", 9) != 0);

#ifdef FIXED
    cl_command_queue queue = clCreateCommandQueue(e.context, e.device, 0, NULL);
#else
    cl_command_queue queue =
        clCreateCommandQueueWithProperties(e.context, e.device, NULL, NULL); // HERE
#endif

    REQUIRE(PICK(1, queue != NULL));
    if (queue)
        clReleaseCommandQueue(queue);
    env_close(e);
    return 0;
}
