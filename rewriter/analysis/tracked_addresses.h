/* An address of a private variable is tracked if it goes only where the twin sees each load and
 * store, as in sum(list) or set(&x). Such a variable's record of written bytes travels with the
 * pointer. */
#ifndef CLDIAG_REWRITER_TRACKED_ADDRESSES_H
#define CLDIAG_REWRITER_TRACKED_ADDRESSES_H

#include "rewriter/analysis/places.h"

/* Sets has_tracked_address in the variables that may be unwritten, and holds_tracked_address in
 * their addresses and in all that those flow to. */
void find_tracked_addresses(void);
bool has_tracked_addresses(void);

#endif
