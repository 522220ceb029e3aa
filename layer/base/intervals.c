/* A treap: ordered by start, and a heap by a hash of each entry's address. */
#include "layer/base/intervals.h"

#include "common/hash.h"
#include "layer/base/region.h"

static uint64_t priority(const struct interval *entry)
{
    return hash_word(hash_word(HASH_START, (uintptr_t)entry), (uintptr_t)entry);
}

static bool is_below(const struct interval *a, const struct interval *b)
{
    return a->start != b->start ? a->start < b->start : (uintptr_t)a < (uintptr_t)b;
}

static struct interval *refreshed(struct interval *entry)
{
    entry->furthest_end = larger(entry->end, larger(entry->below ? entry->below->furthest_end : 0,
                                                    entry->above ? entry->above->furthest_end : 0));
    return entry;
}

static void split(struct interval *set, const struct interval *at, struct interval **below,
                  struct interval **above)
{
    if (!set) {
        *below = *above = NULL;
    } else if (is_below(set, at)) {
        split(set->above, at, &set->above, above);
        *below = refreshed(set);
    } else {
        split(set->below, at, below, &set->below);
        *above = refreshed(set);
    }
}

static struct interval *join(struct interval *below, struct interval *above)
{
    if (!below || !above)
        return below ? below : above;
    if (priority(below) > priority(above)) {
        below->above = join(below->above, above);
        return refreshed(below);
    }
    above->below = join(below, above->below);
    return refreshed(above);
}

void intervals_add(struct interval **set, struct interval *entry)
{
    struct interval *top = *set;
    if (top && priority(top) > priority(entry)) {
        intervals_add(is_below(entry, top) ? &top->below : &top->above, entry);
        refreshed(top);
        return;
    }
    split(top, entry, &entry->below, &entry->above);
    *set = refreshed(entry);
}

void intervals_remove(struct interval **set, struct interval *entry)
{
    struct interval *top = *set;
    if (top == entry) {
        *set = join(entry->below, entry->above);
    } else if (top) {
        intervals_remove(is_below(entry, top) ? &top->below : &top->above, entry);
        refreshed(top);
    }
}

void *intervals_meeting(const struct interval *set, size_t start, size_t end, interval_test *test,
                        void *state)
{
    for (; set && set->furthest_end > start; set = set->above) {
        void *found = intervals_meeting(set->below, start, end, test, state);
        if (found || set->start >= end)
            return found;
        if (set->end > start && (!test || test(set->owner, state)))
            return set->owner;
    }
    return NULL;
}

void *intervals_at(const struct interval *set, size_t start, interval_test *test, void *state)
{
    for (; set; set = start < set->start ? set->below : set->above) {
        if (set->start != start)
            continue;
        void *found = !test || test(set->owner, state)
                          ? set->owner
                          : intervals_at(set->below, start, test, state);
        if (found)
            return found;
    }
    return NULL;
}
