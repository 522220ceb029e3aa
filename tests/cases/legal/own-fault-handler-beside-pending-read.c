/* While a read is pending, the program takes a fault of its own and hands the bytes on both sides
 * of the result to system calls. */
#include "tests/support/case.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BYTES = 65536, EDGE = 100 };
static char *volatile guarded;
static volatile sig_atomic_t faults;

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)number, (void)context;
    if (info->si_addr != guarded || mprotect(guarded, 1, PROT_READ | PROT_WRITE))
        _exit(4);
    faults++;
}

int main(void)
{
    struct env e = env_open();
    cl_mem buffer = env_buffer(e, BYTES);
    static char block[EDGE + BYTES + EDGE];
    int ends[2];
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO};
    guarded = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(guarded != MAP_FAILED && !pipe(ends) && !sigaction(SIGSEGV, &action, NULL));

    memset(block, 7, sizeof block);
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_FALSE, 0, BYTES, block + EDGE, 0, NULL, NULL));
    *(volatile char *)guarded = 1;
    REQUIRE(faults == 1);
    REQUIRE(write(ends[1], block, EDGE) == EDGE &&
            read(ends[0], block + EDGE + BYTES, EDGE) == EDGE);
    OK(clFinish(e.queue));

    REQUIRE(write(ends[1], block + BYTES / 2, 1) == 1 && block[BYTES / 2] == 0);
    REQUIRE(!sigaction(SIGSEGV, NULL, &action) && action.sa_sigaction == on_fault);
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return 0;
}
