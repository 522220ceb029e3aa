#include "rewriter/output/calls.h"

struct image_access {
    const char *image, *image_object, *sampler_object;
    const char *coordinates;
    const struct type *coordinate_type;
};

static const char *coordinate(const struct image_access *access, char lane, const char *extent)
{
    const struct type *type = access->coordinate_type;
    const char *value = type->kind == TYPE_VECTOR ? formatted("%s.%c", access->coordinates, lane)
                                                  : access->coordinates;
    return is_integer_or_its_vector(type) || !access->sampler_object
               ? value
               : formatted("cld_pixel(%s, %s, %s)", value, access->sampler_object, extent);
}

/* "x, y, z, width, height, depth". A sampler clamps the layer whatever its mode. */
static char *coordinates_and_extents(const struct image_access *access, const char *type_name)
{
    static const char *const queries[] = {"get_image_width", "get_image_height", "get_image_depth"};
    size_t dimensions = type_name[strlen("image")] - '0';
    const char *values[3] = {"0", "0", "0"}, *extents[3] = {"1", "1", "1"};
    for (size_t i = 0; i < dimensions && i < 3; i++) {
        extents[i] = formatted("%s(%s)", queries[i], access->image);
        values[i] = coordinate(access, "xyz"[i], extents[i]);
    }
    /* PoCL declares the query for this type but lacks it, and aborts at the launch. */
    if (strstr(type_name, "buffer"))
        extents[0] = formatted("cld_image_width(%s)", access->image_object);
    if (strstr(type_name, "array") && !access->sampler_object && dimensions < 3) {
        extents[dimensions] = formatted("get_image_array_size(%s)", access->image);
        values[dimensions] = coordinate(access, "xyz"[dimensions], extents[dimensions]);
    }
    return formatted("%s, %s, %s, %s, %s, %s", values[0], values[1], values[2], extents[0],
                     extents[1], extents[2]);
}

bool emit_image_access(struct text *out, struct node *call)
{
    bool writes = built_in_of(call).kind == BUILT_IN_WRITE_IMAGE;
    struct node *image = child(call, 0), *sampler = child(call, 1);
    sampler = !writes && sampler->type->kind == TYPE_SAMPLER ? sampler : NULL;
    /* Further arguments choose a mipmap level or a sample. */
    if (!plain_variable(image) || image->type->kind != TYPE_IMAGE ||
        !starts_with(image->type->name, "image") || (sampler && sampler->children.count) ||
        call->children.count != (writes || sampler ? 3 : 2))
        return false;

    const char *suffix = strstr(call->name, "image") + strlen("image"),
               *object = known_object(image);
    uint32_t site = add_site(call, writes ? SITE_WRITE : SITE_READ, call);
    struct node *coordinates = child(call, sampler ? 2 : 1);
    put(out, "({ ");
    struct image_access access = {text_of(image), object, sampler ? known_object(sampler) : NULL,
                                  evaluated(out, coordinates, USED), coordinates->type};
    const char *colour = writes ? evaluated(out, child(call, 2), UNUSED) : NULL;
    struct result result = result_of(out, call);
    put(out, "cld_check_channels(cld_s, cld_calls, %u, %s, %s); if (", site, object,
        *suffix == 'i'   ? "CLD_CHANNELS_INT"
        : *suffix == 'u' ? "CLD_CHANNELS_UINT"
                         : "CLD_CHANNELS_FLOAT");
    if (sampler)
        put(out, "!cld_is_unclamped(%s) || ", access.sampler_object);
    /* A GPU survives any read, and the program may count on what it gives. */
    put(out, "cld_is_in_image(cld_s, cld_calls, %u, %s, %s)%s) ", site, object,
        coordinates_and_extents(&access, image->type->name),
        writes || wants(TWIN_ON_CPU) ? "" : " || 1");
    put(out, "%s%s(%s, %s%s%s%s%s); %s; })", result.assignment, call->name, access.image,
        sampler ? text_of(sampler) : "", sampler ? ", " : "", access.coordinates,
        colour ? ", " : "", colour ? colour : "", result.name);
    return true;
}
