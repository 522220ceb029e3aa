/* The types that a source names, and types made from others. */
#ifndef CLDIAG_TYPES_H
#define CLDIAG_TYPES_H

#include "layer/source/builtin_types.h"
#include "layer/source/tokens.h"

/* A typedef, or the tag of a struct, union or enum. */
struct named_type {
    struct type type;
    uint16_t region;
};

/* The built-in type or typedef that a word names. */
struct type type_named(const struct workspace *work, const struct token *word);
struct type type_tagged(const struct workspace *work, const struct symbol *tag, uint16_t region);
void type_define(struct workspace *work, struct named_type **name, struct type type,
                 uint16_t region);

/* Keeps only the kind. */
struct type type_blurred(struct type type);
struct type type_pointer_to(struct type target);
/* A `count` of 0 is unknown. */
struct type type_array_of(struct type element, int64_t count);

#endif
