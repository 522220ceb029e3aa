/* Makes all ways out of the code behind a conditional barrier meet before they leave it.
 *
 * PoCL copies the rest of a kernel for each such way out, and then lets a group's first work-item
 * choose among the copies for all. Kernels as people write them mostly get by, but checks add
 * branches. So such code ends in a CLD_JOIN. A jump out of it is noted in cld_jump, goes through
 * the joins that lie ahead, and is taken up again where the branch around them has ended. */
#ifndef CLDIAG_REWRITER_JOINS_H
#define CLDIAG_REWRITER_JOINS_H

#include "rewriter/syntax/tree.h"

/* What a function's body must declare for its joins. Often empty, as are the next two. */
const char *join_variables(const struct function *function, const char *result_type);
const char *joins_before(const struct node *statement);
/* For a function's body, what must end it. */
const char *joins_after(const struct node *statement);
/* Whether an expression must be followed by a CLD_JOIN. */
bool ends_in_join(const struct node *node);

/* Whether a jump that stands at `position` has a join ahead. If so, a return must leave its value
 * in cld_returned. */
bool has_join_ahead(const struct node *jump, const struct node *position);
/* The statement that makes the jump from there. */
const char *jump_from(const struct node *jump, const struct node *position);
/* A goto can't be led through joins. */
void refuse_unjoined_gotos(const struct function *function);

#endif
