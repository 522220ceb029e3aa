#ifndef CLDIAG_OS_LINUX_DESCRIPTORS_H
#define CLDIAG_OS_LINUX_DESCRIPTORS_H

#include <sys/types.h>

/* Close-on-exec, and never 0, 1 or 2, which the program may have closed. */
int open_descriptor(const char *path, int flags, mode_t mode);
void close_keeping_errno(int descriptor);

#endif
