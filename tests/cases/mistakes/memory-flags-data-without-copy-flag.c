// Initial data is handed to clCreateBuffer without a flag that says to copy or use it.
// rule: memory.flags
// says: host_ptr | CL_MEM_COPY_HOST_PTR
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_float weights[16] = {0.25f, 0.5f, 0.25f};
    cl_mem_flags flags = CL_MEM_READ_ONLY | PICK(0, CL_MEM_COPY_HOST_PTR);

    cl_mem taps = clCreateBuffer(e.context, flags, sizeof weights, weights, NULL); // HERE

    REQUIRE(PICK(1, taps != NULL));
    if (taps)
        clReleaseMemObject(taps);
    env_close(e);
    return 0;
}
