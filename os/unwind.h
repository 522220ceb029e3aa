/* Walks the calling thread's stack, with the compiler's runtime. Not with libunwind: it keeps a
 * pipe for probing addresses, and uses those descriptors even after the program has closed them and
 * got their numbers for its own files. */
#ifndef CLDIAG_OS_UNWIND_H
#define CLDIAG_OS_UNWIND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Return addresses, innermost first. `stack_pointers`, which may be NULL, gets the stack pointer
 * that each frame will have when it is returned to. */
size_t unwind(void **addresses, uintptr_t *stack_pointers, size_t most);

/* In DWARF's numbering: the stack pointer, and a bit for each register that a call preserves. */
#if defined(__x86_64__)
enum { FRAME_REGISTERS = 16, STACK_REGISTER = 7, PRESERVED_REGISTERS = 0xf048 };
#elif defined(__i386__)
enum { FRAME_REGISTERS = 8, STACK_REGISTER = 4, PRESERVED_REGISTERS = 0xe8 };
#elif defined(__aarch64__)
enum { FRAME_REGISTERS = 30, STACK_REGISTER = 31, PRESERVED_REGISTERS = 0x3ff80000 };
#else
enum { FRAME_REGISTERS = 1, STACK_REGISTER = -1, PRESERVED_REGISTERS = 0 };
#endif

/* A frame as it will be when it is returned to. */
struct frame_registers {
    uintptr_t return_address;
    uintptr_t stack_pointer, callers_stack_pointer;
    uintptr_t preserved[FRAME_REGISTERS];
};

/* The frames from the one whose stack pointer is `first` outwards. */
size_t unwind_registers(const void *first, struct frame_registers *frames, size_t most);
/* False for a register whose value is lost. */
bool frame_register(const struct frame_registers *frame, int number, uintptr_t *value);

#endif
