/* The program's types, reduced to where they hold numbers and pointers. They last for good. */
#ifndef CLDIAG_OS_LAYOUTS_H
#define CLDIAG_OS_LAYOUTS_H

#include <stdbool.h>
#include <stddef.h>

enum layout_kind {
    LAYOUT_OTHER, /* A union of different things, a half, or anything not understood. */
    LAYOUT_BYTES, /* char and void, which may stand for anything. */
    LAYOUT_NUMBER,
    LAYOUT_POINTER, /* Or a reference. */
    LAYOUT_ARRAY,
    LAYOUT_RECORD,
};

struct member {
    const char *name; /* NULL for a base class. */
    size_t offset;
    const struct layout *layout;
};

struct layout {
    enum layout_kind kind;
    size_t size; /* 0 if unknown. */
    bool is_real, is_unsigned, is_reference;
    bool has_pointers;
    const char *name;             /* Of a number. */
    const struct layout *inner;   /* The element, or the target. */
    const struct layout *uniform; /* The one kind of number that it consists of, or NULL. */
    const struct member *members;
    size_t member_count;
};

/* Signedness aside. Takes NULL. */
static inline bool is_same_number(const struct layout *a, const struct layout *b)
{
    return a && b && a->size == b->size && a->is_real == b->is_real;
}

#endif
