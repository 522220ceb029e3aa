#include "layer/base/arena.h"

#include "layer/base/lock.h"
#include "layer/base/opencl.h"
#include "layer/base/unchecked.h"

#include <errno.h>
#include <sys/mman.h>

enum { BLOCK_BYTES = 256 << 10, ALIGNMENT = sizeof(uint64_t) };

extern void __lsan_register_root_region(const void *start, size_t size)
    __attribute__((weak, visibility("default")));

/* Not from calloc, which may clear it byte by byte, and empties the driver's free lists. */
RARE static char *map_block(void)
{
    int saved_errno = errno;
    char *block =
        mmap(NULL, BLOCK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    errno = saved_errno;
    if (block == MAP_FAILED) {
        note_out_of_memory();
        return NULL;
    }
    /* Or a program's LeakSanitizer would blame it for what shadows point to. */
    if (__lsan_register_root_region)
        __lsan_register_root_region(block, BLOCK_BYTES);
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
