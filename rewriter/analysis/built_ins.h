/* What the standard's functions do to memory and to order. */
#ifndef CLDIAG_REWRITER_BUILT_INS_H
#define CLDIAG_REWRITER_BUILT_INS_H

#include "rewriter/syntax/tree.h"

enum built_in_kind {
    BUILT_IN_NONE,   /* No call, or one to a function of the program. */
    BUILT_IN_OTHER,  /* It computes with its arguments, and may do anything with a pointer. */
    BUILT_IN_INERT,  /* It neither computes with them nor follows a pointer. */
    BUILT_IN_RETYPE, /* to_global and its kin */
    BUILT_IN_LOAD,
    BUILT_IN_STORE,
    BUILT_IN_ATOMIC,
    BUILT_IN_SECOND_RESULT, /* sincos and its kin */
    BUILT_IN_ASYNC_COPY,
    BUILT_IN_READ_IMAGE,
    BUILT_IN_WRITE_IMAGE,
    BUILT_IN_FENCE,
    BUILT_IN_BARRIER,
    BUILT_IN_GROUP_FUNCTION, /* All of a group must call it, and it may order them. */
    BUILT_IN_SUB_GROUP_FUNCTION,
};

struct built_in {
    enum built_in_kind kind;
    struct node *pointer, *offset; /* Arguments. */
    size_t stride;                 /* What one step of `offset` moves, in elements. */
    size_t bytes, alignment;
    bool converts; /* The memory does not hold the value's own bytes. */

    /* Atomics */
    bool reads, writes;
    bool adds;
    bool acquires, acquires_with_fence;
};

struct built_in built_in_of(const struct node *call);
/* convert_T, and as_T with as many lanes as its argument: casts by another name. */
bool converts_lane_by_lane(const struct node *call);

static inline bool needs_whole_group(const struct node *call)
{
    enum built_in_kind kind = built_in_of(call).kind;
    return kind == BUILT_IN_BARRIER || kind == BUILT_IN_GROUP_FUNCTION;
}

/* Whether anything is done with an expression's value. */
bool is_value_used(const struct node *node);

#endif
