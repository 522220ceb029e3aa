#include "os/confined_files.h"

#include "os/files.h"
#include "os/linux/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAVES_FOLDER = EXDEV, WRONG_KIND = ENODEV, WRONG_SIZE = ERANGE };

const char *file_trouble(void)
{
    return errno == LEAVES_FOLDER ? "its name leads out of the folder"
           : errno == ELOOP       ? "it is a link, which could lead out of the folder"
           : errno == ENOTDIR     ? "a link or a file stands where a folder must"
           : errno == WRONG_KIND  ? "it is not a plain file"
           : errno == WRONG_SIZE  ? "its size is not the one that was noted"
                                  : strerror(errno);
}

int folder_open(const char *path)
{
    return open_descriptor(path, O_RDONLY | O_DIRECTORY, 0);
}

bool folder_enter(int folder)
{
    return fchdir(folder) == 0;
}

/* Closes `descriptor` without losing errno, and returns `next`. */
static int move_on(int descriptor, int next)
{
    close_keeping_errno(descriptor);
    return next;
}

static int open_entry(int folder, const char *name, bool is_folder)
{
    struct stat status;
    errno = LEAVES_FOLDER;
    if (!*name || !strcmp(name, "..") || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return -1;
    /* Merely opening a device may do harm. */
    errno = S_ISLNK(status.st_mode) ? ELOOP : WRONG_KIND;
    if (!is_folder && !S_ISREG(status.st_mode))
        return -1;
    return openat(folder, name,
                  O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | (is_folder ? O_DIRECTORY : 0));
}

int open_inside(int folder, const char *name, bool is_folder)
{
    char *copy = strdup(name), *rest = copy;
    int descriptor = copy ? fcntl(folder, F_DUPFD_CLOEXEC, 0) : -1;
    while (descriptor >= 0 && rest) {
        const char *part = strsep(&rest, "/");
        descriptor = move_on(descriptor, open_entry(descriptor, part, rest || is_folder));
    }
    free(copy);
    return descriptor;
}

bool read_inside(int folder, const char *name, size_t limit, struct text *contents)
{
    int descriptor = open_inside(folder, name, false);
    return descriptor >= 0 && move_on(descriptor, os_read_rest(descriptor, limit, contents));
}

const unsigned char *map_inside(int folder, const char *name, size_t size)
{
    struct stat status;
    int descriptor = open_inside(folder, name, false);
    if (descriptor < 0)
        return NULL;
    errno = WRONG_SIZE;
    void *bytes = fstat(descriptor, &status) == 0 && (uint64_t)status.st_size == size
                      ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                      : MAP_FAILED;
    move_on(descriptor, 0);
    return bytes == MAP_FAILED ? NULL : bytes;
}
