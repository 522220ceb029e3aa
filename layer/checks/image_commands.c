#include "layer/checks/handles.h"
#include "layer/checks/images.h"
#include "layer/checks/portability.h"
#include "layer/checks/transfers.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"

#include <inttypes.h>

void check_image_on_device(struct call *call, const struct memory *image,
                           const struct device *device)
{
    if (image->object.context->device_count == 1)
        return;
    if (!(device->facts.profile.features & FEATURE_IMAGES))
        check_feature(call, 0, FEATURE_IMAGES, RULE_API_PARAMETER, CL_INVALID_OPERATION);
    for (size_t i = 0; i < 3; i++) {
        enum limit limit = image_extent_limit(image->image.type, i);
        if (limit != LIMIT_COUNT && device_limit(device, limit) &&
            image->image.extent[i] > device_limit(device, limit))
            report_object(violation(call, RULE_MEMORY_SIZE, CL_INVALID_IMAGE_SIZE,
                                    "%s measures %zu, but this device's %s is %" PRIu64,
                                    NAME(image), image->image.extent[i], limit_names[limit],
                                    device_limit(device, limit)),
                          image);
    }
}

/* `side` is "", "src_" or "dst_". */
static void check_image_region(struct command *command, const char *side, struct memory *image,
                               unsigned use, const size_t *origin, const size_t *region)
{
    struct call *call = command->call;
    const struct image_shape *shape = &image->image;
    check_same_context(call,
                       *side == 's' ? "src_image"
                       : *side      ? "dst_image"
                                    : "image",
                       image, command->queue);
    check_image_on_device(call, image, command->queue->device);
    check_region_not_empty(call, region);
    /* With mipmaps the extents are unknown, and a spare coordinate holds the level. */
    for (size_t i = 0; i < 3 && shape->extent[0]; i++) {
        if (add_sizes(origin[i], region[i]) <= shape->extent[i])
            continue;
        struct report *report =
            violation(call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                      "%sorigin[%zu] + region[%zu] is %zu + %zu, but %s measures %s", side, i, i,
                      origin[i], region[i], NAME(image), SIZES(shape->extent, 3));
        report_help(report_object(report, image),
                    image_extent_limit(shape->type, i) == LIMIT_COUNT
                        ? "for a dimension that the image lacks, the origin is 0 and the region 1"
                        : "an image's origin and region are in pixels");
    }
    struct region box;
    const size_t corner[3] = {origin[0] * shape->pixel_size, origin[1], origin[2]};
    const size_t extent[3] = {region[0] * shape->pixel_size, region[1], region[2]};
    if (call->invalid)
        return;
    if (shape->pixel_size && region_box(&box, image->origin, corner, extent, shape->row_pitch,
                                        shape->row_pitch * shape->extent[1]))
        command_access(command, image, use, box, NULL);
    else
        command_access(command, image, (use & USE_MAP) | USE_MAYBE_WRITE | USE_SHARED,
                       memory_whole(image), NULL);
}

void check_image_transfer(struct command *command, struct memory *image, unsigned use,
                          const size_t *origin, const size_t *region, size_t row_pitch,
                          size_t slice_pitch, const void *ptr)
{
    struct call *call = command->call;
    const char *prefix = use == USE_WRITE ? "input_" : "";
    bool is_row_array = image->image.type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    check_image_region(command, "", image, use, origin, region);
    check_host_access(call, image, use);
    if (slice_pitch && image->image.type && !image_has_slices(image->image.type))
        report_object(violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                                "%sslice_pitch is %zu, but must be 0 for a %s", prefix, slice_pitch,
                                NAMED(FORM_ENUM, image->image.type)),
                      image);
    if (call->invalid || !image->image.pixel_size) {
        command->reaches_anywhere = true;
        return;
    }

    const size_t corner[3] = {0},
                 extent[3] = {region[0] * image->image.pixel_size, region[1], region[2]};
    if (row_pitch && row_pitch < extent[0])
        report_help(report_object(
                        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                                  "%srow_pitch is %zu, less than the %zu bytes of region[0], "
                                  "%zu pixels of %zu bytes",
                                  prefix, row_pitch, extent[0], region[0], image->image.pixel_size),
                        image),
                    "a pitch is in bytes; 0 means rows without gaps");
    row_pitch = row_pitch ? row_pitch : extent[0];
    size_t packed_slice = is_row_array ? row_pitch : multiply_sizes(row_pitch, region[1]);
    if (slice_pitch && slice_pitch < packed_slice)
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_VALUE,
                  "%sslice_pitch is %zu, less than the %zu bytes of a slice", prefix, slice_pitch,
                  packed_slice);
    struct region box;
    if (!call->invalid && region_box(&box, (size_t)ptr, corner, extent,
                                     is_row_array && slice_pitch ? slice_pitch : row_pitch,
                                     is_row_array ? 0 : slice_pitch))
        command_host_access(command, "ptr", opposite_use(use), box);
}

void check_image_copy(struct command *command, struct memory *source, struct memory *target,
                      const size_t *source_origin, const size_t *target_origin,
                      const size_t *region)
{
    const cl_image_format *from = &source->image.format, *to = &target->image.format;
    if (source->image.type && target->image.type && memcmp(from, to, sizeof *from) != 0)
        report_object(
            report_object(violation(command->call, RULE_MEMORY_FORMAT, CL_IMAGE_FORMAT_MISMATCH,
                                    "src_image is %s %s, but dst_image is %s %s",
                                    NAMED(FORM_ENUM, from->image_channel_order),
                                    NAMED(FORM_ENUM, from->image_channel_data_type),
                                    NAMED(FORM_ENUM, to->image_channel_order),
                                    NAMED(FORM_ENUM, to->image_channel_data_type)),
                          source),
            target);
    check_image_region(command, "src_", source, USE_READ, source_origin, region);
    check_image_region(command, "dst_", target, USE_WRITE, target_origin, region);
    if (source->image.pixel_size && target->image.pixel_size)
        check_overlap(command);
}

void check_image_fill(struct command *command, struct memory *image, const size_t *origin,
                      const size_t *region)
{
    check_image_region(command, "", image, USE_WRITE, origin, region);
}

void check_image_buffer_copy(struct command *command, struct memory *image, unsigned use,
                             struct memory *buffer, const size_t *origin, const size_t *region,
                             size_t offset)
{
    bool to_buffer = use == USE_READ;
    size_t bytes = multiply_sizes(multiply_sizes(region[0], region[1]),
                                  multiply_sizes(region[2], image->image.pixel_size));
    check_operand(command, to_buffer ? "dst_buffer" : "src_buffer", buffer);
    if (image->image.type == CL_MEM_OBJECT_IMAGE1D_BUFFER &&
        image->object.parent == &buffer->object)
        report_object(violation(command->call, RULE_MEMORY_OVERLAP, CL_INVALID_MEM_OBJECT,
                                "%s was made from %s, so they can't be copied to each other",
                                NAME(image), NAME(buffer)),
                      image);
    check_image_region(command, to_buffer ? "src_" : "dst_", image, use, origin, region);
    if (image->image.pixel_size)
        check_buffer_range(command, to_buffer ? "dst_offset" : "src_offset", buffer,
                           opposite_use(use), offset, bytes);
    else
        command_access(command, buffer, USE_MAYBE_WRITE | USE_SHARED, memory_whole(buffer), NULL);
}

void check_image_map(struct command *command, struct memory *image, cl_map_flags flags,
                     const size_t *origin, const size_t *region, const size_t *slice_pitch)
{
    unsigned use = check_map_flags(command, flags);
    if (!slice_pitch && image_has_slices(image->image.type))
        violation(command->call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "image_slice_pitch is NULL, but a %s needs it",
                  NAMED(FORM_ENUM, image->image.type));
    check_image_region(command, "", image, use, origin, region);
    check_host_access(command->call, image, use);
}
