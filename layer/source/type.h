/* What matters about a type: its layout, and what it points to. */
#ifndef CLDIAG_SOURCE_TYPE_H
#define CLDIAG_SOURCE_TYPE_H

#include "common/capture/elements.h"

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

#endif
