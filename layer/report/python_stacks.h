/* Adds the calling thread's Python frames to a native stack. */
#ifndef CLDIAG_PYTHON_STACKS_H
#define CLDIAG_PYTHON_STACKS_H

#include "layer/base/python.h"
#include "layer/report/stack.h"

/* Kept once, for good, like a stack. */
struct python_stack {
    struct table_entry entry;
    size_t count;
    struct python_frame frames[]; /* Their strings are interned. */
};

/* Whether a thread that released the interpreter's lock and then made a call with this stack can
 * take the lock again without risking a deadlock. */
bool may_wait_for_python(const struct stack *stack);
/* `native` itself where the thread has no Python frames, or they can't be read. `may_wait` is that
 * of python_enter. It leaves errno alone. */
const struct stack *stack_with_python(const struct stack *native, bool may_wait);

#endif
