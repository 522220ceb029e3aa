// A mapped buffer serves as pinned staging memory, and a read puts more into it than was mapped.
// rule: memory.host
// says: clEnqueueReadBuffer
#include "tests/support/case.h"

int main(void)
{
    enum { N = 272 };
    struct env e = env_open();
    cl_int status, nine = 9;
    size_t needed = N * sizeof(cl_int), room = PICK(256 * sizeof(cl_int), needed);
    cl_mem totals = env_buffer(e, needed);
    cl_mem pinned = clCreateBuffer(e.context, CL_MEM_ALLOC_HOST_PTR, room, NULL, &status);
    OK(status);
    cl_int *staging =
        clEnqueueMapBuffer(e.queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, room, 0, NULL, NULL, &status);
    OK(status);
    OK(clEnqueueFillBuffer(e.queue, totals, &nine, sizeof nine, 0, needed, 0, NULL, NULL));

    clEnqueueReadBuffer(e.queue, totals, CL_TRUE, 0, needed, staging, 0, NULL, NULL); // HERE

    REQUIRE(PICK(1, staging[N - 1] == 9));
    OK(clEnqueueUnmapMemObject(e.queue, pinned, staging, 0, NULL, NULL));
    clFinish(e.queue);
    clReleaseMemObject(pinned);
    clReleaseMemObject(totals);
    env_close(e);
    return 0;
}
