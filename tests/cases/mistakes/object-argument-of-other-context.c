// A buffer of one worker's context is set as an argument of the other worker's kernel.
// rule: object.context
// says: counters | context
#include "tests/support/case.h"

static const char *source =
    "kernel void increment(global int *counters) { counters[get_global_id(0)]++; }";

int main(void)
{
    struct env workers[2] = {env_open(), env_open()};
    cl_kernel kernel = env_kernel(workers[1], source, "increment");
    cl_mem counters = env_buffer(workers[PICK(0, 1)], 64 * sizeof(cl_int));

    clSetKernelArg(kernel, 0, sizeof counters, &counters); // HERE

    clReleaseMemObject(counters);
    clReleaseKernel(kernel);
    env_close(workers[1]);
    env_close(workers[0]);
    return 0;
}
