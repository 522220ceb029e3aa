/* A region that is mapped for reading is mapped again without blocking, while the host saves the
 * first mapping with write(). */
/* Spec, "Accessing mapped regions of a memory object": overlapping regions may be mapped for
 * reading at once. */
#include "tests/support/case.h"
#include <unistd.h>

int main(void)
{
    enum { BYTES = 65536 };
    struct env e = env_open();
    cl_int status;
    cl_mem buffer = env_buffer(e, BYTES);
    FILE *file = tmpfile();
    char *first =
        clEnqueueMapBuffer(e.queue, buffer, CL_TRUE, CL_MAP_READ, 0, BYTES, 0, NULL, NULL, &status);
    OK(status);
    char *second = clEnqueueMapBuffer(e.queue, buffer, CL_FALSE, CL_MAP_READ, 0, BYTES, 0, NULL,
                                      NULL, &status);
    OK(status);
    REQUIRE(write(fileno(file), first, BYTES) == BYTES);
    OK(clFinish(e.queue));
    OK(clEnqueueUnmapMemObject(e.queue, buffer, second, 0, NULL, NULL));
    OK(clEnqueueUnmapMemObject(e.queue, buffer, first, 0, NULL, NULL));
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
