/* Which values need a cld_value beside them: those that may hold bytes that nothing wrote, and
 * those that may have overflowed on their way to being an index. */
#ifndef CLDIAG_REWRITER_VALUES_H
#define CLDIAG_REWRITER_VALUES_H

#include "rewriter/analysis/places.h"

void find_suspect_values(void);

bool may_be_unwritten(const struct node *node);
bool may_have_overflowed(const struct node *node);
/* A signed +, - or * that no range shows to be safe. */
bool can_overflow_itself(const struct node *node);
/* Whether an overflow in this operand goes into the value of its parent. */
bool passes_overflow_on(const struct node *operand);

static inline bool carries_value(const struct variable *variable)
{
    return variable->may_be_unwritten || variable->may_overflow;
}

#endif
