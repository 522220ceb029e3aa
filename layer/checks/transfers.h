/* Checks of the commands that read, write, copy, fill and map buffers. */
#ifndef CLDIAG_CHECK_TRANSFERS_H
#define CLDIAG_CHECK_TRANSFERS_H

#include "layer/report/report.h"
#include "layer/state/command.h"

/* One side of a rectangle command: the parameters that start with `side`. */
struct rect {
    const char *side;
    const size_t *origin;
    size_t row_pitch, slice_pitch;
};
#define RECT(side) ((struct rect){#side, side##_origin, side##_row_pitch, side##_slice_pitch})

/* The object suits the command's queue. */
void check_operand(struct command *command, const char *name, const struct memory *memory);
void check_sub_buffer_on_device(struct call *call, const char *name, const struct memory *memory,
                                const struct device *device);
void check_host_access(struct call *call, const struct memory *memory, unsigned use);
void check_buffer_range(struct command *command, const char *offset_name, struct memory *buffer,
                        unsigned use, size_t offset, size_t size);
void check_region_not_empty(struct call *call, const size_t *region);
void check_overlap(struct command *command);
void check_pattern(struct call *call, size_t pattern_size, const char *start_name, size_t start,
                   size_t size);
/* Returns the use that the flags stand for. */
unsigned check_map_flags(struct command *command, cl_map_flags flags);

/* The specification has allowed this in some versions and not in others. */
void explain_empty_transfer(struct call *call, size_t size);
void check_buffer_transfer(struct command *command, struct memory *buffer, unsigned use,
                           size_t offset, size_t size, const void *ptr);
void check_rect_transfer(struct command *command, struct memory *buffer, unsigned use,
                         struct rect in_buffer, struct rect in_host, const size_t *region,
                         const void *ptr);
void check_buffer_copy(struct command *command, struct memory *source, struct memory *target,
                       size_t source_offset, size_t target_offset, size_t size);
void check_rect_copy(struct command *command, struct memory *source, struct memory *target,
                     struct rect from, struct rect to, const size_t *region);
void check_buffer_fill(struct command *command, struct memory *buffer, size_t pattern_size,
                       size_t offset, size_t size);
void check_buffer_map(struct command *command, struct memory *buffer, cl_map_flags flags,
                      size_t offset, size_t size);
void check_memory_list(struct command *command, const char *name, cl_uint count,
                       const cl_mem *list);
void check_migration_flags(struct call *call, cl_mem_migration_flags flags);

/* What the host's side does when the object's side is `use`. */
static inline unsigned opposite_use(unsigned use)
{
    return use ^ (USE_READ | USE_WRITE);
}

#endif
