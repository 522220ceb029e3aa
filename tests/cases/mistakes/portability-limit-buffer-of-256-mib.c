// A fixed 256 MiB buffer is more than every OpenCL 1.2 device has to allow in one piece.
// rule: portability.limit
// says: 268435456 | CL_DEVICE_MAX_MEM_ALLOC_SIZE
// env: CLDIAG_PORTABLE_TO=minimum-1.2
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_ulong most;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof most, &most, NULL));
    SKIP_UNLESS(most >= 256 << 20);

    cl_mem arena =
        clCreateBuffer(e.context, CL_MEM_READ_WRITE, PICK(256, 16) << 20, NULL, NULL); // HERE

    REQUIRE(PICK(1, arena != NULL));
    if (arena)
        clReleaseMemObject(arena);
    env_close(e);
    return 0;
}
