#include "layer/base/table.h"

#include "common/hash.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

static size_t bucket_of(uint64_t hash, size_t size)
{
    return (size_t)(hash >> 32) & (size - 1);
}

void *table_chain(const struct table *table, uint64_t hash)
{
    return table->size ? table->buckets[bucket_of(hash, table->size)] : NULL;
}

static void link_entry(struct table_entry **buckets, size_t size, struct table_entry *entry)
{
    entry->next = buckets[bucket_of(entry->hash, size)];
    buckets[bucket_of(entry->hash, size)] = entry;
}

static void grow(struct table *table)
{
    size_t size = table->size ? 2 * table->size : 64;
    struct table_entry **buckets = calloc(size, sizeof(void *));
    if (!buckets)
        return;
    for (size_t i = 0; i < table->size; i++) {
        for (struct table_entry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(buckets, size, entry);
        }
    }
    free(table->buckets);
    table->buckets = buckets;
    table->size = size;
}

bool table_add(struct table *table, struct table_entry *entry, uint64_t hash)
{
    if (table->count >= table->size)
        grow(table);
    if (!table->size) {
        note_out_of_memory();
        return false;
    }
    entry->hash = hash;
    link_entry(table->buckets, table->size, entry);
    table->count++;
    return true;
}

void *table_next(const struct table *table, const struct table_entry *previous)
{
    if (previous && previous->next)
        return previous->next;
    for (size_t i = previous ? bucket_of(previous->hash, table->size) + 1 : 0; i < table->size; i++)
        if (table->buckets[i])
            return table->buckets[i];
    return NULL;
}

struct interned {
    struct table_entry entry;
    char string[];
};

const char *intern(const char *string)
{
    static struct table strings;
    if (!string)
        return NULL;
    uint64_t hash = hash_word(0, hash_string(HASH_START, string));
    lock_take(LOCK_STRINGS);
    struct interned *found = table_chain(&strings, hash);
    while (found && strcmp(found->string, string) != 0)
        found = (struct interned *)found->entry.next;
    size_t size = strlen(string) + 1;
    if (!found && (found = allocate(sizeof *found + size))) {
        memcpy(found->string, string, size);
        if (!table_add(&strings, &found->entry, hash)) {
            free(found);
            found = NULL;
        }
    }
    lock_drop(LOCK_STRINGS);
    return found ? found->string : NULL;
}
