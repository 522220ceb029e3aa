/* The operators that load and store, and those that can go wrong by themselves. */
#ifndef CLDIAG_REWRITER_OPERATORS_H
#define CLDIAG_REWRITER_OPERATORS_H

#include "rewriter/output/writer.h"

/* loads_and_stores.c */
void emit_load(struct text *out, struct node *node, struct sink sink);
void emit_assignment(struct text *out, struct node *node, struct sink sink);
void emit_update(struct text *out, struct node *node, struct sink sink);
/* A place that is only named. `sink` is for the pointer at its root. */
void emit_place(struct text *out, struct node *node, struct sink sink);

/* arithmetic.c */
bool may_divide_by_zero(struct node *node);
/* Reports, and makes the divisor 1. */
void check_divisor(struct text *out, const struct node *node, const char *divisor);
void emit_division(struct text *out, struct node *node, struct sink sink);
/* The start of a call that takes the two operands, and notes an overflow in `value`. */
char *overflowing_operation(const struct node *node, const char *value);
/* The sink of an operand that is computed with. */
struct sink operand_sink(const struct node *operand, struct sink outer);

#endif
