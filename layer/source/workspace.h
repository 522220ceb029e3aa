/* The memory and the work budget of one reading. Once either runs out, `failed` is set, every
 * stage winds down, and the result is thrown away. */
#ifndef CLDIAG_WORKSPACE_H
#define CLDIAG_WORKSPACE_H

#include "common/span.h"

#include <stdint.h>

/* docs/limits.md explains these. */
enum {
    MAX_SOURCE_BYTES = 16 << 20,
    MAX_TOKENS = 2 << 20,
    BASE_STEPS = 1 << 20,
    STEPS_PER_BYTE = 2,
    STEPS_PER_TOKEN = 4,
    MAX_WORD_BYTES = 1024,
    MAX_INCLUDE_DEPTH = 64,
    MAX_CONDITION_DEPTH = 256,
    MAX_BRACKET_DEPTH = 256,
    MAX_MACRO_DEPTH = 48,
    MAX_EXPRESSION_DEPTH = 64,
    MAX_RECORD_DEPTH = 16,
    MAX_PARAMETERS = 1024,
    MAX_REGIONS = UINT16_MAX,
};

/* All zeros is the empty arena. */
struct arena {
    struct arena_block *blocks;
    size_t used;
};

struct workspace {
    struct arena arena;
    size_t steps; /* Left to spend. */
    bool failed;
    uint64_t files_digest;   /* Of all that was included from the disk. */
    struct symbol **symbols; /* A hash table. */
    size_t symbol_count;
    size_t symbol_capacity;
    /* A region is a branch of an #if that can't be decided; 0 is the text outside any. They are
     * numbered as they open, and this holds the last one inside each. */
    uint16_t *region_ends;
    size_t region_count;
    size_t region_capacity;
};

/* Zeroed, or NULL. */
void *arena_allocate(struct arena *arena, size_t size);
char *arena_copy(struct arena *arena, struct span text);
void arena_free(struct arena *arena);

void *work_allocate(struct workspace *work, size_t size);
char *work_copy(struct workspace *work, struct span text);
/* Makes room for one more item in a malloc'd array. Returns the array, or NULL and leaves it. */
void *work_extend(struct workspace *work, void *items, size_t count, size_t *capacity, size_t size);
void work_free(struct workspace *work);

static inline bool work_spend(struct workspace *work, size_t steps)
{
    if (steps > work->steps)
        work->failed = true;
    else
        work->steps -= steps;
    return !work->failed;
}

uint16_t region_open(struct workspace *work);
void region_close(struct workspace *work, uint16_t region);

/* Whether `outer` is compiled whenever `inner` is. */
static inline bool region_contains(const struct workspace *work, uint16_t outer, uint16_t inner)
{
    return !outer || (outer <= inner && inner <= work->region_ends[outer - 1]);
}

#endif
