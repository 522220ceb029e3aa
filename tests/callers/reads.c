/* Mistakes whose first lines are alike; an argument adds two more. The files in stored/ were made
 * from the text of these lines and the names of these functions. */
#include "tests/support/case.h"

static char host[4096];

__attribute__((always_inline)) static inline void fetch(struct env e, cl_mem buffer, size_t size)
{
    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, size, host, 0, NULL, NULL); // helper
}

int main(int argc, char **argv)
{
    (void)argv;
    struct env e = env_open();
    cl_mem small = env_buffer(e, 64), smaller = env_buffer(e, 16);
    fetch(e, small, 100);
    clEnqueueReadBuffer(e.queue, // direct
                        small, CL_TRUE, 0, 128, host, 0, NULL, NULL);
    if (argc > 1) {
        clEnqueueReadBuffer(e.queue, // direct
                            smaller, CL_TRUE, 8, 4000, host, 0, NULL, NULL);
        fetch(e, small, 100);
    }
    clReleaseMemObject(small);
    clReleaseMemObject(smaller);
    env_close(e);
    return 0;
}
