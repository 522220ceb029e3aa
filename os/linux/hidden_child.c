/* Linux hides a child that has no exit signal from wait(), but exec gives it one. So a supervisor
 * that never calls exec stands between this process and the program. It borrows our memory while
 * the calling thread sleeps, and makes only bare system calls, which no sanitizer intercepts. */
#include "os/hidden_child.h"

#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define UNINSTRUMENTED __attribute__((no_sanitize("address", "thread", "undefined")))

/* The same as clone, which ThreadSanitizer takes for a fork. */
extern int bare_clone(int (*run)(void *), void *stack, int flags, void *state,
                      ...) __asm__("__clone");

enum { STACK_BYTES = 64 << 10, SIGNAL_SET_BYTES = (NSIG - 1) / 8 };

/* The supervisor's exit status is its only answer, since Valgrind gives it a memory of its own. */
enum { MOST_EXIT_STATUS = 125, STATUS_TIMED_OUT, STATUS_NOT_STARTED, STATUS_FIRST_SIGNAL };

struct errand {
    const struct hidden_child *child;
    long caller;
    sigset_t no_signals, all_signals, awaited;
    _Alignas(16) char program_stack[STACK_BYTES];
    _Alignas(16) char supervisor_stack[STACK_BYTES];
};

UNINSTRUMENTED static void lower_limit(int resource, uint64_t most)
{
    struct rlimit64 limit;
    if (syscall(SYS_prlimit64, 0, resource, NULL, &limit) == 0 && most < limit.rlim_cur) {
        limit.rlim_cur = most;
        syscall(SYS_prlimit64, 0, resource, &limit, NULL);
    }
}

UNINSTRUMENTED static bool open_as(int descriptor, const char *path, int flags)
{
    return syscall(SYS_openat, AT_FDCWD, path, flags, 0600) == descriptor;
}

UNINSTRUMENTED static int become_program(void *state)
{
    const struct errand *errand = state;
    const struct hidden_child *child = errand->child;
    syscall(SYS_setpgid, 0, 0);
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
    if (!open_as(STDIN_FILENO, child->input, O_RDONLY) ||
        !open_as(STDOUT_FILENO, child->output, O_WRONLY | O_CREAT | O_TRUNC) ||
        !open_as(STDERR_FILENO, child->errors, O_WRONLY | O_CREAT | O_TRUNC))
        return STATUS_NOT_STARTED;
    lower_limit(RLIMIT_CORE, 0);
    if (child->memory_bytes)
        lower_limit(RLIMIT_AS, child->memory_bytes);
    if (child->file_bytes)
        lower_limit(RLIMIT_FSIZE, child->file_bytes);
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, &errand->no_signals, NULL, SIGNAL_SET_BYTES);
    syscall(SYS_execve, child->arguments[0], child->arguments, child->environment);
    return STATUS_NOT_STARTED;
}

/* Our copies would keep the caller's pipes open after it has closed them. */
UNINSTRUMENTED static void close_descriptors(void)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, 0, ~0U, 0) == 0)
        return;
#endif
    struct rlimit64 limit;
    if (syscall(SYS_prlimit64, 0, RLIMIT_NOFILE, NULL, &limit) != 0 || limit.rlim_cur > 1 << 20)
        limit.rlim_cur = 1 << 20;
    for (long descriptor = 0; descriptor < (long)limit.rlim_cur; descriptor++)
        syscall(SYS_close, descriptor);
}

UNINSTRUMENTED static void forget_signal_handlers(const struct errand *errand)
{
    static const struct sigaction default_action;
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, &errand->all_signals, NULL, SIGNAL_SET_BYTES);
    for (int signal = 1; signal < NSIG; signal++)
        syscall(SYS_rt_sigaction, signal, &default_action, NULL, SIGNAL_SET_BYTES);
}

UNINSTRUMENTED static int await_program(const struct errand *errand, int program)
{
    struct itimerval timer;
    timer.it_interval.tv_sec = timer.it_interval.tv_usec = timer.it_value.tv_usec = 0;
    timer.it_value.tv_sec = errand->child->seconds;
    syscall(SYS_setitimer, ITIMER_REAL, &timer, NULL);
    int status = 0;
    while (syscall(SYS_wait4, program, &status, WNOHANG, NULL) != program) {
        long signal = syscall(SYS_rt_sigtimedwait, &errand->awaited, NULL, NULL, SIGNAL_SET_BYTES);
        if (signal == SIGALRM || signal == SIGTERM)
            return STATUS_TIMED_OUT;
    }
    if (WIFSIGNALED(status))
        return STATUS_FIRST_SIGNAL + WTERMSIG(status);
    status = WEXITSTATUS(status);
    return status <= MOST_EXIT_STATUS || status == STATUS_NOT_STARTED ? status : MOST_EXIT_STATUS;
}

UNINSTRUMENTED static int supervise(void *state)
{
    struct errand *errand = state;
    forget_signal_handlers(errand);
    close_descriptors();
    syscall(SYS_setpgid, 0, 0);
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGTERM, 0, 0, 0);
    /* Orphans would otherwise go to the caller, if that is a container's first process. */
    syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    if (syscall(SYS_getppid) != errand->caller)
        return STATUS_NOT_STARTED;
    int program = bare_clone(become_program, errand->program_stack + STACK_BYTES,
                             CLONE_VM | CLONE_VFORK | SIGCHLD, errand);
    if (program < 0)
        return STATUS_NOT_STARTED;
    int status = await_program(errand, program);
    syscall(SYS_kill, -program, SIGKILL);
    while (syscall(SYS_wait4, -program, NULL, 0, NULL) > 0) {
    }
    return status;
}

/* No handler may run in the supervisor. A signal without one still ends or stops the caller. */
static void block_handled_signals(sigset_t *before)
{
    sigset_t handled;
    sigemptyset(&handled);
    for (int signal = 1; signal < NSIG; signal++) {
        struct sigaction action;
        if (sigaction(signal, NULL, &action) == 0 && action.sa_handler != SIG_DFL &&
            action.sa_handler != SIG_IGN)
            sigaddset(&handled, signal);
    }
    pthread_sigmask(SIG_BLOCK, &handled, before);
}

static struct child_end killed_by(int signal)
{
    return (struct child_end){signal == SIGXFSZ ? CHILD_WROTE_TOO_MUCH : CHILD_KILLED, signal};
}

static struct child_end interpret(int status)
{
    if (WIFSIGNALED(status))
        return killed_by(WTERMSIG(status));
    status = WEXITSTATUS(status);
    if (status >= STATUS_FIRST_SIGNAL)
        return killed_by(status - STATUS_FIRST_SIGNAL);
    return (struct child_end){status == STATUS_TIMED_OUT     ? CHILD_TIMED_OUT
                              : status == STATUS_NOT_STARTED ? CHILD_NOT_STARTED
                                                             : CHILD_EXITED,
                              status};
}

struct child_end hidden_child_run(const struct hidden_child *child)
{
    struct child_end end = {CHILD_NOT_STARTED, 0};
    struct errand *errand = calloc(1, sizeof *errand);
    if (!errand)
        return end;
    errand->child = child;
    errand->caller = os_process_id();
    sigemptyset(&errand->no_signals);
    sigfillset(&errand->all_signals);
    sigemptyset(&errand->awaited);
    sigaddset(&errand->awaited, SIGCHLD);
    sigaddset(&errand->awaited, SIGALRM);
    sigaddset(&errand->awaited, SIGTERM);

    sigset_t before;
    block_handled_signals(&before);
    int supervisor = bare_clone(supervise, errand->supervisor_stack + STACK_BYTES,
                                CLONE_VM | CLONE_VFORK, errand);
    /* qemu-user knows no child without an exit signal, so there the program may see this one. */
    if (supervisor < 0 && errno == EINVAL)
        supervisor = bare_clone(supervise, errand->supervisor_stack + STACK_BYTES,
                                CLONE_VM | CLONE_VFORK | SIGCHLD, errand);
    int status = 0, ended = -1;
    while (supervisor > 0 && (ended = waitpid(supervisor, &status, __WALL)) < 0 && errno == EINTR) {
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(errand);
    return ended > 0 ? interpret(status) : end;
}
