/* arg.type for buffers: remembers what type of numbers was uploaded to each, and compares it with
 * the pointer parameter that the buffer goes to. */
#ifndef CLDIAG_UPLOAD_TYPES_H
#define CLDIAG_UPLOAD_TYPES_H

#include "layer/state/command.h"

/* Both with no lock held, and only while the rule is on. */
OUT_OF_LINE void upload_types_note_creation(struct call *call, struct memory *buffer,
                                            const void *host_ptr);
/* Before the command is forwarded. */
OUT_OF_LINE void upload_types_check_command(const struct command *command);

#endif
