// The pointer of a non-blocking map is read before anything waits for the map.
// rule: sync.host-read
// says: clEnqueueMapBuffer | 65536
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    enum { BYTES = 65536 };
    cl_int status;
    cl_mem field = env_buffer(e, BYTES);
    cl_bool blocking = PICK(CL_FALSE, CL_TRUE);
    unsigned char *view =
        clEnqueueMapBuffer(e.queue, field, blocking, CL_MAP_READ, 0, BYTES, 0, NULL, NULL, &status);
    OK(status);
    printf("%d\n", view[BYTES / 2]); // HERE
    OK(clEnqueueUnmapMemObject(e.queue, field, view, 0, NULL, NULL));
    OK(clFinish(e.queue));
    OK(clReleaseMemObject(field));
    env_close(e);
    return 0;
}
