/* Runs a program so that this process can't tell: no SIGCHLD, no child for wait() to find, no fork
 * handlers, no shared descriptors, and no copy of the address space. */
#ifndef CLDIAG_OS_HIDDEN_CHILD_H
#define CLDIAG_OS_HIDDEN_CHILD_H

#include <stdint.h>

struct hidden_child {
    char *const *arguments; /* The first is the program's path. */
    char *const *environment;
    const char *input, *output, *errors; /* Files; the last two are created. */
    unsigned seconds;                    /* 0 for no limit, as with the next two. */
    uint64_t memory_bytes, file_bytes;   /* For it and for each process that it starts. */
};

struct child_end {
    enum {
        CHILD_EXITED,
        CHILD_KILLED,
        CHILD_TIMED_OUT,
        CHILD_WROTE_TOO_MUCH,
        CHILD_NOT_STARTED
    } kind;
    int number; /* The exit status, or the signal. */
};

/* Returns when the program and all that it started have ended. */
struct child_end hidden_child_run(const struct hidden_child *child);

#endif
