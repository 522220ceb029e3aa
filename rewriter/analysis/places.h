/* Expressions that name memory, and what is done with them. */
#ifndef CLDIAG_REWRITER_PLACES_H
#define CLDIAG_REWRITER_PLACES_H

#include "rewriter/syntax/tree.h"

/* A variable or a pointer, followed by subscripts, members and lanes. */
struct place {
    struct variable *variable; /* One of these two is its root. */
    struct node *pointer;
    struct node *whole; /* The place without its choice of lanes; NULL for pointer->lanes. */
    enum twin_space space;
    size_t bytes;     /* Of the whole, up to the last lane that is chosen. */
    uint64_t mask;    /* Which of them it touches. */
    size_t alignment; /* What the compiler takes for granted. */
    size_t grain;     /* A power of two that divides its offset and size. */
    bool has_lanes, has_unknown_lanes;
};

bool find_place(const struct node *node, struct place *place);

enum usage {
    USAGE_NONE, /* It is no place, or part of a larger one. */
    USAGE_READ,
    USAGE_WRITE,
    USAGE_UPDATE,
    USAGE_ADDRESS, /* With &, or as an array. */
};
enum usage usage_of(const struct node *node);

/* The two operands of a subscript, which may stand either way round. */
struct node *subscript_base(const struct node *subscript);
struct node *subscript_index(const struct node *subscript);

/* The variable, if the expression is no more than its name. */
static inline struct variable *plain_variable(const struct node *node)
{
    return unwrapped(node)->kind == NODE_VARIABLE ? unwrapped(node)->variable : NULL;
}

/* Private, and changed only by assignments that name it. */
static inline bool is_followed(const struct variable *variable)
{
    return variable && variable->function && variable->type->space == SPACE_PRIVATE &&
           !variable->escapes;
}

/* Fills in each variable's sources and changes, and whether it escapes. */
void find_flows(void);

#endif
