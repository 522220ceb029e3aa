/* A non-blocking read fills memory that the program has mapped executable, and the program runs it
 * after the wait. */
#include "tests/support/case.h"
#include <sys/mman.h>

int main(void)
{
#ifndef __x86_64__
    SKIP_UNLESS(0);
#endif
    struct env e = env_open();
    unsigned char return_instruction = 0xc3;
    void *code =
        mmap(NULL, 8192, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    SKIP_UNLESS(code != MAP_FAILED);
    cl_mem buffer = env_buffer(e, 8192);
    OK(clEnqueueFillBuffer(e.queue, buffer, &return_instruction, 1, 0, 8192, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_FALSE, 0, 8192, code, 0, NULL, NULL));
    OK(clFinish(e.queue));
    ((void (*)(void))code)();
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
