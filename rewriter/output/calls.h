/* Calls: to the program's own functions, and to each kind of built-in. */
#ifndef CLDIAG_REWRITER_CALLS_H
#define CLDIAG_REWRITER_CALLS_H

#include "rewriter/analysis/built_ins.h"
#include "rewriter/output/writer.h"

/* The name of a function's checked copy, and what it takes after its own parameters. */
char *checked_name(const struct function *function);
char *added_parameters(const struct function *function);
static inline bool returns_value_beside(const struct function *function)
{
    return function->may_be_unwritten || function->may_overflow;
}

/* "a, b" */
char *arguments_from(struct node *call, size_t first, struct sink sink);
/* Declares a temporary for the call's result. Returns "NAME = " and "NAME", or two empty strings.
 */
struct result {
    const char *assignment, *name;
};
struct result result_of(struct text *out, const struct node *call);

/* memory_functions.c */
void emit_vector_load(struct text *out, struct node *call, struct sink sink);
void emit_vector_store(struct text *out, struct node *call);
void emit_atomic(struct text *out, struct node *call);
void emit_second_result(struct text *out, struct node *call);
void emit_async_copy(struct text *out, struct node *call);
/* images.c; false if it can't be checked. */
bool emit_image_access(struct text *out, struct node *call);

#endif
