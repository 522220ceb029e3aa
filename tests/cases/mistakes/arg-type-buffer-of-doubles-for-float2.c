// The host fills a buffer with pairs of doubles, and the kernel reads pairs of floats.
// rule: arg.type
// says: classify | points
#include "tests/support/case.h"

#ifdef FIXED
typedef cl_float real;
#else
typedef cl_double real;
#endif

static const char *source =
    "kernel void classify(global const float2 *points, global int *inside)\n"
    "{\n"
    "    size_t i = get_global_id(0);\n"
    "    inside[i] = dot(points[i], points[i]) < 1.0f;\n"
    "}\n";

int main(void)
{
    enum { N = 64 };
    struct env e = env_open();
    real pairs[N][2];
    cl_int got[N];
    for (int i = 0; i < N; i++)
        pairs[i][0] = i * 0.03, pairs[i][1] = 0.1;
    size_t global = N;
    cl_kernel kernel = env_kernel(e, source, "classify");
    cl_mem points = env_buffer(e, sizeof pairs), inside = env_buffer(e, sizeof got);
    OK(clEnqueueWriteBuffer(e.queue, points, CL_TRUE, 0, sizeof pairs, pairs, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof points, &points));
    OK(clSetKernelArg(kernel, 1, sizeof inside, &inside));

    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL)); // HERE

    OK(clEnqueueReadBuffer(e.queue, inside, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < PICK(0, N); i++)
        REQUIRE(got[i] == (i < 34));
    clReleaseMemObject(points);
    clReleaseMemObject(inside);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
