/* The code that a kernel can reach, as trees over the expanded text. Implicit conversions and
 * operands that are never evaluated are left out. The analyses keep their results here too. */
#ifndef CLDIAG_REWRITER_TREE_H
#define CLDIAG_REWRITER_TREE_H

#include "rewriter/input/expansion.h"
#include "rewriter/syntax/types.h"

enum node_kind {
    NODE_OTHER,    /* Its text matters only around its children. */
    NODE_CONSTANT, /* An integer whose value is known. */
    NODE_SAMPLER,  /* Likewise. */
    NODE_VARIABLE,
    NODE_PARENTHESES,
    NODE_SUBSCRIPT,
    NODE_MEMBER, /* `operation` is "." or "->", as for the next. */
    NODE_SWIZZLE,
    NODE_DEREFERENCE,
    NODE_ADDRESS,
    NODE_UNARY,
    NODE_STEP, /* ++, -- */
    NODE_BINARY,
    NODE_ASSIGNMENT,
    NODE_UPDATE, /* += and its kin; `operation` lacks the "=". */
    NODE_CHOICE, /* ?: */
    NODE_CAST,
    NODE_LIST, /* Of initialisers. */
    NODE_CALL, /* Its children are the arguments. */

    NODE_DECLARATION, /* Of one variable. Its child, if any, is the initialiser. */
    NODE_DECLARATIONS,
    NODE_BLOCK,
    NODE_IF,
    NODE_LOOP,
    NODE_SWITCH,
    NODE_LABEL,
    NODE_LOOP_HINT,
    NODE_RETURN,
    NODE_BREAK,
    NODE_CONTINUE,
};

/* The objects that a pointer may have come from: a bit for each of the first shared ones. */
typedef uint64_t origin_set;
#define ORIGIN_PRIVATE (UINT64_C(1) << 60)
#define ORIGIN_MISALIGNED (UINT64_C(1) << 61)
#define ORIGIN_NULL (UINT64_C(1) << 62)
#define ORIGIN_LOST (UINT64_C(1) << 63) /* It has been an integer, or in memory. */

struct node {
    enum node_kind kind;
    unsigned start, end; /* A statement's text has its semicolon, an expression's not. */
    const struct type *type;
    struct function *function;
    struct node *parent;
    LIST(struct node *) children;
    const char *operation; /* Never NULL. */
    const char *name;      /* Of a function that is called, a member, or lanes. */
    struct variable *variable;
    struct function *callee; /* NULL for a built-in. */
    int64_t value;
    bool is_postfix;
    struct node *condition, *body, *increment; /* Of an if, a loop or a switch. */

    struct range_of_values *range; /* ranges.c */
    bool is_varying;               /* uniformity.c: work-items may part at this statement. */
    struct node *rejoins_after;    /* forks.c: the group votes on `condition`. */
    bool rejoins_each_turn;
    const struct node *delayed_jump; /* If set, the vote follows it, and is on who took this. */
    /* For a false and a true condition, the barrier that a work-item then surely gets to: before
     * the group can rejoin, and at all. */
    const struct node *sure_barriers[2], *later_barriers[2];
    bool may_be_split;          /* forks.c: of a call. */
    bool holds_tracked_address; /* tracked_addresses.c: of a pointer. */
    uint32_t site;              /* Of a vote. */
};

struct variable {
    const char *name;
    const struct type *type;
    unsigned number;
    struct unit *unit;
    unsigned offset;
    struct function *function; /* NULL at program scope. */
    struct node *declaration;  /* NULL for a parameter, and at program scope. */
    bool is_parameter;
    bool has_initialiser;
    bool has_value; /* It is a constant integer or sampler. */
    int64_t value;

    /* flows.c */
    LIST(struct node *) sources; /* All that is assigned to it or to a part of it. */
    LIST(struct node *) changes; /* Assignments, updates and steps. */
    bool escapes;                /* Its address is taken. */

    uint32_t object;       /* objects.c: its own, or that behind a kernel's parameter. */
    origin_set origins;    /* origins.c */
    bool may_be_unwritten; /* values.c, as are the next two. */
    bool feeds_index, may_overflow;
    bool is_varying; /* uniformity.c */
    bool has_room;   /* ranges.c: of a pointer, with the bytes that are surely behind it. */
    size_t room;
    bool has_tracked_address; /* tracked_addresses.c */
};

struct function {
    const char *name;
    unsigned number;
    struct unit *unit;
    CXCursor cursor;
    bool is_called_from_elsewhere, is_being_read;
    bool has_goto, calls_helpers;
    size_t node_count, caller_count;
    const struct type *result;
    LIST(struct variable *) parameters;
    LIST(struct variable *) variables; /* With the parameters. */
    struct node *body;
    LIST(struct node *) returns;

    origin_set origins; /* These are of its result. */
    bool may_be_unwritten, feeds_index, may_overflow, is_varying;
    bool has_barrier, may_be_split; /* forks.c */
};

/* A prototype or a definition at program scope. */
struct function_text {
    CXCursor cursor;
    unsigned start, name, end;
    bool is_definition;
};

struct unit {
    struct unit_request *request;
    struct expansion expansion;
    CXTranslationUnit parsed;
    CXFile file;
    LIST(struct function_text) functions;
};

struct program {
    LIST(struct unit *) units;
    struct function *kernel;
    LIST(struct function *) functions; /* Those that it reaches, after itself. */
    LIST(struct variable *) variables;
    LIST(struct node *) nodes; /* Parents first. */
    bool has_generic_pointers;
};
extern struct program program;

static inline struct node *child(const struct node *node, size_t index)
{
    return node->children.items[index];
}

static inline struct node *last_child(const struct node *node)
{
    return child(node, node->children.count - 1);
}

static inline struct node *unwrapped(const struct node *node)
{
    while (node->kind == NODE_PARENTHESES)
        node = child(node, 0);
    return (struct node *)node;
}

/* The outermost parentheses around it, or itself. */
static inline struct node *wrapped(const struct node *node)
{
    while (node->parent && node->parent->kind == NODE_PARENTHESES)
        node = node->parent;
    return (struct node *)node;
}

static inline bool contains(const struct node *outer, const struct node *inner)
{
    return outer && inner && outer->function == inner->function && outer->start <= inner->start &&
           inner->end <= outer->end;
}

static inline bool is_binary(const struct node *node, const char *operations)
{
    return node->kind == NODE_BINARY && is_one_of(node->operation, operations);
}

/* A ?: that evaluates both sides, and takes some lanes of each. */
static inline bool chooses_lanes(const struct node *node)
{
    return node->kind == NODE_CHOICE && child(node, 0)->type->kind == TYPE_VECTOR;
}

static inline bool is_pointer_like(const struct node *node)
{
    return node->type->kind == TYPE_POINTER || node->type->kind == TYPE_ARRAY;
}

static inline const char *text_at(const struct node *node, unsigned offset)
{
    return node->function->unit->expansion.text + offset;
}

/* As it stands in the expanded text. */
static inline char *text_of(const struct node *node)
{
    return copy_of(text_at(node, node->start), node->end - node->start);
}

#endif
