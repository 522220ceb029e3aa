/* The drivers' own addresses of extension functions, for each platform. */
#ifndef CLDIAG_ENTRY_POINTS_H
#define CLDIAG_ENTRY_POINTS_H

#include "layer/base/call.h"
#include "layer/state/objects.h"

/* `platform` may be NULL. False if memory ran out. */
bool extension_remember(struct platform *platform, enum function function, void *address);
/* Goes by the platform of the call's first handle. */
void *extension_entry(const struct call *call);

#endif
