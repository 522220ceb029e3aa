/* Memory that reads as a repeated word, and costs nothing until it is touched. */
#ifndef CLDIAG_OS_PATTERNED_MEMORY_H
#define CLDIAG_OS_PATTERNED_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* Starts at a page. `word` is the same in every call. NULL if the system can't give it. Its callers
 * take turns. */
void *patterned_allocate(size_t size, uint32_t word);
void patterned_free(void *start, size_t size);

#endif
