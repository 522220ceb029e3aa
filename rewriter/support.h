/* The rewriter runs once and exits, so it frees nothing, and any failure ends it. */
#ifndef CLDIAG_REWRITER_SUPPORT_H
#define CLDIAG_REWRITER_SUPPORT_H

#include "common/twin/protocol.h"

/* Zeroed. */
void *make(size_t size) __attribute__((returns_nonnull));
char *copy_of(const char *bytes, size_t length) __attribute__((returns_nonnull));
char *formatted(const char *format, ...) PRINTF_LIKE(1) __attribute__((returns_nonnull));
char *finished(struct text *text) __attribute__((returns_nonnull));

/* A growing array. All zeros is the empty one. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
    }
void *list_grown(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
#define LIST_ADD(list, ...)                                                                        \
    ((list).items = list_grown((list).items, (list).count, sizeof *(list).items),                  \
     (list).items[(list).count] = (__VA_ARGS__), (list).count++)
#define EACH(item, list)                                                                           \
    for (__typeof__(*(list).items) *item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)

/* From strings to pointers. NULL is the empty map. */
typedef void *string_map;
/* The place of the key's value, which starts as NULL. */
void **map_slot(string_map *map, const char *key) __attribute__((returns_nonnull));
void *map_find(string_map map, const char *key);

static inline bool starts_with(const char *string, const char *prefix)
{
    return !strncmp(string, prefix, strlen(prefix));
}

/* Whether `word` is among `words`, which are separated by blanks. */
bool is_one_of(const char *word, const char *words);
/* 0 unless an identifier starts there. */
size_t identifier_length(const char *at);
/* Past one identifier, number, literal, comment or other character. */
const char *after_token(const char *at);
/* Past the next ( and its ). */
const char *after_parentheses(const char *at);

#endif
