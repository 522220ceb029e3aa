/* Keeps the opt-in rules that read whole buffers from taking over the run. */
#ifndef CLDIAG_BUDGET_H
#define CLDIAG_BUDGET_H

#include <stdbool.h>
#include <stddef.h>

/* Whether `bytes` may be scanned now. If not, `rules` goes under unchecked. */
bool budget_spend(size_t bytes, const char *rules);

#endif
