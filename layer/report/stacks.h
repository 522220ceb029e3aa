/* Stacks of the program's calls. Each distinct one is kept once, for good, so its address names it.
 */
#ifndef CLDIAG_STACKS_H
#define CLDIAG_STACKS_H

#include "layer/base/call.h"
#include "layer/report/stack.h"

/* `frame` is the caller's stack pointer. It leaves errno alone. */
const struct stack *stack_capture(struct thread *thread, enum function function, const void *frame);
/* At the start of a call: later steps hold locks, and can't wait for the interpreter's. */
void capture_if_python_is_unlocked(struct call *call);
/* From addresses taken in a signal handler. */
const struct stack *stack_from_signal(void *const *frames, size_t count);

/* Waits for other threads to leave the unwinder, whose locks the child would find taken. */
void stacks_before_fork(void);

/* How many sites are left without the code below main, or below a thread's function. */
size_t stack_count_above_start_up(const struct stack *stack);

/* Never NULL; empty when memory ran out. */
static inline const struct stack *call_stack(struct call *call)
{
    if (!call->stack)
        call->stack = stack_capture(call->thread, call->function, call->frame);
    return call->stack;
}

static inline const char *stack_function(const struct stack *stack)
{
    return functions[stack ? stack->function : API_NONE].name;
}

bool address_is_in_plumbing(const void *address);

#endif
