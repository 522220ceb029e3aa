/* Which values may differ between the work-items of one group. */
#ifndef CLDIAG_REWRITER_UNIFORMITY_H
#define CLDIAG_REWRITER_UNIFORMITY_H

#include "rewriter/analysis/places.h"

/* Sets is_varying in variables, in functions, and in the nodes at which work-items may part. */
void find_varying(void);

/* As opposed to a loop that varies only by the jumps in it. */
bool has_varying_condition(const struct node *node);

/* What a break or continue leaves; for a return, its function's body. */
struct node *target_of(const struct node *jump);

static inline bool is_jump(const struct node *node)
{
    return node->kind == NODE_RETURN || node->kind == NODE_BREAK || node->kind == NODE_CONTINUE;
}

#endif
