/* Questions about the memory of this process that must not fault. */
#ifndef CLDIAG_OS_PROBES_H
#define CLDIAG_OS_PROBES_H

#include <stdbool.h>
#include <stddef.h>

bool os_is_mapped(const void *start, size_t size);
/* Whether all of the range can be read and written, and not run. False if the system won't say. */
bool os_is_plain_memory(size_t start, size_t end);
bool os_is_readable(size_t address);
/* False if some of it can't be read. */
bool os_copy_memory(void *to, size_t from, size_t size);

/* Copies what the above can, and also a device's memory. All zeros is a new one. */
struct os_copier {
    bool is_open;
    int ends[2];
};

bool os_copier_copy(struct os_copier *copier, void *to, size_t from, size_t size);
void os_copier_close(const struct os_copier *copier);

#endif
