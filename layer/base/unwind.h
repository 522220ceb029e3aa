/* Walks the calling thread's stack, with the compiler's runtime. Not with libunwind: it keeps a
 * pipe for probing addresses, and uses those descriptors even after the program has closed them and
 * got their numbers for its own files. */
#ifndef CLDIAG_UNWIND_H
#define CLDIAG_UNWIND_H

#include <stddef.h>
#include <stdint.h>

/* Return addresses, innermost first. `stack_pointers`, which may be NULL, gets the stack pointer
 * that each frame will have when it is returned to. */
size_t unwind(void **addresses, uintptr_t *stack_pointers, size_t most);

#endif
