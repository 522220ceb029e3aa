/* Records semaphores, and the commands that signal them and wait for them. */
#ifndef CLDIAG_API_SEMAPHORES_H
#define CLDIAG_API_SEMAPHORES_H

#include "layer/state/command.h"

void record_semaphore(struct call *call, struct context *context, cl_semaphore handle,
                      const cl_properties *properties);
void record_signals(const struct command *command, cl_uint count, const cl_semaphore *handles);
void record_waits(const struct command *command, cl_uint count, const cl_semaphore *handles);

#endif
