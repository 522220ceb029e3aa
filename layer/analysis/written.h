/* memory.uninitialized. Commands tell which bytes they write. Kernels don't, so a new buffer is
 * filled with a pattern, and what a kernel left alone still has it when it is read.
 * kernel.uninitialized starts from the same record. */
#ifndef CLDIAG_WRITTEN_H
#define CLDIAG_WRITTEN_H

#include "layer/state/command.h"

/* As a float it is about 1e-30, which upsets few sums that were relying on zeros. */
#define POISON UINT32_C(0x0da7a5c3)

OUT_OF_LINE void written_start(struct memory *memory, bool is_poisoned);
/* After the driver took the command. `has_arrived` says that a read's bytes are with the host. */
void written_note_command(struct command *command, bool has_arrived);

#endif
