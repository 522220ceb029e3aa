/* Turns profiling on for the timeline and the statistics, and hides that from the program. */
#ifndef CLDIAG_PROFILING_H
#define CLDIAG_PROFILING_H

#include "layer/state/objects.h"

bool profiling_is_added(cl_command_queue_properties flags);
/* CL_QUEUE_PROPERTIES of a list, and the list's size with its terminator. Takes NULL. */
cl_command_queue_properties queue_list_flags(const cl_queue_properties *list, size_t *size);
/* A copy with CL_QUEUE_PROFILING_ENABLE, or NULL. */
cl_queue_properties *profiling_list(const cl_queue_properties *list, size_t size);

cl_int profiling_queue_info(const struct queue *queue, cl_command_queue_info name, size_t size,
                            void *value, size_t *size_ret);
cl_int profiling_event_info(const struct event *event, cl_profiling_info name, size_t size,
                            void *value, size_t *size_ret);

#endif
