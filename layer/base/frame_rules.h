/* How to get from a frame to its caller's, in a form that takes a few instructions to apply. The
 * compiler's unwinder knows this too, but does not tell. */
#ifndef CLDIAG_FRAME_RULES_H
#define CLDIAG_FRAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

/* Elsewhere a call leaves its return address in a register. */
#if (defined(__x86_64__) && defined(__LP64__)) || defined(__i386__)
enum { HAS_FRAME_RULES = 1 };
#else
enum { HAS_FRAME_RULES = 0 };
#endif

/* The caller's stack pointer is `offset` above the stack pointer or the frame pointer, and the
 * return address lies just below it. Only a frame that uses the frame pointer can vary in size. */
struct frame_rule {
    int32_t offset;
    int16_t saved_frame_pointer; /* Its place, from the caller's stack pointer; 0 if unchanged. */
    bool uses_frame_pointer;
};

/* Of the frame that `return_address` returns to, from its module's .eh_frame. False if there is
 * none of this form: in a signal's trampoline, in some frames that realign the stack, and in code
 * without unwind tables. */
bool frame_rule_at(uintptr_t return_address, struct frame_rule *rule);

#endif
