/* The CPython interpreter that the process may hold. Nothing is linked, no header is read and no
 * structure's layout is assumed: functions are found by name. */
#ifndef CLDIAG_PYTHON_H
#define CLDIAG_PYTHON_H

#include <stdbool.h>
#include <stddef.h>

struct python_frame {
    const char *file, *function;
    unsigned line;
};

/* What python_enter changed. */
struct python_visit {
    bool took_lock, was_collecting;
    void *exception[3];
};

enum python_caller {
    PYTHON_ABSENT, /* No interpreter is running, or this is not one of its threads. */
    PYTHON_HOLDS_LOCK,
    PYTHON_RELEASED_LOCK,
};

void python_start(void);
/* An address in the interpreter's code. NULL unless the process has CPython 3.10 or later. */
const void *python_code_address(void);

enum python_caller python_caller(void);
bool python_has_other_threads(void);

/* Lets this thread use the interpreter until python_leave, with the collector paused and a pending
 * exception put aside. It waits for a lock that was released only with `may_wait`, which needs
 * may_wait_for_python() (report/python_stacks.h) and no lock of the layer held. */
bool python_enter(struct python_visit *visit, bool may_wait);
void python_leave(const struct python_visit *visit);

/* During a visit: this thread's frames, innermost first. Their strings last until it ends. */
size_t python_read_frames(struct python_frame *frames, size_t most);

#endif
