/* Finds memory objects by host address. */
#include "layer/base/intervals.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"
#include "os/sorted_set.h"

#include <stdlib.h>

_Atomic size_t memory_to_watch;

static void *allocations, *backed;
/* The CL_MEM_USE_HOST_PTR objects that have ever shared their memory with another. */
static struct interval *aliased;

struct alias {
    struct interval range;
    struct memory *memory;
};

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

static void add_alias(struct memory *memory)
{
    struct alias *alias = allocate(sizeof *alias);
    memory->is_untracked = true;
    memory->is_indexed = alias != NULL;
    if (!alias)
        return;
    size_t start = (size_t)memory->host;
    *alias = (struct alias){{start, add_sizes(start, memory->size), .owner = alias}, memory};
    intervals_add(&aliased, &alias->range);
    memory->alias = alias;
    memory_to_watch++;
}

static struct memory *find_aliased(const struct memory *key)
{
    size_t start = (size_t)key->host;
    const struct alias *alias =
        intervals_meeting(aliased, start, add_sizes(start, key->size), NULL, NULL);
    return alias ? alias->memory : NULL;
}

bool ranges_add_backed(struct memory *memory)
{
    lock_take(LOCK_RANGES);
    for (struct memory *other; (other = set_find(&backed, memory, compare));) {
        set_remove(&backed, other, compare);
        add_alias(other);
    }
    bool is_alone = !find_aliased(memory);
    if (!is_alone)
        add_alias(memory);
    else if (memory->size && !(memory->is_indexed = set_add(&backed, memory, compare)))
        note_out_of_memory();
    lock_drop(LOCK_RANGES);
    return is_alone;
}

struct memory *ranges_add(struct memory *memory)
{
    if (!memory->size)
        return NULL;
    lock_take(LOCK_RANGES);
    struct memory *found = set_add(&allocations, memory, compare);
    memory->is_indexed = found == memory;
    lock_drop(LOCK_RANGES);
    if (!found)
        note_out_of_memory();
    return found == memory ? NULL : found;
}

void ranges_remove(struct memory *memory)
{
    lock_take(LOCK_RANGES);
    if (memory->alias) {
        intervals_remove(&aliased, &memory->alias->range);
        free(memory->alias);
        memory->alias = NULL;
        memory_to_watch--;
    } else if (memory->is_indexed) {
        set_remove(tree_of(memory), memory, compare);
    }
    memory->is_indexed = false;
    lock_drop(LOCK_RANGES);
}

static struct memory *find(void *const *tree, const void *start, size_t size)
{
    struct memory key = {.host = (char *)start, .size = larger(size, 1)};
    lock_take(LOCK_RANGES);
    struct memory *found = set_find(tree, &key, compare);
    if (!found && tree == &backed)
        found = find_aliased(&key);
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
