/* Memory that comes straight from the system. Failures give NULL, with the cause in errno. */
#ifndef CLDIAG_OS_PAGES_H
#define CLDIAG_OS_PAGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

size_t os_page_size(void);
/* Zeroed. */
void *os_map_pages(size_t size);
/* What is written there reaches the file, even if the process crashes. `offset` is a multiple of 64
 * KiB. The descriptor may be closed afterwards. */
void *os_map_file(int descriptor, uint64_t offset, size_t size);
/* Takes NULL. */
void os_unmap(const void *start, size_t size);

/* Of whole pages: any access faults, or they can be read and written again. A handler of faults may
 * call the second. */
bool os_close_pages(size_t start, size_t size);
void os_open_pages(size_t start, size_t size);

#endif
