#include "layer/state/memory.h"

#include "layer/base/options.h"

cl_mem_flags inherit_flags(cl_mem_flags flags, cl_mem_flags parent)
{
    if (!(flags & KERNEL_ACCESS_FLAGS))
        flags |= parent & KERNEL_ACCESS_FLAGS;
    if (!(flags & HOST_ACCESS_FLAGS))
        flags |= parent & HOST_ACCESS_FLAGS;
    return flags | (parent & HOST_POINTER_FLAGS);
}

struct memory *memory_create(enum noun noun, void *handle, struct object *parent,
                             const struct stack *created, cl_mem_flags flags, size_t origin,
                             size_t size)
{
    struct memory *memory = object_create(noun, handle, parent, created);
    if (!memory)
        return NULL;
    const struct memory *owner = parent->type == OBJECT_MEMORY ? (struct memory *)parent : NULL;
    memory->root = owner ? owner->root : memory;
    memory->origin = owner ? owner->origin + origin : 0;
    memory->size = size;
    memory->flags = owner ? inherit_flags(flags, owner->flags) : flags;
    bool is_write_only = memory->flags & CL_MEM_WRITE_ONLY;
    bool needs_look =
        noun != NOUN_BUFFER || owner || (is_write_only && rule_is_on(RULE_GUARD_WRITE_ONLY));
    memory->traits = (noun != NOUN_BUFFER ? TRAIT_NO_BUFFER : 0) |
                     (is_write_only ? TRAIT_WRITE_ONLY : 0) |
                     (needs_look ? TRAIT_LOOK_AT_LAUNCH : 0);
    return memory;
}

static size_t channel_count(cl_channel_order order)
{
    switch (order) {
    case CL_R:
    case CL_A:
    case CL_INTENSITY:
    case CL_LUMINANCE:
    case CL_DEPTH:
        return 1;
    case CL_RG:
    case CL_RA:
        return 2;
    case CL_RGB:
    case CL_sRGB:
        return 3;
    case CL_RGBA:
    case CL_BGRA:
    case CL_ARGB:
    case CL_ABGR:
    case CL_sRGBA:
    case CL_sBGRA:
        return 4;
    default: /* Drivers disagree on the padding of CL_Rx and its kin. */
        return 0;
    }
}

/* 0 for a format that the core specification lacks. */
static size_t format_pixel_size(const cl_image_format *format)
{
    size_t channels = channel_count(format->image_channel_order);
    switch (format->image_channel_data_type) {
    case CL_SNORM_INT8:
    case CL_UNORM_INT8:
    case CL_SIGNED_INT8:
    case CL_UNSIGNED_INT8:
        return channels;
    case CL_SNORM_INT16:
    case CL_UNORM_INT16:
    case CL_SIGNED_INT16:
    case CL_UNSIGNED_INT16:
    case CL_HALF_FLOAT:
        return 2 * channels;
    case CL_SIGNED_INT32:
    case CL_UNSIGNED_INT32:
    case CL_FLOAT:
        return 4 * channels;
    case CL_UNORM_SHORT_565:
    case CL_UNORM_SHORT_555:
        return 2;
    case CL_UNORM_INT_101010:
    case CL_UNORM_INT_101010_2:
        return 4;
    default:
        return 0;
    }
}

enum limit image_extent_limit(cl_mem_object_type type, size_t coordinate)
{
    static const struct {
        cl_mem_object_type type;
        enum limit limits[3];
    } types[] = {
        {CL_MEM_OBJECT_IMAGE1D, {LIMIT_IMAGE2D_MAX_WIDTH, LIMIT_COUNT, LIMIT_COUNT}},
        {CL_MEM_OBJECT_IMAGE1D_BUFFER, {LIMIT_IMAGE_MAX_BUFFER_SIZE, LIMIT_COUNT, LIMIT_COUNT}},
        {CL_MEM_OBJECT_IMAGE1D_ARRAY,
         {LIMIT_IMAGE2D_MAX_WIDTH, LIMIT_IMAGE_MAX_ARRAY_SIZE, LIMIT_COUNT}},
        {CL_MEM_OBJECT_IMAGE2D, {LIMIT_IMAGE2D_MAX_WIDTH, LIMIT_IMAGE2D_MAX_HEIGHT, LIMIT_COUNT}},
        {CL_MEM_OBJECT_IMAGE2D_ARRAY,
         {LIMIT_IMAGE2D_MAX_WIDTH, LIMIT_IMAGE2D_MAX_HEIGHT, LIMIT_IMAGE_MAX_ARRAY_SIZE}},
        {CL_MEM_OBJECT_IMAGE3D,
         {LIMIT_IMAGE3D_MAX_WIDTH, LIMIT_IMAGE3D_MAX_HEIGHT, LIMIT_IMAGE3D_MAX_DEPTH}},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].type == type)
            return types[i].limits[coordinate];
    return LIMIT_COUNT;
}

struct image_shape image_shape_of(const cl_image_format *format, const cl_image_desc *description)
{
    struct image_shape shape = {.type = description->image_type, .format = *format};
    if (image_extent_limit(shape.type, 0) == LIMIT_COUNT)
        return shape;
    const size_t plain[3] = {description->image_width, description->image_height,
                             description->image_depth};
    for (size_t i = 0; i < 3; i++) {
        enum limit limit = image_extent_limit(shape.type, i);
        shape.extent[i] = limit == LIMIT_COUNT                  ? 1
                          : limit == LIMIT_IMAGE_MAX_ARRAY_SIZE ? description->image_array_size
                                                                : plain[i];
    }
    shape.pixel_size = description->num_mip_levels > 1 ? 0 : format_pixel_size(format);
    shape.row_pitch = multiply_sizes(shape.extent[0], shape.pixel_size);
    if (description->buffer)
        shape.row_pitch = larger(shape.row_pitch, description->image_row_pitch);
    return shape;
}

size_t image_bytes(const struct image_shape *shape)
{
    return multiply_sizes(shape->row_pitch, multiply_sizes(shape->extent[1], shape->extent[2]));
}
