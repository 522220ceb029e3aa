/* A forked child inherits live objects and calls exit, which runs every teardown hook although
 * POSIX allows only _exit there. */
#include "tests/support/case.h"
#include <sys/wait.h>
#include <unistd.h>

int main(void)
{
    struct env e = env_open();
    cl_mem data = env_buffer(e, 4);
    pid_t child = fork();
    if (child == 0)
        exit(0);
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    REQUIRE(WIFEXITED(status) && WEXITSTATUS(status) == 0);
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
