#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/handles.h"
#include "layer/checks/images.h"
#include "layer/checks/memory_objects.h"
#include "layer/checks/portability.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_FORMATS = 1024 };

static bool is_core_order(cl_channel_order order)
{
    return order >= CL_R && order <= CL_ABGR && constant_with_value(order);
}

static bool is_core_type(cl_channel_type type)
{
    return type >= CL_SNORM_INT8 && type <= CL_UNORM_INT_101010_2 && constant_with_value(type);
}

/* True if the driver won't say. */
static bool format_is_listed(const struct context *context, cl_mem_flags flags,
                             const struct image_shape *shape)
{
    cl_image_format *formats = allocate(MAX_FORMATS * sizeof *formats);
    cl_uint count = 0;
    flags = flags & KERNEL_ACCESS_FLAGS ? flags & KERNEL_ACCESS_FLAGS : CL_MEM_READ_WRITE;
    thread_mute();
    bool listed = !formats ||
                  driver.clGetSupportedImageFormats(HANDLE(context), flags, shape->type,
                                                    MAX_FORMATS, formats, &count) ||
                  !count || count > MAX_FORMATS;
    thread_unmute();
    for (cl_uint i = 0; !listed && i < count; i++)
        listed = !memcmp(&formats[i], &shape->format, sizeof *formats);
    free(formats);
    return listed;
}

static void check_format(struct call *call, const struct context *context, cl_mem_flags flags,
                         const struct image_shape *shape)
{
    cl_channel_order order = shape->format.image_channel_order;
    cl_channel_type type = shape->format.image_channel_data_type;
    bool is_packed =
        type == CL_UNORM_SHORT_565 || type == CL_UNORM_SHORT_555 || type == CL_UNORM_INT_101010;
    bool is_core = is_core_order(order) && is_core_type(type);
    bool is_nonsense = order < CL_R || type < CL_SNORM_INT8 ||
                       (constant_with_value(order) && !is_core_order(order)) ||
                       (constant_with_value(type) && !is_core_type(type)) ||
                       (is_core && is_packed != (order == CL_RGB || order == CL_RGBx));
    /* An extension's format may be listed only under that extension's flags. */
    if (call->invalid || (!is_core && !is_nonsense) || format_is_listed(context, flags, shape))
        return;
    if (is_nonsense && !is_core) {
        bool is_order = !is_core_order(order);
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                  "in image_format, %s is %s, which is no channel %s",
                  is_order ? "image_channel_order" : "image_channel_data_type",
                  NAMED(FORM_ENUM, is_order ? order : type), is_order ? "order" : "type");
        return;
    }
    struct report *report = violation(
        call, RULE_MEMORY_FORMAT,
        is_nonsense ? CL_INVALID_IMAGE_FORMAT_DESCRIPTOR : CL_IMAGE_FORMAT_NOT_SUPPORTED,
        "image_format is %s with %s, which the device does not support for a %s with flags %s",
        NAMED(FORM_ENUM, order), NAMED(FORM_ENUM, type), NAMED(FORM_ENUM, shape->type),
        NAMED(FORM_MEM_FLAGS, flags));
    report_help(report, order == CL_RGB ? "CL_RGB goes only with packed types; use CL_RGBA"
                                        : "choose from clGetSupportedImageFormats");
}

static void check_extents(struct call *call, const struct context *context,
                          const struct image_shape *shape)
{
    static const char *const fields[] = {"image_width", "image_height", "image_depth"};
    for (size_t i = 0; i < 3; i++) {
        enum limit limit = image_extent_limit(shape->type, i);
        if (limit == LIMIT_COUNT)
            continue;
        const char *field = limit == LIMIT_IMAGE_MAX_ARRAY_SIZE ? "image_array_size" : fields[i];
        uint64_t most = context_limit(context, limit);
        if (!shape->extent[i] ||
            (i == 2 && shape->extent[i] == 1 && call->function == API_clCreateImage3D))
            violation(call, RULE_MEMORY_SIZE, CL_INVALID_IMAGE_SIZE,
                      "%s is %zu, too small for a %s", field, shape->extent[i],
                      NAMED(FORM_ENUM, shape->type));
        else if (most && shape->extent[i] > most)
            violation(call, RULE_MEMORY_SIZE, CL_INVALID_IMAGE_SIZE,
                      "%s is %zu, but %s is %" PRIu64, field, shape->extent[i], limit_names[limit],
                      most);
        else if (checks_portability())
            portable_limit(call, limit, shape->extent[i], field);
    }
}

/* Returns the bytes that the layout spans, or 0 if that is unknown. */
static size_t check_layout(struct call *call, const cl_image_desc *description,
                           const struct image_shape *shape, bool has_data)
{
    size_t row = description->image_row_pitch,
           slice = image_has_slices(shape->type) ? description->image_slice_pitch : 0;
    size_t packed_row = multiply_sizes(shape->extent[0], shape->pixel_size);
    cl_int invalid = call->function == API_clCreateImage2D || call->function == API_clCreateImage3D
                         ? CL_INVALID_IMAGE_SIZE
                         : CL_INVALID_IMAGE_DESCRIPTOR;
    if (!has_data && (row || slice))
        violation(call, RULE_MEMORY_FORMAT, invalid,
                  "%s is %zu, but must be 0 when host_ptr is NULL",
                  row ? "image_row_pitch" : "image_slice_pitch", row ? row : slice);
    if (!shape->pixel_size || call->invalid)
        return 0;
    if (row && (row < packed_row || row % shape->pixel_size))
        report_help(
            violation(
                call, RULE_MEMORY_FORMAT, invalid,
                "image_row_pitch is %zu, but must be at least %zu (image_width %zu times %zu bytes "
                "a pixel) and a multiple of %zu",
                row, packed_row, shape->extent[0], shape->pixel_size, shape->pixel_size),
            "a pitch is in bytes; 0 means rows without gaps");
    row = row ? row : packed_row;
    bool is_row_array = shape->type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    size_t packed_slice = is_row_array ? row : multiply_sizes(row, shape->extent[1]);
    if (slice && (slice < packed_slice || slice % row))
        violation(call, RULE_MEMORY_FORMAT, invalid,
                  "image_slice_pitch is %zu, but must be at least %zu and a multiple of the row "
                  "pitch, %zu",
                  slice, packed_slice, row);
    struct region box;
    const size_t corner[3] = {0}, extent[3] = {packed_row, shape->extent[1], shape->extent[2]};
    return !call->invalid &&
                   region_box(&box, 0, corner, extent, is_row_array && slice ? slice : row,
                              is_row_array ? 0 : slice)
               ? box.end
               : 0;
}

static void check_pitch_alignment(struct call *call, const struct context *context,
                                  const struct image_shape *shape)
{
    cl_uint pixels = 0;
    if (device_is_before(context->devices[0], 20) ||
        driver.clGetDeviceInfo(HANDLE(context->devices[0]), CL_DEVICE_IMAGE_PITCH_ALIGNMENT,
                               sizeof pixels, &pixels, NULL))
        return;
    if (pixels && shape->pixel_size && shape->row_pitch % (pixels * shape->pixel_size) &&
        !context_has_extension(context, "cl_ext_image_requirements_info"))
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                  "image_row_pitch is %zu bytes, not a multiple of "
                  "CL_DEVICE_IMAGE_PITCH_ALIGNMENT, %u pixels of %zu bytes",
                  shape->row_pitch, pixels, shape->pixel_size);
}

static void check_parent(struct call *call, const struct context *context, cl_mem_flags flags,
                         const struct memory *parent, const struct image_shape *shape, size_t bytes)
{
    bool is_buffer = object_noun(&parent->object) == NOUN_BUFFER;
    check_same_context(call, "image_desc->buffer", parent, context);
    check_flags_against_parent(call, flags, parent);
    if (shape->type == CL_MEM_OBJECT_IMAGE1D_BUFFER
            ? !is_buffer
            : shape->type != CL_MEM_OBJECT_IMAGE2D &&
                  !context_has_extension(context, "cl_ext_image_from_buffer"))
        report_object(violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_DESCRIPTOR,
                                "image_desc->buffer is %s, from which no %s can be made",
                                NAME(parent), NAMED(FORM_ENUM, shape->type)),
                      parent);
    if (is_buffer && bytes > parent->size)
        report_object(violation(call, RULE_MEMORY_BOUNDS, CL_INVALID_IMAGE_DESCRIPTOR,
                                "the image needs %zu bytes, but %s has %zu", bytes, NAME(parent),
                                parent->size),
                      parent);
    if (is_buffer && shape->type == CL_MEM_OBJECT_IMAGE2D)
        check_pitch_alignment(call, context, shape);
}

static void check_description(struct call *call, const struct context *context,
                              const cl_image_desc *description)
{
    if (image_extent_limit(description->image_type, 0) == LIMIT_COUNT)
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_DESCRIPTOR,
                  "image_type is %s, which is no type of image",
                  NAMED(FORM_ENUM, description->image_type));
    if (description->num_samples ||
        (description->num_mip_levels && !context_has_extension(context, "cl_khr_mipmap_image")))
        report_help(violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_DESCRIPTOR,
                              "num_mip_levels is %u and num_samples %u, but both must be 0",
                              description->num_mip_levels, description->num_samples),
                    "zero the whole cl_image_desc before filling it in");
    if (description->image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER && !description->buffer)
        violation(call, RULE_MEMORY_FORMAT, CL_INVALID_IMAGE_DESCRIPTOR,
                  "image_desc->buffer is NULL, but a CL_MEM_OBJECT_IMAGE1D_BUFFER needs one");
}

void check_image_creation(struct call *call, const struct context *context,
                          const cl_mem_properties *properties, cl_mem_flags flags,
                          const cl_image_format *format, const cl_image_desc *description,
                          const void *host_ptr)
{
    check_feature(call, context->features, FEATURE_IMAGES, RULE_API_PARAMETER,
                  CL_INVALID_OPERATION);
    if (!format || !description) {
        violation(call, RULE_API_PARAMETER,
                  format ? CL_INVALID_IMAGE_DESCRIPTOR : CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                  "%s is NULL", format ? "image_desc" : "image_format");
        call->skips_steps = true;
        return;
    }
    const struct memory *parent =
        description->buffer ? lookup_slowly(call, "image_desc->buffer", -1, OBJECT_MEMORY,
                                            description->buffer, CL_INVALID_IMAGE_DESCRIPTOR)
                            : NULL;
    check_memory_flags(call, flags);
    if (call->skips_steps || !check_memory_properties(call, properties) ||
        (flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        return;
    check_description(call, context, description);
    /* The planes of a video image are told apart in ways of their vendors' own. */
    if (parent && parent->image.type && !parent->image.pixel_size)
        return;

    struct image_shape shape = image_shape_of(format, description);
    check_extents(call, context, &shape);
    check_format(call, context, parent ? inherit_flags(flags, parent->flags) : flags, &shape);
    size_t bytes =
        check_layout(call, description, &shape,
                     host_ptr || parent || (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)));
    if (parent)
        check_parent(call, context, flags, parent, &shape, bytes);
    check_host_pointer(call, flags, host_ptr, bytes);
    if (checks_portability() && !parent)
        portable_limit(call, LIMIT_MAX_MEM_ALLOC_SIZE, image_bytes(&shape),
                       "the image's size in bytes");
}

void check_format_query(struct call *call, cl_mem_flags flags, cl_mem_object_type type,
                        cl_uint room, const cl_image_format *formats)
{
    check_memory_flags(call, flags);
    if (image_extent_limit(type, 0) == LIMIT_COUNT)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "image_type is %s, which is no type of image", NAMED(FORM_ENUM, type));
    if (formats && !room)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_entries is 0, but image_formats is not NULL");
}
