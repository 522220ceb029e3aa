// A program that has no alternate signal stack still has none after a read into a local array.
#include "tests/support/case.h"

#include <signal.h>
int main(void)
{
    int result[8192];
    stack_t present;
    struct env e = env_open();
    cl_mem data = env_buffer(e, sizeof result);
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    OK(clEnqueueReadBuffer(e.queue, data, CL_FALSE, 0, sizeof result, result, 0, NULL, NULL));
    OK(clFinish(e.queue));
    REQUIRE(sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE));
    clReleaseMemObject(data);
    env_close(e);
    return 0;
}
