/* Runs kernel f of the source in its argument on a buffer of four ints. */
#include "tests/support/case.h"

int main(int argc, char **argv)
{
    REQUIRE(argc == 2);
    struct env e = env_open();
    cl_kernel kernel = env_kernel(e, argv[1], "f");
    cl_mem cells = env_buffer(e, 4 * sizeof(cl_int));
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &cells));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL));
    OK(clFinish(e.queue));
    clReleaseMemObject(cells);
    clReleaseKernel(kernel);
    env_close(e);
    return 0;
}
