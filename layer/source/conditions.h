/* Tells code that a launch surely runs from code that an argument or the data can switch off.
 *
 * A test of the work-item's position, such as `if (i < n)`, holds for some work-item, and a loop
 * is taken to run. Any other test makes a branch, and only what both sides of one do is sure. */
#ifndef CLDIAG_CONDITIONS_H
#define CLDIAG_CONDITIONS_H

#include "layer/source/body.h"

/* Of the expression from `start` to the next ',', ';' or closing bracket. */
unsigned expression_basis(const struct body *body, size_t start);

/* Before each token is read. */
void conditions_advance(struct body *body, size_t at);
/* At the ')' that ends the head of an `if` or a `switch`. */
void conditions_read_head(struct body *body, size_t close);
/* At a `?`, `&&` or `||`. */
void conditions_read_operator(struct body *body, size_t at);
void conditions_read_word(struct body *body, size_t at);

bool conditions_are_met(const struct body *body, size_t at);
/* Those of `facts`, found for `node` at this token, that hold whichever way the branches go. */
unsigned conditions_sure_facts(struct body *body, size_t at, uint32_t node, unsigned facts);

#endif
