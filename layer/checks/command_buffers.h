/* Checks of cl_khr_command_buffer and of its mutable commands. Where the revisions of these
 * extensions differ in what they allow, a cause is given only after the driver has refused. */
#ifndef CLDIAG_CHECK_COMMAND_BUFFERS_H
#define CLDIAG_CHECK_COMMAND_BUFFERS_H

#include "layer/report/report.h"
#include "layer/state/command.h"
#include "layer/state/recordings.h"

void check_command_buffer_state(struct call *call, const struct command_buffer *buffer,
                                bool must_be_finalized);
/* Returns the value of CL_COMMAND_BUFFER_FLAGS_KHR. */
cl_bitfield check_command_buffer_creation(struct call *call, cl_uint count,
                                          const cl_command_queue *queues,
                                          const cl_properties *properties);
void explain_command_buffer_creation(struct call *call, cl_uint count,
                                     const cl_command_queue *queues,
                                     const cl_properties *properties, cl_bitfield flags);

/* `queue` is NULL if the program gave none. */
void check_recording(struct call *call, const struct command_buffer *buffer,
                     const struct queue *queue, cl_uint count, const cl_uint *sync_points);
void explain_recording(struct call *call, const struct command_buffer *buffer,
                       const struct queue *queue, const cl_properties *properties,
                       const void *mutable_handle);

void check_replay(struct call *call, const struct command_buffer *buffer, cl_uint count,
                  const cl_command_queue *queues);
void explain_replay(struct call *call, const struct command_buffer *buffer, cl_uint count,
                    const cl_command_queue *queues);

/* mutable_commands.c */
/* Returns the fields that may be updated later. */
cl_bitfield check_recorded_launch(struct command *command, const struct command_buffer *buffer,
                                  const cl_properties *properties, struct kernel *kernel,
                                  const struct range *range, bool is_mutable);
void explain_recorded_launch(struct command *command, const struct command_buffer *buffer,
                             const cl_properties *properties, cl_bitfield fields);
void check_update(struct call *call, const struct command_buffer *buffer, cl_uint count,
                  const cl_uint *types, const void *const *configs);
void explain_update(struct call *call, const struct command_buffer *buffer, cl_uint count,
                    const cl_uint *types, const void *const *configs);
RARE void report_unset_in_recording(struct call *call, const struct command_buffer *buffer);

#endif
