/* What matters about a type: its layout, and what it points to. */
#ifndef CLDIAG_TYPES_H
#define CLDIAG_TYPES_H

#include "common/capture/elements.h"
#include "layer/source/tokens.h"

enum type_kind {
    TYPE_UNKNOWN,
    TYPE_VOID,
    TYPE_NUMBER, /* A scalar, a vector or an enum. */
    TYPE_RECORD,
    TYPE_POINTER,
    TYPE_IMAGE,
    TYPE_HANDLE, /* A sampler, an event, a queue or a pipe. */
};

struct type {
    uint32_t size; /* 0 if unknown. */
    uint32_t alignment;
    uint8_t kind; /* Of an array, that of its elements. */
    uint8_t rank; /* How many dimensions an array has. */
    /* Of a pointer, these describe its target. */
    uint8_t real_size; /* 4 for float and its vectors, 8 for double. */
    bool dense;        /* Known to have no padding. */
    bool is_constant;  /* In the constant address space. */
    bool plain_target; /* A pointer to a number or a struct, not to an array or a pointer. */
    struct vector_type number;
    const struct element *members;    /* Of a struct; see members.h. */
    const struct symbol *awaited_tag; /* A struct that was not yet defined. */
};

/* A typedef, or the tag of a struct, union or enum. */
struct named_type {
    struct type type;
    uint16_t region;
};

/* TYPE_UNKNOWN if `name` is none. */
struct type builtin_type(struct span name);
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
