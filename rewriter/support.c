#include "rewriter/support.h"

#include "os/sorted_set.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static void *required(void *memory)
{
    if (!memory) {
        fputs("cldiag-rewrite: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *make(size_t size)
{
    return required(calloc(1, size ? size : 1));
}

char *copy_of(const char *bytes, size_t length)
{
    return memcpy(make(length + 1), bytes, length);
}

char *finished(struct text *text)
{
    return required(text_take(text));
}

char *formatted(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return finished(&text);
}

/* The capacity is the next power of two, so it needs no field. */
void *list_grown(void *items, size_t count, size_t size)
{
    return count & (count - 1) ? items : required(realloc(items, (count ? 2 * count : 1) * size));
}

struct map_entry {
    const char *key;
    void *value;
};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const struct map_entry *)a)->key, ((const struct map_entry *)b)->key);
}

void **map_slot(string_map *map, const char *key)
{
    struct map_entry *found = set_find(map, &(struct map_entry){key, NULL}, compare_entries);
    if (!found) {
        struct map_entry *entry = make(sizeof *entry);
        entry->key = copy_of(key, strlen(key));
        found = required(set_add(map, entry, compare_entries));
    }
    return &found->value;
}

void *map_find(string_map map, const char *key)
{
    struct map_entry *found = set_find(&map, &(struct map_entry){key, NULL}, compare_entries);
    return found ? found->value : NULL;
}

bool is_one_of(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static bool continues_word(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

size_t identifier_length(const char *at)
{
    size_t length = 0;
    while (!isdigit((unsigned char)*at) && continues_word(at[length]))
        length++;
    return length;
}

const char *after_token(const char *at)
{
    if (continues_word(*at)) {
        bool is_number = isdigit((unsigned char)*at);
        while (continues_word(*at) || (is_number && *at == '.'))
            at++;
        return at;
    }
    if (starts_with(at, "//"))
        return at + strcspn(at, "\n");
    if (starts_with(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return at + (*at != '\0');
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    /* Skipped text may hold a lone apostrophe. */
    return *end == *at ? end + 1 : at + 1;
}

const char *after_parentheses(const char *at)
{
    at += strcspn(at, "(");
    for (int depth = 0; *at;) {
        depth += (*at == '(') - (*at == ')');
        at = after_token(at);
        if (!depth)
            break;
    }
    return at;
}
