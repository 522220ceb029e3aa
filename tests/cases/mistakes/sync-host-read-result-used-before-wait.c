// The heap block that a non-blocking read fills is summed before anything waits for the read.
// rule: sync.host-read
// says: clEnqueueReadBuffer | 65536
#include "tests/support/case.h"

static const char *source =
    "kernel void push(global int *forces) { forces[get_global_id(0)] = 2; }";

int main(void)
{
    struct env e = env_open();
    size_t count = 16384, bytes = count * sizeof(cl_int);
    cl_kernel kernel = env_kernel(e, source, "push");
    cl_mem forces = env_buffer(e, bytes);
    cl_int *host = calloc(1, bytes);
    REQUIRE(host);
    OK(clSetKernelArg(kernel, 0, sizeof forces, &forces));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL));

    clEnqueueReadBuffer(e.queue, forces, CL_FALSE, 0, bytes, host, 0, NULL, NULL); // HERE

#ifdef FIXED
    OK(clFinish(e.queue));
#endif
    long sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += host[i];
    printf("%ld\n", sum);
    REQUIRE(PICK(1, sum == 2 * 16384));
    OK(clFinish(e.queue));
    free(host);
    clReleaseMemObject(forces);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
