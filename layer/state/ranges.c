/* Finds memory objects by host address. */
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"

#include <search.h>

static void *allocations, *backed;

/* The ranges in one tree never overlap, so ranges that do count as equal. */
static int compare(const void *first, const void *second)
{
    const struct memory *a = first, *b = second;
    if (add_sizes((size_t)a->host, a->size) <= (size_t)b->host)
        return -1;
    return add_sizes((size_t)b->host, b->size) <= (size_t)a->host;
}

static void **tree_of(const struct memory *memory)
{
    return memory_is_allocation(memory) ? &allocations : &backed;
}

struct memory *ranges_add(struct memory *memory)
{
    if (!memory->size)
        return NULL;
    lock_take(LOCK_RANGES);
    struct memory **node = tsearch(memory, tree_of(memory), compare);
    struct memory *found = node ? *node : NULL;
    memory->is_indexed = found == memory;
    lock_drop(LOCK_RANGES);
    if (!node)
        note_out_of_memory();
    return found == memory ? NULL : found;
}

void ranges_remove(struct memory *memory)
{
    lock_take(LOCK_RANGES);
    if (memory->is_indexed)
        tdelete(memory, tree_of(memory), compare);
    memory->is_indexed = false;
    lock_drop(LOCK_RANGES);
}

static struct memory *find(void *const *tree, const void *start, size_t size)
{
    struct memory key = {.host = (char *)start, .size = larger(size, 1)};
    lock_take(LOCK_RANGES);
    struct memory **node = tfind(&key, tree, compare);
    struct memory *found = node ? *node : NULL;
    lock_drop(LOCK_RANGES);
    return found;
}

struct memory *ranges_find_allocation(const void *start, size_t size)
{
    return find(&allocations, start, size);
}

struct memory *ranges_find_backed(const void *start, size_t size)
{
    return find(&backed, start, size);
}
