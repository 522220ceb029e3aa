// A helper releases a queue that it only borrowed, and the owner goes on using it.
// rule: object.released
// says: clEnqueueWriteBuffer | clReleaseCommandQueue
#include "tests/support/case.h"

static void drain(cl_command_queue borrowed)
{
#ifdef FIXED
    OK(clRetainCommandQueue(borrowed));
#endif
    OK(clFinish(borrowed));
    OK(clReleaseCommandQueue(borrowed));
}

int main(void)
{
    struct env e = env_open();
    cl_int status;
    cl_command_queue uploads = clCreateCommandQueue(e.context, e.device, 0, &status);
    OK(status);
    cl_int data[16] = {0};
    cl_mem buffer = env_buffer(e, sizeof data);

    drain(uploads);
    clEnqueueWriteBuffer(uploads, buffer, CL_TRUE, 0, sizeof data, data, 0, NULL, NULL); // HERE

#ifdef FIXED
    OK(clReleaseCommandQueue(uploads));
#endif
    clReleaseMemObject(buffer);
    env_close(e);
    return 0;
}
