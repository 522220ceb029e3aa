/* The values that an integer expression can have, which prove many accesses safe. */
#ifndef CLDIAG_REWRITER_RANGES_H
#define CLDIAG_REWRITER_RANGES_H

#include "rewriter/analysis/places.h"

__extension__ typedef __int128 wide;

struct range_of_values {
    wide low, high;
    bool rests_on_local_size;
    bool has_wrapped; /* The expression's own operation may overflow. */
};

struct range_of_values range_of(struct node *node);
/* Whether the place lies within its variable. If that rests on the size of the group, the plan is
 * made to say so. */
bool is_proven_inside(const struct node *node, const struct place *place);

#endif
