/* Steers PoCL 7 to CBS, its second way of compiling barriers, and around the fault of that one.
 *
 * The first way gets some kernels with barriers behind conditions wrong, and which ones depends on
 * the code around them. CBS gives a whole group one copy of a private object, unless it is named on
 * both sides of some barrier: a pointer to it does not count. */
#ifndef CLDIAG_REWRITER_CBS_H
#define CLDIAG_REWRITER_CBS_H

#include "rewriter/syntax/tree.h"

/* What must start a kernel that has barriers, its own or the checks'. Often empty. */
const char *choice_of_cbs(void);
/* What must follow the variable's declaration. Often empty. */
const char *keeping_apart(const struct variable *variable);

#endif
