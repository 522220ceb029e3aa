/* Loans: addresses of private variables that go only where the twin sees each load and store, as
 * in sum(list) or set(&x). Such a variable's record of written bytes travels with the pointer. */
#ifndef CLDIAG_REWRITER_LOANS_H
#define CLDIAG_REWRITER_LOANS_H

#include "rewriter/analysis/places.h"

/* Sets is_lent in the variables that may be unwritten, and holds_loan in their addresses and in
 * all that those flow to. */
void find_loans(void);
bool has_loans(void);

#endif
