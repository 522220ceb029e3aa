#include "layer/base/host_memory.h"

#include "common/hash.h"
#include "os/probes.h"

bool host_visit(const struct region *region, void (*visit)(void *, const void *, size_t),
                void *state)
{
    static uint64_t piece[8192]; /* Under LOCK_ORDER; too large for a small thread's stack. */
    struct os_copier copier = {0};
    bool readable = true;
    for (struct region row = {0}; readable && region_next_row(region, &row);) {
        for (size_t at = row.start, size; readable && at < row.end; at += size) {
            size = smaller(row.end - at, sizeof piece);
            readable = os_copier_copy(&copier, piece, at, size);
            if (readable)
                visit(state, piece, size);
        }
    }
    os_copier_close(&copier);
    return readable;
}

static void hash_piece(void *hash, const void *piece, size_t size)
{
    *(uint64_t *)hash = hash_block(*(uint64_t *)hash, piece, size);
}

bool host_hash(const struct region *region, uint64_t *hash)
{
    *hash = HASH_START;
    return host_visit(region, hash_piece, hash);
}
