/* Symbols and line tables, through elfutils' libdw. It is loaded at the first finding, so that a
 * quiet run never pays for it and a machine without it still runs the layer. */
#ifndef CLDIAG_DEBUG_INFO_H
#define CLDIAG_DEBUG_INFO_H

#include "common/finding.h"
#include "layer/report/modules.h"

enum { MAX_INLINED = 48 };

/* With no lock held, since it takes the dynamic linker's. */
void debug_info_load(void);
/* Completes frames[0], whose offset is set, and adds the frames that it is inlined into. Returns
 * how many there are. `is_beyond_libdw` is set if libdw's own search finds none of the inlined
 * ones. Under LOCK_SYMBOLS. */
size_t debug_info_describe(struct module *module, struct frame frames[MAX_INLINED],
                           bool *is_beyond_libdw);

#endif
