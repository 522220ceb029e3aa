/* Memory that is never freed: shadows, stacks and modules. It is cut from large mapped blocks, so
 * that it leaves the driver's heap alone. */
#ifndef CLDIAG_ARENA_H
#define CLDIAG_ARENA_H

#include <stddef.h>

/* Zeroed. NULL when memory has run out, or for more than 128 KiB. */
void *allocate_for_good(size_t size);

#endif
