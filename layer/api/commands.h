/* The steps that all enqueued commands share, and the calls that wait for them. */
#ifndef CLDIAG_COMMANDS_H
#define CLDIAG_COMMANDS_H

#include "layer/checks/events.h"
#include "layer/checks/platforms.h"
#include "layer/state/command.h"

#include <stddef.h>

ALWAYS_INLINE void command_begin(struct command *command, struct call *call, struct queue *queue,
                                 cl_bool blocking, cl_uint wait_count, const cl_event *wait_list,
                                 cl_event *event)
{
    clear_small(command, offsetof(struct command, own_event));
    command->call = call;
    command->queue = queue;
    command->is_blocking = blocking;
    command->wait_count = command->program_wait_count = wait_count;
    command->wait_list = command->program_wait_list = wait_list;
    command->event = command->program_event = event;
    command->accesses = command->inline_accesses;
    if (queue)
        check_host_queue(call, queue);
    if ((wait_count || wait_list) && !call->skips_steps)
        check_wait_list(command);
}

static inline void command_begin_recording(struct command *command, struct call *call,
                                           const struct command_buffer *buffer, struct queue *queue)
{
    command_begin(command, call, queue ? queue : command_buffer_queue(buffer), false, 0, NULL,
                  NULL);
    command->is_recorded = true;
}

void command_prepare(struct command *command);
void command_finish(struct command *command);

cl_int finish_queue(struct call *call, struct queue *queue);
cl_int wait_for_events(struct call *call, cl_uint count, const cl_event *events);

#endif
