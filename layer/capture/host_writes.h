/* Which bytes came from the host. The others hold what kernels made, or whatever the driver's
 * allocator left there, so a difference in them is not the host's doing. */
#ifndef CLDIAG_CAPTURE_HOST_WRITES_H
#define CLDIAG_CAPTURE_HOST_WRITES_H

#include "common/capture/stored.h"
#include "layer/state/command.h"

/* After the driver took the command. */
void host_writes_note(const struct command *command);
/* Fills in `unset`, which is malloc'd, and `is_fresh`. `start` is in the object's root. */
void host_writes_describe(struct stored_memory *stored, const struct memory *memory, size_t start);

#endif
