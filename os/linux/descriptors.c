#include "os/linux/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

int open_descriptor(const char *path, int flags, mode_t mode)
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
