#include "os/files.h"

#include "os/linux/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

int os_open_to_read(const char *path)
{
    return open_descriptor(path, O_RDONLY, 0);
}

int os_open_to_append(const char *path)
{
    return open_descriptor(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
}

int os_open_to_replace(const char *path)
{
    return open_descriptor(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0666);
}

int os_open_new(const char *path)
{
    return open_descriptor(path, O_RDWR | O_CREAT | O_EXCL, 0666);
}

int os_open_alone(const char *path)
{
    int descriptor = open_descriptor(path, O_RDWR | O_CREAT, 0666);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return descriptor;
    close_keeping_errno(descriptor);
    return -1;
}

int os_open_unnamed(const char *folder)
{
    char *path;
    if (asprintf(&path, "%s/cldiag-XXXXXX", folder) < 0)
        return -1;
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0)
        unlink(path);
    free(path);
    return descriptor;
}

bool os_close(int descriptor)
{
    return close(descriptor) == 0;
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
    int descriptor = os_open_to_read(path);
    if (descriptor < 0)
        return false;
    bool is_read = os_read_rest(descriptor, limit, contents);
    close_keeping_errno(descriptor);
    return is_read;
}

bool os_read_private_file(const char *path, size_t limit, struct text *contents)
{
    int descriptor = open_descriptor(path, O_RDONLY | O_NOFOLLOW, 0);
    if (descriptor < 0)
        return false;
    struct stat status;
    bool is_read = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                   status.st_uid == geteuid() && !(status.st_mode & 077) &&
                   os_read_rest(descriptor, limit, contents);
    if (is_read)
        futimens(descriptor, NULL);
    close_keeping_errno(descriptor);
    return is_read;
}

int64_t os_read_at(int descriptor, uint64_t offset, void *bytes, size_t length)
{
    return pread(descriptor, bytes, length, (off_t)offset);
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

bool os_write_at(int descriptor, uint64_t offset, const void *bytes, size_t length)
{
    return pwrite(descriptor, bytes, length, (off_t)offset) == (ssize_t)length;
}

bool os_write_harmlessly(int descriptor, const void *bytes, size_t length)
{
    sigset_t fatal, before;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    bool written = os_write_all(descriptor, bytes, length);
    int cause = errno;
    if (!written && (cause == EPIPE || cause == EFBIG) &&
        !sigismember(&before, cause == EPIPE ? SIGPIPE : SIGXFSZ))
        sigtimedwait(&fatal, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return written;
}

bool os_write_harmlessly_at(int descriptor, uint64_t offset, const void *bytes, size_t length)
{
    return lseek(descriptor, (off_t)offset, SEEK_SET) >= 0 &&
           os_write_harmlessly(descriptor, bytes, length);
}

bool os_append_whole(const char *path, const void *bytes, size_t length, bool *is_torn)
{
    int descriptor = open_descriptor(path, O_WRONLY | O_APPEND | O_NOFOLLOW, 0);
    if (descriptor < 0)
        return false;
    off_t end = lseek(descriptor, 0, SEEK_END);
    bool is_added = end >= 0 && os_write_harmlessly(descriptor, bytes, length);
    if (!is_added && end >= 0 && ftruncate(descriptor, end) != 0)
        *is_torn = true;
    close_keeping_errno(descriptor);
    return is_added;
}

bool os_write_private_file(const char *path, const void *bytes, size_t length)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && length > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
    int descriptor = open_descriptor(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return false;
    bool written = os_write_all(descriptor, bytes, length);
    close_keeping_errno(descriptor);
    return written;
}

bool os_set_file_size(int descriptor, uint64_t size)
{
    return ftruncate(descriptor, (off_t)size) == 0;
}

bool os_move_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool os_copy_file(const char *from, const char *to)
{
    int source = os_open_to_read(from);
    int target = source < 0 ? -1 : os_open_new(to);
    char chunk[1 << 14];
    ssize_t got = -1;
    while (target >= 0 && (got = read(source, chunk, sizeof chunk)) > 0 &&
           os_write_all(target, chunk, (size_t)got)) {
    }
    if (source >= 0)
        close_keeping_errno(source);
    if (target >= 0)
        close_keeping_errno(target);
    return got == 0;
}

bool os_link_file(const char *target, const char *link)
{
    return symlink(target, link) == 0;
}

void os_remove_file(const char *path)
{
    unlink(path);
}

bool os_identify_file(int descriptor, struct os_file_id *id)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    *id = (struct os_file_id){status.st_dev, status.st_ino};
    return true;
}

bool os_is_same_file(int descriptor, struct os_file_id id)
{
    struct os_file_id now;
    return os_identify_file(descriptor, &now) && now.device == id.device && now.number == id.number;
}

static uint64_t nanoseconds(struct timespec time)
{
    return time.tv_sec < 0 ? 0 : (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

static bool find_facts(const char *path, int flags, struct os_file_facts *facts)
{
    struct stat status;
    if (fstatat(AT_FDCWD, path, &status, flags) != 0)
        return false;
    *facts = (struct os_file_facts){.id = {status.st_dev, status.st_ino},
                                    .size = (uint64_t)status.st_size,
                                    .modified_ns = nanoseconds(status.st_mtim),
                                    .changed_ns = nanoseconds(status.st_ctim),
                                    .is_users_own = status.st_uid == geteuid(),
                                    .raises_privileges = status.st_mode & (S_ISUID | S_ISGID)};
    return true;
}

bool os_file_facts(const char *path, struct os_file_facts *facts)
{
    return find_facts(path, 0, facts);
}

bool os_entry_facts(const char *path, struct os_file_facts *facts)
{
    return find_facts(path, AT_SYMLINK_NOFOLLOW, facts);
}

bool os_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool os_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool os_is_program(const char *path)
{
    return os_is_regular_file(path) && access(path, X_OK) == 0;
}

void os_add_file_identity(struct text *text, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    text_format(text, "%s %lld %lld.%09ld\n", path, (long long)status.st_size,
                (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

static FILE *stream_of(int descriptor, const char *mode)
{
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (!stream && descriptor >= 0)
        close_keeping_errno(descriptor);
    return stream;
}

FILE *os_create_stream(const char *path)
{
    return stream_of(open_descriptor(path, O_WRONLY | O_CREAT | O_TRUNC, 0666), "w");
}

FILE *os_stream_of_file(int descriptor)
{
    return stream_of(descriptor, "r");
}

FILE *os_stream_of_bytes(const char *bytes, size_t length)
{
    return fmemopen((char *)bytes, length, "r");
}

bool os_seek_stream(FILE *stream, uint64_t offset)
{
    return fseeko(stream, (off_t)offset, SEEK_SET) == 0;
}

char *os_read_string(FILE *stream)
{
    char *string = NULL;
    size_t capacity = 0;
    if (getdelim(&string, &capacity, '\0', stream) > 0)
        return string;
    free(string);
    return NULL;
}
