#include "cli/merge/table.h"

#include "cli/console.h"
#include "common/hash.h"

#include <stdlib.h>

const char *table_key(const struct table *table, uint32_t number)
{
    return table->keys.data + (number ? table->key_ends[number - 1] : 0);
}

static size_t key_length(const struct table *table, uint32_t number)
{
    return table->key_ends[number] - (number ? table->key_ends[number - 1] : 0) - 1;
}

void *table_value(const struct table *table, uint32_t number)
{
    return table->values + (size_t)number * table->value_size;
}

/* The key's slot, or the empty one where it belongs. */
static uint32_t *find_slot(const struct table *table, const void *key, size_t length)
{
    size_t mask = 2 * (size_t)table->capacity - 1;
    for (size_t place = hash_word(0, hash_bytes(HASH_START, key, length)) >> 32;; place++) {
        uint32_t *slot = &table->slots[place & mask];
        if (!*slot || (key_length(table, *slot - 1) == length &&
                       !memcmp(table_key(table, *slot - 1), key, length)))
            return slot;
    }
}

static void grow(struct table *table)
{
    size_t capacity = table->capacity ? 2 * (size_t)table->capacity : 16;
    if (capacity > UINT32_MAX / 2)
        must_have(NULL);
    free(table->slots);
    table->capacity = (uint32_t)capacity;
    table->slots = must_have(calloc(2 * capacity, sizeof *table->slots));
    table->key_ends = must_have(realloc(table->key_ends, capacity * sizeof *table->key_ends));
    table->values = must_have(realloc(table->values, capacity * table->value_size + 1));
    for (uint32_t number = 0; number < table->count; number++)
        *find_slot(table, table_key(table, number), key_length(table, number)) = number + 1;
}

uint32_t table_add(struct table *table, const void *key, size_t length, bool *added)
{
    if (table->count == table->capacity)
        grow(table);
    uint32_t *slot = find_slot(table, key, length);
    if (added)
        *added = !*slot;
    if (!*slot) {
        text_add_bytes(&table->keys, key, length);
        text_add_char(&table->keys, '\0');
        if (table->keys.failed || table->keys.length > UINT32_MAX)
            must_have(NULL);
        table->key_ends[table->count] = (uint32_t)table->keys.length;
        memset(table_value(table, table->count), 0, table->value_size);
        *slot = ++table->count;
    }
    return *slot - 1;
}

uint32_t table_add_string(struct table *table, const char *key, bool *added)
{
    return table_add(table, key, strlen(key), added);
}

uint32_t table_find(const struct table *table, const void *key, size_t length)
{
    return table->count ? *find_slot(table, key, length) - 1 : TABLE_NONE;
}

void table_free(struct table *table)
{
    text_free(&table->keys);
    free(table->key_ends);
    free(table->slots);
    free(table->values);
    *table = (struct table){.value_size = table->value_size};
}
