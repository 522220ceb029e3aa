// An empty wait list is passed as a count of 0 with a pointer that is not NULL.
// rule: event.wait-list
// says: event_wait_list | 0 | NULL
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int data[16] = {0};
    cl_mem buffer = env_buffer(e, sizeof data);
    cl_event pending[4] = {NULL};
    cl_uint count = 0;
    const cl_event *list = PICK(pending, count ? pending : NULL);

    clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, 0, sizeof data, data, count, list, NULL); // HERE

    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
