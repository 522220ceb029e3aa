#include "layer/source/workspace.h"

#include <stdlib.h>

enum { FIRST_BLOCK_BYTES = 2 << 10, LARGEST_BLOCK_BYTES = 64 << 10 };

struct arena_block {
    struct arena_block *previous;
    size_t size;
    uint64_t bytes[];
};

void *arena_allocate(struct arena *arena, size_t size)
{
    size = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    struct arena_block *block = arena->blocks;
    if (!block || size > block->size - arena->used) {
        size_t room = block ? 2 * block->size : FIRST_BLOCK_BYTES;
        room = room > LARGEST_BLOCK_BYTES ? LARGEST_BLOCK_BYTES : room;
        room = room < size ? size : room;
        block = calloc(1, sizeof *block + room);
        if (!block)
            return NULL;
        block->previous = arena->blocks;
        block->size = room;
        *arena = (struct arena){block, 0};
    }
    arena->used += size;
    return (char *)block->bytes + arena->used - size;
}

char *arena_copy(struct arena *arena, struct span text)
{
    char *copy = arena_allocate(arena, text.length + 1);
    return copy ? memcpy(copy, text.start, text.length) : NULL;
}

void arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *block = arena->blocks;
        arena->blocks = block->previous;
        free(block);
    }
}

void *work_allocate(struct workspace *work, size_t size)
{
    void *memory = arena_allocate(&work->arena, size);
    work->failed |= !memory;
    return memory;
}

char *work_copy(struct workspace *work, struct span text)
{
    char *copy = arena_copy(&work->arena, text);
    work->failed |= !copy;
    return copy;
}

void *work_extend(struct workspace *work, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    size_t larger = count ? 2 * count : 64;
    void *moved = count < MAX_TOKENS ? realloc(items, larger * size) : NULL;
    if (moved)
        *capacity = larger;
    else
        work->failed = true;
    return moved;
}

void work_free(struct workspace *work)
{
    arena_free(&work->arena);
    free(work->symbols);
    free(work->region_ends);
}

uint16_t region_open(struct workspace *work)
{
    uint16_t *ends = work_extend(work, work->region_ends, work->region_count,
                                 &work->region_capacity, sizeof *ends);
    if (ends)
        work->region_ends = ends;
    if (!ends || work->region_count == MAX_REGIONS) {
        work->failed = true;
        return 0;
    }
    ends[work->region_count++] = MAX_REGIONS;
    return (uint16_t)work->region_count;
}

void region_close(struct workspace *work, uint16_t region)
{
    if (region)
        work->region_ends[region - 1] = (uint16_t)work->region_count;
}
