#include "layer/checks/transfers.h"

#include "layer/checks/handles.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"

#include <inttypes.h>

void check_sub_buffer_on_device(struct call *call, const char *name, const struct memory *memory,
                                const struct device *device)
{
    uint64_t bits = device_limit(device, LIMIT_MEM_BASE_ADDR_ALIGN);
    if (memory_is_sub_buffer(memory) && bits >= 8 && memory->origin % (bits / 8))
        report_object(violation(call, RULE_MEMORY_ALIGNMENT, CL_MISALIGNED_SUB_BUFFER_OFFSET,
                                "%s is %s, whose origin %zu is not a multiple of this device's "
                                "CL_DEVICE_MEM_BASE_ADDR_ALIGN, %" PRIu64 " bytes",
                                name, NAME(memory), memory->origin, bits / 8),
                      memory);
}

void check_operand(struct command *command, const char *name, const struct memory *memory)
{
    check_same_context(command->call, name, memory, command->queue);
    if (memory->origin)
        check_sub_buffer_on_device(command->call, name, memory, command->queue->device);
}

void check_host_access(struct call *call, const struct memory *memory, unsigned use)
{
    cl_mem_flags forbidding = CL_MEM_HOST_NO_ACCESS |
                              (use & USE_READ ? CL_MEM_HOST_WRITE_ONLY : 0) |
                              (use & USE_WRITE ? CL_MEM_HOST_READ_ONLY : 0);
    if (!(memory->flags & forbidding) || !(use & (USE_READ | USE_WRITE)))
        return;
    bool writes = (use & USE_WRITE) && !(memory->flags & CL_MEM_HOST_WRITE_ONLY);
    const char *how = use & USE_MAP ? (writes ? "maps with CL_MAP_WRITE" : "maps with CL_MAP_READ")
                      : writes      ? "writes"
                                    : "reads";
    report_help(
        report_object(violation(call, RULE_MEMORY_FLAGS, CL_INVALID_OPERATION,
                                "the host %s %s, which was created with %s", how, NAME(memory),
                                NAMED(FORM_MEM_FLAGS, memory->flags & forbidding)),
                      memory),
        "drop that flag, or copy through another buffer");
}

void check_buffer_range(struct command *command, const char *offset_name, struct memory *buffer,
                        unsigned use, size_t offset, size_t size)
{
    /* Subtract, because offset + size can wrap around. */
    if (offset <= buffer->size && size <= buffer->size - offset) {
        command_access(command, buffer, use, region_range(buffer->origin + offset, size), NULL);
        return;
    }
    struct report *report = violation(command->call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                                      "size %zu at %s %zu does not fit in %s, which has %zu bytes",
                                      size, offset_name, offset, NAME(buffer), buffer->size);
    report_object(report, buffer);
    if (!offset && buffer->size && size % buffer->size == 0 && size / buffer->size <= 128)
        report_help(
            report,
            "that is %zu times as much: was the buffer's size given in elements rather than bytes?",
            size / buffer->size);
    else
        report_help(
            report,
            "offsets and sizes are in bytes, and their sum may not exceed the buffer's size");
}

void check_buffer_transfer(struct command *command, struct memory *buffer, unsigned use,
                           size_t offset, size_t size, const void *ptr)
{
    check_operand(command, "buffer", buffer);
    check_buffer_range(command, "offset", buffer, use, offset, size);
    check_host_access(command->call, buffer, use);
    command_host_access(command, "ptr", opposite_use(use),
                        region_range((size_t)ptr, smaller(size, SIZE_MAX - (size_t)ptr)));
}

void explain_empty_transfer(struct call *call, size_t size)
{
    if (!size && call->status == CL_INVALID_VALUE)
        report_help(explanation(call, RULE_MEMORY_SIZE, LEVEL_ERROR,
                                "size is 0, which this driver refuses"),
                    "skip the call when there is nothing to transfer");
}

void check_region_not_empty(struct call *call, const size_t *region)
{
    for (int i = 0; i < 3; i++)
        if (!region[i])
            report_help(violation(call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                                  "region[%d] is 0 (region is %s)", i, SIZES(region, 3)),
                        "a dimension that is not used has the size 1");
}

static struct rect with_default_pitches(struct rect rect, const size_t *region)
{
    rect.row_pitch = rect.row_pitch ? rect.row_pitch : region[0];
    rect.slice_pitch =
        rect.slice_pitch ? rect.slice_pitch : multiply_sizes(region[1], rect.row_pitch);
    return rect;
}

/* False if the call is invalid, and then `box` is not set. */
static bool check_pitches(struct call *call, struct rect rect, const size_t *region, size_t base,
                          struct region *box)
{
    check_region_not_empty(call, region);
    if (call->invalid)
        return false;
    rect = with_default_pitches(rect, region);
    if (rect.row_pitch < region[0])
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                  "%s_row_pitch is %zu, less than region[0], %zu; both are in bytes", rect.side,
                  rect.row_pitch, region[0]);
    else if (rect.slice_pitch < multiply_sizes(region[1], rect.row_pitch))
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                  "%s_slice_pitch is %zu, less than region[1] (%zu) rows of %s_row_pitch %zu",
                  rect.side, rect.slice_pitch, region[1], rect.side, rect.row_pitch);
    else if (rect.slice_pitch != SIZE_MAX && rect.slice_pitch % rect.row_pitch)
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                  "%s_slice_pitch is %zu, not a multiple of %s_row_pitch %zu", rect.side,
                  rect.slice_pitch, rect.side, rect.row_pitch);
    else if (!region_box(box, base, rect.origin, region, rect.row_pitch, rect.slice_pitch))
        refusal(call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                "region %s at %s_origin (%zu, %zu, %zu) with %s_row_pitch %zu overflows a size_t",
                SIZES(region, 3), rect.side, rect.origin[0], rect.origin[1], rect.origin[2],
                rect.side, rect.row_pitch);
    return !call->invalid;
}

static void check_buffer_rect(struct command *command, struct memory *buffer, unsigned use,
                              struct rect rect, const size_t *region)
{
    struct region box = {0};
    if (!check_pitches(command->call, rect, region, buffer->origin, &box))
        return;
    rect = with_default_pitches(rect, region);
    if (box.end - buffer->origin <= buffer->size)
        command_access(command, buffer, use, box, NULL);
    else
        report_help(
            report_object(violation(command->call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                                    "region %s at %s_origin (%zu, %zu, %zu), with %s_row_pitch %zu "
                                    "and %s_slice_pitch %zu, "
                                    "ends at byte %zu of %s, which has %zu bytes",
                                    SIZES(region, 3), rect.side, rect.origin[0], rect.origin[1],
                                    rect.origin[2], rect.side, rect.row_pitch, rect.side,
                                    rect.slice_pitch, box.end - buffer->origin, NAME(buffer),
                                    buffer->size),
                          buffer),
            "only the first coordinate is in bytes; the second counts rows and the third slices");
}

void check_rect_transfer(struct command *command, struct memory *buffer, unsigned use,
                         struct rect in_buffer, struct rect in_host, const size_t *region,
                         const void *ptr)
{
    struct region box = {0};
    check_operand(command, "buffer", buffer);
    check_buffer_rect(command, buffer, use, in_buffer, region);
    check_host_access(command->call, buffer, use);
    if (check_pitches(command->call, in_host, region, (size_t)ptr, &box))
        command_host_access(command, "ptr", opposite_use(use), box);
}

void check_overlap(struct command *command)
{
    const struct access *from = &command->accesses[0], *to = &command->accesses[1];
    command->is_copy = command->access_count == 2;
    if (!command->is_copy || from->memory->root != to->memory->root ||
        !regions_overlap(&from->region, &to->region))
        return;
    struct report *report =
        violation(command->call, RULE_MEMORY_OVERLAP, CL_MEM_COPY_OVERLAP,
                  "the copy of %zu bytes from byte %zu to byte %zu of %s overlaps itself",
                  region_bytes(&from->region), from->region.start, to->region.start,
                  NAME(from->memory->root));
    report_help(report_object(report_object(report, from->memory), to->memory),
                "a copy is no memmove: go through a second object");
}

void check_buffer_copy(struct command *command, struct memory *source, struct memory *target,
                       size_t source_offset, size_t target_offset, size_t size)
{
    check_operand(command, "src_buffer", source);
    check_operand(command, "dst_buffer", target);
    check_buffer_range(command, "src_offset", source, USE_READ, source_offset, size);
    check_buffer_range(command, "dst_offset", target, USE_WRITE, target_offset, size);
    check_overlap(command);
}

void check_rect_copy(struct command *command, struct memory *source, struct memory *target,
                     struct rect from, struct rect to, const size_t *region)
{
    check_operand(command, "src_buffer", source);
    check_operand(command, "dst_buffer", target);
    check_buffer_rect(command, source, USE_READ, from, region);
    check_buffer_rect(command, target, USE_WRITE, to, region);
    from = with_default_pitches(from, region);
    to = with_default_pitches(to, region);
    /* Versions before 3.1 forbid it only where both pitches differ. */
    if (source == target && from.row_pitch != to.row_pitch && from.slice_pitch != to.slice_pitch)
        violation(command->call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                  "within one buffer the pitches must be equal, but src_row_pitch is %zu and "
                  "dst_row_pitch %zu, "
                  "src_slice_pitch %zu and dst_slice_pitch %zu",
                  from.row_pitch, to.row_pitch, from.slice_pitch, to.slice_pitch);
    check_overlap(command);
}

void check_pattern(struct call *call, size_t pattern_size, const char *start_name, size_t start,
                   size_t size)
{
    if (!pattern_size)
        violation(call, RULE_MEMORY_ALIGNMENT, CL_INVALID_VALUE,
                  "pattern_size is 0, but must be a power of two from 1 to 128");
    else if (pattern_size > 128 || (pattern_size & (pattern_size - 1)))
        violation(call, RULE_MEMORY_ALIGNMENT, CL_INVALID_VALUE,
                  "pattern_size is %zu, but must be a power of two from 1 to 128", pattern_size);
    else if (start % pattern_size)
        violation(call, RULE_MEMORY_ALIGNMENT, CL_INVALID_VALUE,
                  "%s is %zu, not a multiple of pattern_size %zu", start_name, start, pattern_size);
    else if (size % pattern_size)
        violation(call, RULE_MEMORY_ALIGNMENT, CL_INVALID_VALUE,
                  "size is %zu, not a multiple of pattern_size %zu", size, pattern_size);
}

void check_buffer_fill(struct command *command, struct memory *buffer, size_t pattern_size,
                       size_t offset, size_t size)
{
    check_operand(command, "buffer", buffer);
    check_buffer_range(command, "offset", buffer, USE_WRITE, offset, size);
    check_pattern(command->call, pattern_size, "offset", offset, size);
}

unsigned check_map_flags(struct command *command, cl_map_flags flags)
{
    struct call *call = command->call;
    command->is_map = true;
    const cl_map_flags plain = CL_MAP_READ | CL_MAP_WRITE;
    if ((flags & ~plain) && flags != CL_MAP_WRITE_INVALIDATE_REGION)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "map_flags is %s, but must be CL_MAP_READ, CL_MAP_WRITE, both, or "
                  "CL_MAP_WRITE_INVALIDATE_REGION alone",
                  NAMED(FORM_MAP_FLAGS, flags));
    return USE_MAP | (flags & CL_MAP_READ ? USE_READ : 0) |
           (flags & ~(cl_map_flags)CL_MAP_READ ? USE_WRITE : 0) | (flags ? 0 : USE_MAYBE_WRITE);
}

void check_buffer_map(struct command *command, struct memory *buffer, cl_map_flags flags,
                      size_t offset, size_t size)
{
    unsigned use = check_map_flags(command, flags);
    check_operand(command, "buffer", buffer);
    if (!size)
        violation(command->call, RULE_MEMORY_SIZE, CL_INVALID_VALUE,
                  "size is 0, and an empty range can't be mapped");
    check_buffer_range(command, "offset", buffer, use, offset, size);
    check_host_access(command->call, buffer, use);
}

void check_memory_list(struct command *command, const char *name, cl_uint count, const cl_mem *list)
{
    for (cl_uint i = 0; i < count; i++) {
        const struct memory *memory = object_existing(list[i], OBJECT_MEMORY);
        if (memory)
            check_same_context(command->call, ELEMENT(name, i), memory, command->queue);
    }
}

void check_migration_flags(struct call *call, cl_mem_migration_flags flags)
{
    if (flags & ~(cl_mem_migration_flags)(CL_MIGRATE_MEM_OBJECT_HOST |
                                          CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "flags is %s, not all of which are CL_MIGRATE_MEM_OBJECT flags",
                  NAMED(FORM_MEM_MIGRATION_FLAGS, flags));
}
