/* Everything is released after main, by an exit handler registered before the first OpenCL call and
 * by a destructor function. */
#include "tests/support/case.h"

static struct env e;
static cl_mem early, late;

static void release_early(void)
{
    if (early)
        OK(clReleaseMemObject(early));
}

__attribute__((constructor)) static void register_handler(void)
{
    REQUIRE(!atexit(release_early));
}

__attribute__((destructor)) static void release_late(void)
{
    if (!late)
        return;
    OK(clReleaseMemObject(late));
    OK(clReleaseCommandQueue(e.queue));
    OK(clReleaseContext(e.context));
}

int main(void)
{
    e = env_open();
    early = env_buffer(e, 64);
    late = env_buffer(e, 64);
    cl_int result = -1;
    OK(clEnqueueCopyBuffer(e.queue, early, late, 0, 0, 64, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, late, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(result == 0);
    return 0;
}
