// Three floats are passed for a float3, which has the size of four.
// rule: arg.size
// says: wind | float3 | 12 | 16
#include "tests/support/case.h"

static const char *source =
    "kernel void drift(global float3 *places, float3 wind) { places[get_global_id(0)] += wind; }";

int main(void)
{
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, source, "drift");
    cl_mem places = env_buffer(e, 64 * sizeof(cl_float3));
#ifdef FIXED
    cl_float3 wind = {{1, 0, 2}};
#else
    float wind[3] = {1, 0, 2};
#endif

    OK(clSetKernelArg(kernel, 0, sizeof places, &places));
    clSetKernelArg(kernel, 1, sizeof wind, &wind); // HERE

    clReleaseMemObject(places);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
