/* The layer's use of os/debug_info.h. The reader is loaded at the first finding, so that a quiet
 * run never pays for it. */
#ifndef CLDIAG_DEBUG_INFO_H
#define CLDIAG_DEBUG_INFO_H

#include "common/finding.h"
#include "layer/report/modules.h"
#include "os/debug_info.h"

/* With no lock held, since it takes the dynamic linker's. */
void debug_info_load(void);
/* NULL without a reader. Under LOCK_SYMBOLS. */
struct symbols *debug_info_of(struct module *module);
/* Completes frames[0], whose offset is set, and adds the frames that it is inlined into. Returns
 * how many there are. `is_beyond_libdw` is set if libdw's own search finds none of the inlined
 * ones. Under LOCK_SYMBOLS. */
size_t debug_info_describe(struct module *module, struct frame frames[MAX_INLINED],
                           bool *is_beyond_libdw);

#endif
