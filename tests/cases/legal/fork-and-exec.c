/* While the parent holds objects, a child execs this program and uses OpenCL afresh. */
#include "tests/support/case.h"
#include <sys/wait.h>
#include <unistd.h>

static void expect_success(pid_t child)
{
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    REQUIRE(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

int main(int argc, char **argv)
{
    struct env e = env_open();
    cl_mem data = env_buffer(e, 4);
    if (argc == 1) {
        pid_t child = fork();
        if (child == 0) {
            execl("/proc/self/exe", argv[0], "child", (char *)NULL);
            _exit(4);
        }
        expect_success(child);
    }
    cl_int result = -1;
    OK(clEnqueueReadBuffer(e.queue, data, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    REQUIRE(result == 0);
    OK(clReleaseMemObject(data));
    env_close(e);
    return 0;
}
