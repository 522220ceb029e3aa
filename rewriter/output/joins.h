/* Makes all ways out of the code behind a conditional barrier meet before they leave it.
 *
 * PoCL copies the rest of a kernel for each such way out, and then lets a group's first work-item
 * choose among the copies for all. Kernels as people write them mostly get by, but checks add
 * branches. So such code ends in a CLD_JOIN, and a return goes through those that lie ahead. */
#ifndef CLDIAG_REWRITER_JOINS_H
#define CLDIAG_REWRITER_JOINS_H

#include "rewriter/syntax/tree.h"

/* What must follow a statement, or end the kernel's body. Often empty. */
const char *joins_after(const struct node *statement);
/* The label to which a return of the kernel must go, or NULL. */
const char *join_for(const struct node *return_statement);

#endif
