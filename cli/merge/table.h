/* Numbers distinct keys from 0 in order of arrival, and keeps a value with each. */
#ifndef CLDIAG_CLI_TABLE_H
#define CLDIAG_CLI_TABLE_H

#include "text/text.h"

#define TABLE_NONE UINT32_MAX

/* Start from all zeros, with value_size set if there are values. */
struct table {
    size_t value_size;
    uint32_t count;
    uint32_t capacity;
    struct text keys;   /* Back to back, each with a terminator. */
    uint32_t *key_ends; /* In `keys`. */
    uint32_t *slots;    /* Twice the capacity; a key's number plus 1, or 0. */
    char *values;
};

/* A new key's value is all zeros. Adding moves the keys and values. `added` may be NULL. */
uint32_t table_add(struct table *table, const void *key, size_t length, bool *added);
uint32_t table_add_string(struct table *table, const char *key, bool *added);
/* TABLE_NONE if there is none. */
uint32_t table_find(const struct table *table, const void *key, size_t length);
const char *table_key(const struct table *table, uint32_t number);
void *table_value(const struct table *table, uint32_t number);
void table_free(struct table *table);

#endif
