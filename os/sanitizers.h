/* The sanitizers, or Valgrind, that the program may run under. Without them these do nothing. */
#ifndef CLDIAG_OS_SANITIZERS_H
#define CLDIAG_OS_SANITIZERS_H

#include <stdbool.h>
#include <stddef.h>

/* It sees the layer's calls to the C library, but not its atomics. */
bool runs_under_thread_sanitizer(void);
void sanitizer_note_acquired(void *lock);
void sanitizer_note_released(void *lock);
/* What the block points to is no leak. */
void sanitizer_note_root(const void *start, size_t size);
/* The first byte of the range that AddressSanitizer forbids, or NULL. */
const void *sanitizer_first_poisoned(const void *start, size_t size);
/* Then a branch on bytes that the program never wrote is reported, unless os_copy_memory() read
 * them. */
bool runs_under_valgrind(void);

#endif
