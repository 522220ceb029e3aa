/* sync.host-write and sync.host-read: watches the host memory of a non-blocking command until the
 * program has waited for it.
 *
 * The layer lets the command finish before the call returns. From then on no driver touches that
 * memory, so any change is the host's, and the pages of a result can be protected. A watch ends
 * before anything is enqueued that could reach the memory, or tell the host of the completion. */
#ifndef CLDIAG_HOST_WATCH_H
#define CLDIAG_HOST_WATCH_H

#include "layer/state/command.h"

void host_watch_prepare(struct command *command);
/* Returns whether the command is complete. */
bool host_watch_let_finish(const struct command *command);
void host_watch_start(struct command *command, bool is_complete);
/* Under LOCK_ORDER, whenever the host has learnt of completions. */
void host_watch_settle(struct call *call);
/* Before a user event lets commands run. */
OUT_OF_LINE void host_watch_release_awaiting(struct call *call);
/* Before the last release of an object that may be mapped. */
OUT_OF_LINE void host_watch_release_mapped(struct call *call, const struct memory *memory);
/* A CL_MEM_USE_HOST_PTR object, through which commands can reach it, now lies on this memory. */
void host_watch_release_backing(struct call *call, const struct memory *memory);
/* The context's commands are over. */
void host_watch_release_context(struct call *call, cl_context context);
void host_watch_note_allocation(const struct memory *block);
void host_watch_end_all(struct call *call);
void host_watch_after_fork(void);

#endif
