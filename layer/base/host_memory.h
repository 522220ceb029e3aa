/* Reads regions of the program's memory without faulting. */
#ifndef CLDIAG_HOST_MEMORY_H
#define CLDIAG_HOST_MEMORY_H

#include "layer/base/region.h"

#include <stdint.h>

static inline void *host_address(size_t address)
{
    return (void *)address;
}

/* Hands the region's bytes to `visit` in pieces. False if some of it can't be read. Pieces of a
 * plain range are multiples of 8 bytes, except the last. Callers hold LOCK_ORDER. */
bool host_visit(const struct region *region, void (*visit)(void *, const void *, size_t),
                void *state);
bool host_hash(const struct region *region, uint64_t *hash);

#endif
