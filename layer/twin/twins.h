/* Finds or makes the twin of a kernel. Call these with no lock held. */
#ifndef CLDIAG_TWINS_H
#define CLDIAG_TWINS_H

#include "layer/twin/twin.h"

/* Whether the setting `kernels` names it. */
bool twin_is_wanted(const struct kernel *kernel);

/* `local_size` has three numbers, or is NULL. Returns a reference. If there can be no twin, notes
 * the kernel, the reason and the remedy as unchecked, and returns NULL, quickly from then on. It
 * notes nothing for a kernel that is not wanted. */
struct twin *twin_obtain(const struct kernel *kernel, const struct device *device,
                         unsigned features, const size_t *local_size);
void twin_release(struct twin *twin);

#endif
