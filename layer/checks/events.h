/* Checks of wait lists, user events, callbacks and profiling. */
#ifndef CLDIAG_CHECK_EVENTS_H
#define CLDIAG_CHECK_EVENTS_H

#include "layer/report/report.h"
#include "layer/state/command.h"

OUT_OF_LINE void check_semaphore_contexts(struct command *command, cl_uint count,
                                          const cl_semaphore *list);
void check_wait_list(struct command *command);
void check_event_contexts(struct call *call, const struct context *context, const char *name,
                          cl_uint count, const cl_event *list);
void check_user_event_status(struct call *call, const struct event *event, cl_int status);
void check_callback_type(struct call *call, const struct event *event, cl_int type);
void check_profiling(struct call *call, const struct event *event);
/* After a profiling query that failed, or that nothing had waited for. */
void report_early_profiling(struct call *call, const struct event *event);
/* For a call that will block. */
void check_not_in_callback(struct call *call);

#endif
