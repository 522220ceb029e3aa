// A buffer is mapped once per frame and released without any unmap.
// rule: memory.map
// says: clEnqueueMapBuffer | clEnqueueUnmapMemObject
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_mem frame = env_buffer(e, 8192);

    for (int i = 0; i < 3; i++) {
        cl_uchar *bytes = clEnqueueMapBuffer(e.queue, frame, CL_TRUE, CL_MAP_READ, 0, 8192, 0, NULL,
                                             NULL, &status);
        OK(status);
        REQUIRE(bytes[i] == 0);
#ifdef FIXED
        OK(clEnqueueUnmapMemObject(e.queue, frame, bytes, 0, NULL, NULL));
#endif
    }

    OK(clFinish(e.queue));
    clReleaseMemObject(frame); // HERE
    env_close(e);
    return 0;
}
