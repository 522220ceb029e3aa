/* Walks the calling thread's stack, with libunwind or else with the compiler's runtime. */
#ifndef CLDIAG_UNWIND_H
#define CLDIAG_UNWIND_H

#include <stddef.h>
#include <stdint.h>

/* Return addresses, innermost first. */
size_t unwind(void **addresses, size_t most);
/* Slower: also gives the stack pointer that each frame will have when it is returned to. */
size_t unwind_with_pointers(void **addresses, uintptr_t *stack_pointers, size_t most);

#endif
