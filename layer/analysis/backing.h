/* sync.host-ptr: the host's memory behind a CL_MEM_USE_HOST_PTR object or a coarse-grained SVM
 * allocation is hashed when the host gives it up, and again when a command next uses it. */
#ifndef CLDIAG_BACKING_H
#define CLDIAG_BACKING_H

#include "layer/state/command.h"

void backing_start(struct memory *memory);
void backing_check_command(struct command *command);
/* The command has its place in the ordering model, or has failed. */
void backing_note_submitted(struct command *command);
/* While a native kernel is pending, it may still store to memory that is mapped around it. */
void backing_count_native_kernel(int change);
/* These two under LOCK_ORDER. */
void backing_settle(void);
void backing_forget(struct storage *storage);

#endif
