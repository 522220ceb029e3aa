// A kernel stores only its hits, and the host reads the whole new buffer expecting zeros elsewhere.
// rule: memory.uninitialized
// says: clEnqueueReadBuffer | 4000
#include "tests/support/case.h"

static const char *source = "kernel void mark(global int *hits) { if (get_global_id(0) % 100 == 0) "
                            "hits[get_global_id(0)] = 1; }";

int main(void)
{
    struct env e = env_open();
    cl_int status;
    size_t count = 1000;
    cl_int result[1000];
    cl_kernel kernel = env_kernel(e, source, "mark");
    cl_mem hits = clCreateBuffer(e.context, CL_MEM_READ_WRITE, sizeof result, NULL, &status);
    OK(status);
#ifdef FIXED
    cl_int zero = 0;
    OK(clEnqueueFillBuffer(e.queue, hits, &zero, sizeof zero, 0, sizeof result, 0, NULL, NULL));
#endif
    OK(clSetKernelArg(kernel, 0, sizeof hits, &hits));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL));

    clEnqueueReadBuffer(e.queue, hits, CL_TRUE, 0, sizeof result, result, 0, NULL, NULL); // HERE

    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += result[i] != 0;
    printf("%d\n", found);
    REQUIRE(PICK(1, found == 10));
    clReleaseMemObject(hits);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
