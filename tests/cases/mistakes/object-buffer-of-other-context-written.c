// A buffer of a library's default context is written through the queue of the program's own
// context.
// rule: object.context
// says: clEnqueueWriteBuffer | context
#include "tests/support/case.h"

int main(void)
{
    struct env library = env_open();
    struct env own = env_open();
    cl_int data[16] = {0};
    cl_mem buffer = env_buffer(PICK(library, own), sizeof data);

    clEnqueueWriteBuffer(own.queue, buffer, CL_TRUE, 0, sizeof data, data, 0, NULL, NULL); // HERE

    clReleaseMemObject(buffer);
    env_close(own);
    env_close(library);
    return 0;
}
