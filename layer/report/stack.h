/* A stack of the program's, as stacks.h keeps it. */
#ifndef CLDIAG_REPORT_STACK_H
#define CLDIAG_REPORT_STACK_H

#include "common/finding.h"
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

#endif
