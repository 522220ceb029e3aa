/* Stacks of the program's calls. Each distinct one is kept once, for good, so its address names it.
 */
#ifndef CLDIAG_STACKS_H
#define CLDIAG_STACKS_H

#include "common/finding.h"
#include "layer/base/call.h"
#include "layer/base/table.h"
#include "os/frame_rules.h"

struct return_site {
    uintptr_t address;
    ptrdiff_t slot; /* Where the address is stored, from the caller's stack pointer. */
    struct frame_rule rule;
    struct module *module;
};

struct stack {
    struct table_entry entry;
    enum function function; /* The OpenCL function that was called. */
    /* Sites before `telling_end`, at least one, must be in place; it is NULL if that can't be
     * checked. Those before `fixed_end` have a `slot`; later ones lie beyond a frame that may vary
     * in size. */
    const struct return_site *telling_end, *fixed_end;
    struct frames frames, native_frames; /* report/symbols.c; made on demand. */
    /* Both NULL, or the thread's Python frames and the same stack without them. */
    const struct python_stack *python;
    const struct stack *native;
    size_t count;
    struct return_site sites[];
};

/* `frame` is the caller's stack pointer. It leaves errno alone. */
const struct stack *stack_capture(struct thread *thread, enum function function, const void *frame);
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
