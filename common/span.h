/* A piece of a longer string, and character classes that ignore the program's locale. */
#ifndef CLDIAG_SPAN_H
#define CLDIAG_SPAN_H

#include "os/strings.h"

#include <stdbool.h>
#include <string.h>

struct span {
    const char *start;
    size_t length;
};

static inline struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

static inline struct span span_between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span)
{
    return span.start + span.length;
}

static inline bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && (!a.length || !memcmp(a.start, b.start, a.length));
}

static inline bool span_is(struct span span, const char *string)
{
    return span_equals(span, span_of(string));
}

static inline bool span_starts(struct span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return span.length >= length && !memcmp(span.start, prefix, length);
}

static inline bool span_ends(struct span span, const char *suffix)
{
    size_t length = strlen(suffix);
    return span.length >= length && !memcmp(span_end(span) - length, suffix, length);
}

static inline const char *span_find(struct span span, const char *string)
{
    return find_bytes(span.start, span.length, string, strlen(string));
}

static inline void span_skip(struct span *span, size_t count)
{
    span->start += count;
    span->length -= count;
}

/* Drops `prefix` if the span starts with it. */
static inline bool span_take(struct span *span, const char *prefix)
{
    bool found = span_starts(*span, prefix);
    if (found)
        span_skip(span, strlen(prefix));
    return found;
}

static inline bool is_decimal_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

static inline bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline struct span span_trim(struct span span)
{
    while (span.length && is_space(*span.start))
        span_skip(&span, 1);
    while (span.length && is_space(span_end(span)[-1]))
        span.length--;
    return span;
}

/* Drops a leading decimal number of up to nine digits. */
static inline bool span_take_number(struct span *span, unsigned *number)
{
    size_t length = 0;
    *number = 0;
    for (; length < span->length && length < 9 && is_decimal_digit(span->start[length]); length++)
        *number = *number * 10 + (unsigned)(span->start[length] - '0');
    span_skip(span, length);
    return length > 0;
}

/* The line at `*rest` without its ending, which may be LF, CR LF or CR. */
static inline struct span take_line(const char **rest)
{
    struct span line = {*rest, strcspn(*rest, "\r\n")};
    const char *end = span_end(line);
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    return line;
}

#endif
