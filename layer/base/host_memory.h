/* Questions about the program's memory that must not fault. */
#ifndef CLDIAG_HOST_MEMORY_H
#define CLDIAG_HOST_MEMORY_H

#include "layer/base/region.h"

#include <stdint.h>

static inline void *host_address(size_t address)
{
    return (void *)address;
}

size_t host_page_size(void);
bool host_is_mapped(const void *start, size_t size);
/* Whether all of the range has these permissions, as in "rw-". False if the system won't say. */
bool host_has_permissions(size_t start, size_t end, const char *permissions);
/* The first byte of the range that AddressSanitizer forbids. NULL if none, or without it. */
const void *host_first_poisoned(const void *start, size_t size);
/* Hands the region's bytes to `visit` in pieces. False if some of it can't be read. Pieces of a
 * plain range are multiples of 8 bytes, except the last. Callers hold LOCK_ORDER. */
bool host_visit(const struct region *region, void (*visit)(void *, const void *, size_t),
                void *state);
/* Then a branch on bytes that the program never wrote is reported, unless host_copy() read them. */
bool host_is_under_valgrind(void);
/* False if some of it can't be read. */
bool host_copy(void *to, size_t from, size_t size);
bool host_is_readable(size_t address);
bool host_hash(const struct region *region, uint64_t *hash);

#endif
