#include "os/process.h"

#include "os/files.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

long os_process_id(void)
{
    return getpid();
}

static pthread_once_t identified = PTHREAD_ONCE_INIT;
static char host_name[HOST_NAME_MAX + 1], program_path[PATH_MAX];

static void identify(void)
{
    gethostname(host_name, sizeof host_name - 1);
    if (readlink("/proc/self/exe", program_path, sizeof program_path - 1) <= 0)
        strncpy(program_path, program_invocation_name, sizeof program_path - 1);
}

const char *os_host_name(void)
{
    pthread_once(&identified, identify);
    return host_name;
}

const char *os_program_path(void)
{
    pthread_once(&identified, identify);
    return program_path;
}

void os_add_command_line(struct text *text, size_t limit)
{
    int descriptor = os_open_to_read("/proc/self/cmdline");
    if (descriptor < 0)
        return;
    ssize_t got =
        text_reserve(text, limit) ? read(descriptor, text->data + text->length, limit) : 0;
    text->length += got > 0 ? (size_t)got : 0;
    close(descriptor);
}

/* An orphan that nobody has reaped is still listed, in state Z. */
bool os_process_is_running(int64_t id)
{
    char path[48];
    snprintf(path, sizeof path, "/proc/%" PRId64 "/stat", id);
    struct text status = {0};
    const char *state =
        os_read_file(path, 4096, &status) ? strrchr(text_string(&status), ')') : NULL;
    bool running = state && state[1] && state[2] != 'Z' && state[2] != 'X';
    text_free(&status);
    return running;
}

char **os_variables(void)
{
    return environ;
}

const char *os_trusted_variable(const char *name)
{
    return secure_getenv(name);
}

bool os_set_variable(const char *name, const char *value)
{
    return setenv(name, value, 1) == 0;
}

void os_on_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    pthread_atfork(before, in_parent, in_child);
}

static void run_last_handler(int status, void *handler)
{
    ((void (*)(int))handler)(status & 0xff);
}

/* A handler that is registered while the destructors run comes after them all. */
bool os_at_very_end(void (*handler)(int exit_status))
{
    return on_exit(run_last_handler, (void *)handler) == 0;
}

/* glibc lets a handler call exit: the remaining handlers run. */
void os_change_exit_status(int status)
{
    exit(status);
}

void os_stop_in_debugger(void)
{
    raise(SIGTRAP);
}
