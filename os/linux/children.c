#include "os/children.h"

#include "os/files.h"
#include "os/linux/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_NOT_RUNNABLE = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNAL = 128 };

void add_signal(struct text *text, int signal)
{
#define NAMED(name)                                                                                \
    {                                                                                              \
        name, #name                                                                                \
    }
    static const struct {
        int number;
        const char *name;
    } names[] = {NAMED(SIGHUP),  NAMED(SIGINT),  NAMED(SIGQUIT), NAMED(SIGILL),  NAMED(SIGTRAP),
                 NAMED(SIGABRT), NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGKILL), NAMED(SIGUSR1),
                 NAMED(SIGSEGV), NAMED(SIGUSR2), NAMED(SIGPIPE), NAMED(SIGALRM), NAMED(SIGTERM),
                 NAMED(SIGXCPU), NAMED(SIGXFSZ), NAMED(SIGSYS)};
#undef NAMED
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].number == signal) {
            text_format(text, "%s (signal %d, %s)", names[i].name, signal, strsignal(signal));
            return;
        }
    }
    text_format(text, "signal %d (%s)", signal, strsignal(signal));
}

static void fill_watched(sigset_t *watched)
{
    static const int signals[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                  SIGUSR2, SIGALRM, SIGABRT, SIGXCPU, SIGPIPE};
    sigemptyset(watched);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaddset(watched, signals[i]);
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; signal++)
        sigaddset(watched, signal);
}

/* The terminal signals the whole process group, so the child has those already; only a hang-up
 * comes to the session's leader alone. */
static bool should_pass_on(const siginfo_t *signal, pid_t child)
{
    if (signal->si_code <= 0)
        return signal->si_pid != child && signal->si_pid != getpid();
    return signal->si_signo == SIGALRM || (signal->si_signo == SIGHUP && getsid(0) == getpid());
}

static void await(pid_t child, const sigset_t *watched, struct outcome *outcome)
{
    bool got_interrupt = false;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t signal;
        if (sigwaitinfo(watched, &signal) < 0 || signal.si_signo == SIGCHLD)
            continue;
        got_interrupt |= signal.si_signo == SIGINT;
        if (should_pass_on(&signal, child))
            kill(child, signal.si_signo);
    }
    sigset_t pending;
    sigpending(&pending);
    outcome->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome->status = outcome->signal ? EXIT_SIGNAL + outcome->signal : WEXITSTATUS(status);
    outcome->interrupted =
        outcome->signal == SIGINT && (got_interrupt || sigismember(&pending, SIGINT));
}

static struct outcome failed_start(int cause)
{
    return (struct outcome){.start_error = cause,
                            .status = cause == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_RUNNABLE};
}

struct outcome child_run(char **command)
{
    sigset_t watched, inherited_mask;
    struct sigaction inherited_action;
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return failed_start(errno);
    fill_watched(&watched);
    sigprocmask(SIG_BLOCK, &watched, &inherited_mask);
    /* Where SIGCHLD is ignored, the child's status is thrown away. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited_action);

    pid_t child = fork();
    int cause = child < 0 ? errno : 0;
    if (child == 0) {
        /* SIGKILL can't be passed on, and whoever sends it means the command. */
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigaction(SIGCHLD, &inherited_action, NULL);
        sigprocmask(SIG_SETMASK, &inherited_mask, NULL);
        execvp(command[0], command);
        cause = errno;
        os_write_all(ends[1], &cause, sizeof cause);
        _exit(EXIT_NOT_RUNNABLE);
    }
    close(ends[1]);
    struct outcome outcome = {.pid = child};
    if (child > 0) {
        if (read(ends[0], &cause, sizeof cause) != sizeof cause)
            cause = 0;
        await(child, &watched, &outcome);
    }
    close(ends[0]);
    return cause ? failed_start(cause) : outcome;
}

void child_repeat_interrupt(const struct outcome *outcome)
{
    if (!outcome->interrupted)
        return;
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    raise(SIGINT);
    sigprocmask(SIG_UNBLOCK, &interrupt, NULL);
}

static _Noreturn void work_for_parent(int descriptor, bool (*work)(const void *context),
                                      const void *context)
{
    int nothing = open_descriptor("/dev/null", O_RDWR, 0);
    dup2(descriptor, STDOUT_FILENO);
    fcntl(STDOUT_FILENO, F_SETFD, 0);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDERR_FILENO);
    alarm(CAPTURE_SECONDS);
    bool worked = work(context);
    fflush(stdout);
    _exit(!worked);
}

int child_capture(bool (*work)(const void *context), const void *context, struct text *output)
{
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return 1;
    struct sigaction inherited;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        work_for_parent(ends[1], work, context);
    close(ends[1]);
    char chunk[4096];
    for (ssize_t got; (got = read(ends[0], chunk, sizeof chunk)) > 0;)
        text_add_bytes(output, chunk, (size_t)got);
    close(ends[0]);
    bool waited = child > 0 && waitpid(child, &status, 0) == child;
    sigaction(SIGCHLD, &inherited, NULL);
    return !waited ? 1 : WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status) != 0;
}

bool child_capture_timed_out(int ending)
{
    return ending == -SIGALRM;
}

int child_run_into_files(char **command, const char *output, const char *errors, bool *succeeded)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, O_WRONLY, 0);
    pid_t child;
    int status = -1, error = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (!error && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    *succeeded = status == 0;
    return error;
}
