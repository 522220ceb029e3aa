/* Reads the two halves of a C declaration, and lays out the structs and enums defined in it. */
#ifndef CLDIAG_DECLARATIONS_H
#define CLDIAG_DECLARATIONS_H

#include "layer/source/syntax.h"
#include "layer/source/types.h"

struct attributes {
    uint32_t alignment; /* 0 if none is asked for. */
    bool packed;
    bool strange; /* One may change the type in a way that is not understood. */
};

struct specifiers {
    struct type type;
    struct attributes attributes;
    bool is_typedef;
    bool is_anonymous_record;
};

struct declarator {
    struct symbol *name; /* NULL if it has none, or an opaque one. */
    struct type type;
    struct attributes attributes;
    bool is_function;
};

/* Both advance `*at`, and never past the end of the group that it is in. */
struct specifiers read_specifiers(struct syntax *syntax, size_t *at);
struct declarator read_declarator(struct syntax *syntax, size_t *at,
                                  const struct specifiers *specifiers);
/* The type that a typedef with this declarator stands for. */
struct type typedef_type(const struct declarator *declarator);

#endif
