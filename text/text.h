/* A growing string. Running out of memory cuts it short and sets `failed`; nothing else happens. */
#ifndef CLDIAG_TEXT_H
#define CLDIAG_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof(*(array)))

/* All zeros is the empty text. */
struct text {
    char *data;
    size_t length;
    size_t capacity;
    bool borrowed; /* `data` is the caller's array, until the text outgrows it. */
    bool failed;
};

#define TEXT_IN(array) ((struct text){.data = (array), .capacity = sizeof(array), .borrowed = true})

bool text_reserve(struct text *text, size_t more);
void text_free(struct text *text);
/* Never NULL. */
const char *text_string(const struct text *text);
/* Hands over a malloc'd string, or NULL if memory ran out, and leaves the text empty. */
char *text_take(struct text *text);

static inline void text_add_bytes(struct text *text, const char *bytes, size_t length)
{
    if (length < text->capacity - text->length || text_reserve(text, length)) {
        memcpy(text->data + text->length, bytes, length);
        text->length += length;
    }
}

static inline void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(struct text *text, char c)
{
    text_add_bytes(text, &c, 1);
}

void text_add_unsigned(struct text *text, uint64_t number);
void text_add_signed(struct text *text, int64_t number);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vformat(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* Starts a list's next item: adds `separator` unless the text is empty. */
void text_separate(struct text *text, const char *separator);

/* The bytes of the valid UTF-8 sequence at `string`, or 0. */
size_t utf8_sequence_length(const char *string);
/* With its quotes. Bad UTF-8 becomes U+FFFD. */
void text_add_json(struct text *text, const char *string);
/* Safe on one line of a terminal: control characters and bad UTF-8 become \xNN. */
void text_add_printable(struct text *text, const char *string);

/* "s" unless `count` is 1. */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
