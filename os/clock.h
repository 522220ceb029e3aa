/* Time. */
#ifndef CLDIAG_OS_CLOCK_H
#define CLDIAG_OS_CLOCK_H

#include "text/text.h"

/* It is on hot paths, so the layer is built with a copy that it can inline. */
uint64_t os_monotonic_ns(void);
/* Since 1970, on the clock that stamps files. */
uint64_t os_calendar_ns(void);
/* As 2026-01-31T12:00:00.000Z */
void os_add_timestamp(struct text *text);

#endif
