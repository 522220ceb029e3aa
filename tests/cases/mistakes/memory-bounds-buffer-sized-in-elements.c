// A buffer is created with the element count as its size, then filled with the byte count.
// rule: memory.bounds
// says: clEnqueueWriteBuffer | 1200 | 300
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_float samples[300] = {1};
    cl_mem buffer =
        clCreateBuffer(e.context, CL_MEM_READ_WRITE, PICK(300, sizeof samples), NULL, &status);
    OK(status);

    clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, 0, sizeof samples, samples, 0, NULL,
                         NULL); // HERE

    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
