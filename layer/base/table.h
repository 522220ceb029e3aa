/* A hash set that only grows. Its entries start with a struct table_entry; the user locks. */
#ifndef CLDIAG_TABLE_H
#define CLDIAG_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct table_entry {
    struct table_entry *next;
    uint64_t hash;
};

struct table {
    struct table_entry **buckets;
    size_t size;
    size_t count;
};

/* The first entry that may have this hash. Follow `next`, and compare. */
void *table_chain(const struct table *table, uint64_t hash);
bool table_add(struct table *table, struct table_entry *entry, uint64_t hash);
/* The entry after `previous`, or the first for NULL. */
void *table_next(const struct table *table, const struct table_entry *previous);

/* One lasting copy of each distinct string, so that it can outlive its object and be compared by
 * address. NULL for NULL, or when memory ran out. */
const char *intern(const char *string);

#endif
