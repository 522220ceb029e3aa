#include "layer/base/arena.h"

#include "layer/base/lock.h"
#include "layer/base/opencl.h"
#include "layer/base/unchecked.h"

enum { BLOCK_BYTES = 256 << 10, ALIGNMENT = sizeof(uint64_t) };

void *allocate_for_good(size_t size)
{
    static char *block;
    static size_t used = BLOCK_BYTES;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    lock_take(LOCK_ARENA);
    char *fresh = UNLIKELY(used + size > BLOCK_BYTES) && size <= BLOCK_BYTES / 2
                      ? allocate(BLOCK_BYTES)
                      : NULL;
    if (fresh) {
        /* The chain is for leak checkers. */
        memcpy(fresh, &block, sizeof block);
        block = fresh;
        used = ALIGNMENT;
    }
    void *piece = used + size <= BLOCK_BYTES ? block + used : NULL;
    used += piece ? size : 0;
    lock_drop(LOCK_ARENA);
    return piece;
}
