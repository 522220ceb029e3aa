/* What a command buffer holds: its queues, accesses, sync points and mutable commands. */
#ifndef CLDIAG_RECORDINGS_H
#define CLDIAG_RECORDINGS_H

#include "layer/base/table.h"
#include "layer/state/objects.h"

/* Of cl_khr_command_buffer and the extensions on top of it. */
enum {
    COMMAND_BUFFER_FLAGS = 0x1293,
    COMMAND_BUFFER_ASSERTS = 0x12b7,
    DISPATCH_UPDATABLE_FIELDS = 0x12b1,
    DISPATCH_ASSERTS = 0x12b8,
    DEVICE_COMMAND_BUFFER_CAPABILITIES = 0x12a9,
    DEVICE_SUPPORTED_QUEUE_PROPERTIES = 0x129a,
    DEVICE_REQUIRED_QUEUE_PROPERTIES = 0x12aa,
    DEVICE_MUTABLE_DISPATCH_CAPABILITIES = 0x12b0,
};
enum { FLAG_SIMULTANEOUS_USE = 1 << 0, FLAG_MUTABLE = 1 << 1, FLAG_DEVICE_SIDE_SYNC = 1 << 2 };
enum {
    FIELD_GLOBAL_OFFSET = 1 << 0,
    FIELD_GLOBAL_SIZE = 1 << 1,
    FIELD_LOCAL_SIZE = 1 << 2,
    FIELD_ARGUMENTS = 1 << 3,
    FIELD_EXEC_INFO = 1 << 4,
};

/* cl_mutable_dispatch_arg_khr and cl_mutable_dispatch_exec_info_khr. */
struct dispatch_value {
    cl_uint key;
    size_t size;
    const void *value;
};

/* cl_mutable_dispatch_config_khr, from revision 0.9.2. */
struct dispatch_config {
    const void *command;
    cl_uint argument_count, pointer_count, exec_info_count, dimensions;
    const struct dispatch_value *arguments, *pointers, *exec_infos;
    const size_t *offset, *global, *local;
};

struct recorded_access {
    struct reference memory; /* Empty if there is no access. */
    const char *parameter;   /* Interned, or NULL. */
    unsigned use;
    struct region region;
};

struct recorded_command {
    struct recorded_command *next;
    const char *kernel; /* Interned, or NULL. */
    size_t access_count;
    struct recorded_access accesses[]; /* For a launch, one for each parameter. */
};

struct mutable_command {
    struct table_entry entry;
    const void *handle;
    const struct stack *recorded;
    struct kernel *kernel; /* Held, as the driver holds it. */
    struct queue *queue;
    struct recorded_command *effects; /* NULL when memory ran out. */
    cl_bitfield fields;               /* Those that may be updated. */
    cl_uint dimensions;
    bool has_local;
    size_t offset[3], global[3], local[3];
    bool is_set[]; /* For each argument. */
};

struct recording {
    cl_bitfield flags;
    _Atomic bool is_partly_unseen; /* It may have more sync points and commands than are listed. */
    _Atomic size_t unset_arguments;
    struct table sync_points, commands; /* Under LOCK_ORDER. */
    struct recorded_command *first, *last;
    cl_uint queue_count;
    struct queue *queues[]; /* Held. */
};

/* NULL when memory ran out. */
struct recording *recording_create(cl_uint queue_count, const cl_command_queue *queues);
void recording_destroy(struct recording *recording);

/* Takes the command over. */
void recording_append(struct recording *recording, struct recorded_command *command);
void recording_add_sync_point(struct recording *recording, cl_uint point);
bool recording_has_sync_point(const struct recording *recording, cl_uint point);
/* Takes the command over. */
void recording_add_command(struct recording *recording, struct mutable_command *command);
struct mutable_command *recording_command(const struct recording *recording, const void *handle);
bool is_command_of_any_buffer(const void *handle);

/* A bit-field that the device gives for a query of these extensions; `otherwise` if it has none. */
cl_bitfield device_bits(const struct device *device, cl_device_info name, cl_bitfield otherwise);

#endif
