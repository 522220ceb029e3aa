/* Lists the numbers that a type consists of, for captures and recordings. */
#ifndef CLDIAG_MEMBERS_H
#define CLDIAG_MEMBERS_H

#include "layer/source/types.h"

void members_start_listing(void);
/* An empty list for a struct that is about to be read. NULL before members_start_listing. */
struct element *members_begin(struct workspace *work);
/* Returns the list, or NULL if the member is not understood or there are too many. */
struct element *members_add(struct element *list, const struct symbol *name, struct type type,
                            uint64_t offset);
/* Of a parameter's value or of what it points to, in `arena`. NULL if that is unknown. */
const struct element *members_keep(struct arena *arena, const struct type *type);

#endif
