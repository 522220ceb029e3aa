/* Records events that no command makes, and what queries tell the host about events. */
#ifndef CLDIAG_API_EVENTS_H
#define CLDIAG_API_EVENTS_H

#include "layer/base/call.h"
#include "layer/state/command.h"

void record_user_event(struct call *call, struct context *context, cl_event handle);
void record_shared_event(struct call *call, struct context *context, cl_event handle);
/* Before the driver hears of it, since the commands behind it then start at once. */
void set_user_event(struct call *call, struct event *event, cl_int status);
void record_event_query(struct call *call, struct event *event, cl_uint name, const void *value);
void conclude_profiling_query(struct call *call, const struct event *event);
/* OpenGL and EGL can wait for commands in ways of their own. */
void note_graphics_wait(const struct command *command);

#endif
