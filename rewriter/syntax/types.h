/* What the rewriter needs to know of a type. */
#ifndef CLDIAG_REWRITER_TYPES_H
#define CLDIAG_REWRITER_TYPES_H

#include "rewriter/support.h"

#include <clang-c/Index.h>

enum type_kind {
    TYPE_OPAQUE, /* Events, atomics, pipes, functions */
    TYPE_VOID,
    TYPE_INTEGER,
    TYPE_FLOAT,
    TYPE_VECTOR,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_RECORD,
    TYPE_IMAGE,
    TYPE_SAMPLER,
};

struct type {
    enum type_kind kind;
    enum twin_space space;
    const struct type *element; /* Of a vector, a pointer or an array. */
    const char *name;           /* "float4", "image2d_t" */
    size_t size, alignment;     /* 0 if it is incomplete. */
    size_t count;               /* Lanes or elements. */
    uint64_t byte_mask;         /* Those of its first 64 bytes that are no padding. */
    bool is_signed, is_volatile, is_const;
    bool is_union, holds_pointer, holds_opaque, holds_const;
};

const struct type *type_of(CXType type);
/* What an array parameter really is. */
const struct type *type_decayed(const struct type *array, bool has_generic_pointers);
const struct type *innermost_element(const struct type *type);

static inline bool is_integer_or_its_vector(const struct type *type)
{
    return (type->kind == TYPE_VECTOR ? type->element : type)->kind == TYPE_INTEGER;
}

/* A variable can hold it, and assignment copies it. */
static inline bool is_plain_value(const struct type *type)
{
    return type->size && !type->holds_opaque && type->kind != TYPE_ARRAY;
}

static inline uint64_t bytes_mask(size_t first, size_t count)
{
    return first >= 64 ? 0 : (count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1) << first;
}

char *take_string(CXString string) __attribute__((returns_nonnull));

#endif
