/* How to get from a frame to its caller's, in a form that takes a few instructions to apply. The
 * compiler's unwinder knows this too, but does not tell. */
#ifndef CLDIAG_OS_FRAME_RULES_H
#define CLDIAG_OS_FRAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

/* On AArch64 a call leaves its return address in a register, and the callee chooses its place. */
#if (defined(__x86_64__) && defined(__LP64__)) || defined(__i386__)
enum { HAS_FRAME_RULES = 1, CALL_PUSHES_ADDRESS = 1 };
#elif defined(__aarch64__) && defined(__LP64__) && defined(__AARCH64EL__)
enum { HAS_FRAME_RULES = 1, CALL_PUSHES_ADDRESS = 0 };
#else
enum { HAS_FRAME_RULES = 0, CALL_PUSHES_ADDRESS = 0 };
#endif

/* The caller's stack pointer is `offset` above the stack pointer or the frame pointer, and places
 * count from there. Only a frame that uses the frame pointer can vary in size. */
struct frame_rule {
    int32_t offset;
    int32_t saved_return_address;
    int32_t saved_frame_pointer; /* 0 if unchanged. */
    bool uses_frame_pointer;
};

/* Takes off the signature that pointer authentication gives a saved return address. */
static inline uintptr_t plain_return_address(uintptr_t saved)
{
#ifdef __aarch64__
    register uintptr_t link __asm__("x30") = saved;
    __asm__("hint 7" : "+r"(link)); /* XPACLRI, which does nothing where there are no signatures. */
    return link;
#else
    return saved;
#endif
}

/* Of the frame that `return_address` returns to, from its module's .eh_frame. False if there is
 * none of this form: in a signal's trampoline, in some frames that realign the stack, and in code
 * without unwind tables. */
bool frame_rule_at(uintptr_t return_address, struct frame_rule *rule);

#endif
