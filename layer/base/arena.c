#include "layer/base/arena.h"

#include "layer/base/lock.h"
#include "layer/base/opencl.h"
#include "layer/base/unchecked.h"
#include "os/pages.h"
#include "os/sanitizers.h"

#include <errno.h>

enum { BLOCK_BYTES = 256 << 10, ALIGNMENT = sizeof(uint64_t) };

/* Not from calloc, which may clear it byte by byte, and empties the driver's free lists. */
RARE static char *map_block(void)
{
    int saved_errno = errno;
    char *block = os_map_pages(BLOCK_BYTES);
    errno = saved_errno;
    if (!block) {
        note_out_of_memory();
        return NULL;
    }
    /* Or a program's LeakSanitizer would blame it for what shadows point to. */
    sanitizer_note_root(block, BLOCK_BYTES);
    return block;
}

void *allocate_for_good(size_t size)
{
    static char *block;
    static size_t used = BLOCK_BYTES;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    lock_take(LOCK_ARENA);
    char *fresh =
        UNLIKELY(used + size > BLOCK_BYTES) && size <= BLOCK_BYTES / 2 ? map_block() : NULL;
    if (fresh) {
        block = fresh;
        used = 0;
    }
    void *piece = used + size <= BLOCK_BYTES ? block + used : NULL;
    used += piece ? size : 0;
    lock_drop(LOCK_ARENA);
    return piece;
}
