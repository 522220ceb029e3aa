// A buffer is set at the index of a ulong parameter, which has the same size as a handle.
// rule: arg.kind
// says: seed | ulong | cl_mem
#include "tests/support/case.h"

static const char *source =
    "kernel void scramble(ulong seed, global ulong *keys) { keys[get_global_id(0)] ^= seed; }";

int main(void)
{
    struct env e = env_open();
    SKIP_UNLESS(sizeof(cl_mem) == sizeof(cl_ulong));
    cl_kernel kernel = env_kernel(e, source, "scramble");
    cl_mem keys = env_buffer(e, 64 * sizeof(cl_ulong));

    clSetKernelArg(kernel, PICK(0, 1), sizeof keys, &keys); // HERE

    clReleaseMemObject(keys);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
