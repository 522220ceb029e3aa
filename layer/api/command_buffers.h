/* Records command buffers and what is recorded into them. */
#ifndef CLDIAG_API_COMMAND_BUFFERS_H
#define CLDIAG_API_COMMAND_BUFFERS_H

#include "layer/state/command.h"
#include "layer/state/recordings.h"

void record_command_buffer(struct call *call, cl_command_buffer handle, cl_uint queue_count,
                           const cl_command_queue *queues, cl_bitfield flags);
void record_remapped(struct call *call, const struct command_buffer *original,
                     cl_command_buffer handle, cl_uint queue_count, const cl_command_queue *queues);
/* `point` and `handle` are NULL where the program did not ask for one. */
struct recorded_command *record_into(const struct command *command, struct command_buffer *buffer,
                                     const cl_uint *point);
void record_mutable_command(const struct command *command, struct command_buffer *buffer,
                            struct recorded_command *effects, void *const *handle,
                            cl_bitfield fields);
void record_update(struct command_buffer *buffer, cl_uint count, const cl_uint *types,
                   const void *const *configs);

/* The queue on which a command buffer runs: the one given, or else its own. Takes NULL. */
struct queue *replay_queue(struct call *call, struct queue *given,
                           const struct command_buffer *buffer);
void record_replay(const struct command *replay, const struct command_buffer *buffer, cl_uint count,
                   const cl_command_queue *queues);

#endif
