#include "common/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

static int open_with_mode(const char *path, int flags, mode_t mode)
{
    /* Without O_NONBLOCK, opening a FIFO waits for its other end. */
    int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode);
    if (descriptor < 0)
        return -1;
    fcntl(descriptor, F_SETFL, flags & O_APPEND);
    if (descriptor > STDERR_FILENO)
        return descriptor;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close_keeping_errno(descriptor);
    return moved;
}

int os_open(const char *path, int flags)
{
    return open_with_mode(path, flags, 0666);
}

bool os_read_rest(int descriptor, size_t limit, struct text *contents)
{
    ssize_t got = -1;
    do {
        if (contents->length > limit || !text_reserve(contents, 4096)) {
            errno = contents->failed ? ENOMEM : EFBIG;
            got = -1;
            break;
        }
        got = read(descriptor, contents->data + contents->length,
                   contents->capacity - contents->length - 1);
        contents->length += got > 0 ? (size_t)got : 0;
    } while (got > 0 || (got < 0 && errno == EINTR));
    return got == 0;
}

bool os_read_file(const char *path, size_t limit, struct text *contents)
{
    int descriptor = os_open(path, O_RDONLY);
    if (descriptor < 0)
        return false;
    bool is_read = os_read_rest(descriptor, limit, contents);
    close_keeping_errno(descriptor);
    return is_read;
}

bool os_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

void os_add_file_identity(struct text *text, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    text_format(text, "%s %lld %lld.%09ld\n", path, (long long)status.st_size,
                (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

bool os_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool make_folders(const char *path, mode_t mode)
{
    char *copy = strdup(path);
    if (!copy)
        return false;
    for (char *slash = copy; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(copy, mode);
        *slash = '/';
    }
    free(copy);
    return mkdir(path, mode) == 0 || (errno == EEXIST && os_is_folder(path));
}

bool os_make_folders(const char *path)
{
    return make_folders(path, 0777);
}

bool os_make_private_folder(const char *path)
{
    return make_folders(path, 0700);
}

bool os_write_all(int descriptor, const void *bytes, size_t length)
{
    const char *rest = bytes;
    while (length) {
        ssize_t written = write(descriptor, rest, length);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return false;
        rest += written;
        length -= (size_t)written;
    }
    return true;
}

bool os_write_private_file(const char *path, const void *bytes, size_t length)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && length > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
    int descriptor = open_with_mode(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return false;
    bool written = os_write_all(descriptor, bytes, length);
    close_keeping_errno(descriptor);
    return written;
}

void os_add_absolute_path(struct text *text, const char *path)
{
    char *folder = path[0] == '/' ? NULL : getcwd(NULL, 0);
    if (folder)
        text_format(text, "%s/", folder);
    text_add(text, path);
    free(folder);
}

void os_add_expanded_path(struct text *text, const char *pattern)
{
    for (; *pattern; pattern++) {
        if (*pattern != '%' || !pattern[1] || !strchr("pehr%", pattern[1])) {
            text_add_char(text, *pattern);
            continue;
        }
        pattern++;
        if (*pattern == 'p')
            text_add_signed(text, os_process_id());
        else if (*pattern == 'r')
            text_add_signed(text, os_rank() < 0 ? 0 : os_rank());
        else if (*pattern == 'e')
            text_add(text, os_base_name(os_program_path()));
        else
            text_add(text, *pattern == 'h' ? os_host_name() : "%");
    }
}

/* What follows `folder` in `path`, or NULL if the path is elsewhere. */
static const char *path_below(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") ? strlen(folder) : 0;
    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/'))
        return NULL;
    return path + length + (path[length] == '/');
}

/* Resolves the longest part of the absolute `path` that exists, cutting it. */
static char *resolve_existing_part(char *path)
{
    for (;;) {
        char *resolved = realpath(*path ? path : "/", NULL);
        struct stat status;
        char *slash = strrchr(path, '/');
        /* A name that is there but doesn't resolve is a dangling link, which may lead anywhere. */
        if (resolved || lstat(path, &status) == 0 || !slash || !strcmp(slash, "/.."))
            return resolved;
        *slash = '\0';
    }
}

bool os_path_is_below_cwd(const char *path)
{
    struct text absolute = {0};
    os_add_absolute_path(&absolute, path);
    char *copy = text_take(&absolute);
    char *resolved = copy ? resolve_existing_part(copy) : NULL;
    char *folder = realpath(".", NULL);
    bool below = resolved && folder && path_below(resolved, folder);
    free(folder);
    free(resolved);
    free(copy);
    return below;
}

const char *os_shorten_path(const char *path)
{
    char *folder = getcwd(NULL, 0);
    const char *rest = folder && folder[1] ? path_below(path, folder) : NULL;
    free(folder);
    return rest && *rest ? rest : path;
}

const char *os_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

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
    int descriptor = os_open("/proc/self/cmdline", O_RDONLY);
    if (descriptor < 0)
        return;
    ssize_t got =
        text_reserve(text, limit) ? read(descriptor, text->data + text->length, limit) : 0;
    text->length += got > 0 ? (size_t)got : 0;
    close(descriptor);
}

char *os_module_path(const void *address)
{
    Dl_info module;
    return dladdr(address, &module) && module.dli_fname ? realpath(module.dli_fname, NULL) : NULL;
}

long os_rank(void)
{
    static const char *const variables[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK",
                                            "MV2_COMM_WORLD_RANK", "SLURM_PROCID"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value >= '0' && *value <= '9')
            return strtol(value, NULL, 10);
    }
    return -1;
}

bool os_wants_color(int descriptor)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && !strcmp(terminal, "dumb")) && isatty(descriptor);
}

void os_add_timestamp(struct text *text)
{
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &parts);
    text_format(text, "%04d-%02d-%02dT%02d:%02d:%02d.%03ldZ", parts.tm_year + 1900,
                parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec,
                now.tv_nsec / 1000000);
}
