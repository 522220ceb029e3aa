// An upload is given the element count as its size, so three quarters of what is read back was
// never written.
// rule: memory.uninitialized
// says: clEnqueueReadBuffer | 700 | 2800
#include "tests/support/case.h"

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_int sent[700], received[700];
    for (int i = 0; i < 700; i++)
        sent[i] = i;
    cl_mem buffer = clCreateBuffer(e.context, CL_MEM_READ_WRITE, sizeof sent, NULL, &status);
    OK(status);
    OK(clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, 0, PICK(700, sizeof sent), sent, 0, NULL,
                            NULL));

    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof received, received, 0, NULL,
                        NULL); // HERE

    printf("%d\n", received[699]);
    REQUIRE(PICK(1, received[699] == 699));
    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
