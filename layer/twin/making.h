/* Makes one twin: its plan, and its program on the device. */
#ifndef CLDIAG_TWIN_MAKING_H
#define CLDIAG_TWIN_MAKING_H

#include "layer/twin/twin.h"

/* `device_index` is a place in the kernel's context. Returns one reference, or notes why not. */
struct twin *twin_make(const struct kernel *kernel, size_t device_index, unsigned features,
                       const size_t *local_size);
void twin_destroy(struct twin *twin);
void note_kernel_unchecked(const struct kernel *kernel, const char *remedy, const char *format, ...)
    PRINTF_LIKE(3);

#endif
