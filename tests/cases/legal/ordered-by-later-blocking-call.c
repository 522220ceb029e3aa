/* A blocking read of another buffer on the same in-order queue frees a write's source, delivers a
 * read and orders a second queue. */
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    enum { COUNT = 1 << 16, BYTES = COUNT * sizeof(cl_int) };
    cl_command_queue other = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_mem data = env_buffer(e, BYTES), unrelated = env_buffer(e, 4);
    cl_int *source = calloc(1, BYTES);
    REQUIRE(source);
    for (cl_int round = 1; round <= 3; round++) {
        cl_int early = 0, ignored, late = 0;
        source[COUNT - 1] = round;
        OK(clEnqueueWriteBuffer(e.queue, data, CL_FALSE, 0, BYTES, source, 0, NULL, NULL));
        OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, BYTES - 4, 4, &early, 0, NULL, NULL));
        OK(clEnqueueReadBuffer(e.queue, unrelated, CL_TRUE, 0, 4, &ignored, 0, NULL, NULL));
        memset(source, 0xff, BYTES);
        REQUIRE(early == round);
        OK(clEnqueueReadBuffer(other, data, CL_TRUE, BYTES - 4, 4, &late, 0, NULL, NULL));
        REQUIRE(late == round);
    }
    free(source);
    OK(clReleaseMemObject(unrelated));
    OK(clReleaseMemObject(data));
    OK(clReleaseCommandQueue(other));
    env_close(e);
    return 0;
}
