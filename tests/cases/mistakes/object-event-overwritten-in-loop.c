// Each launch of a loop overwrites the same event variable, and only the last event is released.
// rule: object.leak
// says: clEnqueueNDRangeKernel | clReleaseEvent | 37
#include "tests/support/case.h"

static const char *source =
    "kernel void increment(global int *counters) { counters[get_global_id(0)]++; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "increment");
    size_t global = 64;
    cl_mem counters = env_buffer(e, global * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof counters, &counters));

    cl_event done = NULL;
    for (int step = 0; step < 38; step++) {
#ifdef FIXED
        if (done)
            OK(clReleaseEvent(done));
#endif
        clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, &done); // HERE
        OK(clWaitForEvents(1, &done));
    }

    clReleaseEvent(done);
    clReleaseMemObject(counters);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
