#include "common/profile.h"

#include "os/strings.h"

#include <stdlib.h>

const char *const limit_names[LIMIT_COUNT] = {
    [LIMIT_MAX_WORK_GROUP_SIZE] = "CL_DEVICE_MAX_WORK_GROUP_SIZE",
    [LIMIT_MAX_WORK_ITEM_SIZE_0] = "CL_DEVICE_MAX_WORK_ITEM_SIZES[0]",
    [LIMIT_MAX_WORK_ITEM_SIZE_1] = "CL_DEVICE_MAX_WORK_ITEM_SIZES[1]",
    [LIMIT_MAX_WORK_ITEM_SIZE_2] = "CL_DEVICE_MAX_WORK_ITEM_SIZES[2]",
    [LIMIT_LOCAL_MEM_SIZE] = "CL_DEVICE_LOCAL_MEM_SIZE",
    [LIMIT_MAX_CONSTANT_BUFFER_SIZE] = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
    [LIMIT_MAX_CONSTANT_ARGS] = "CL_DEVICE_MAX_CONSTANT_ARGS",
    [LIMIT_MAX_PARAMETER_SIZE] = "CL_DEVICE_MAX_PARAMETER_SIZE",
    [LIMIT_MAX_MEM_ALLOC_SIZE] = "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
    [LIMIT_MEM_BASE_ADDR_ALIGN] = "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
    [LIMIT_IMAGE2D_MAX_WIDTH] = "CL_DEVICE_IMAGE2D_MAX_WIDTH",
    [LIMIT_IMAGE2D_MAX_HEIGHT] = "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
    [LIMIT_IMAGE3D_MAX_WIDTH] = "CL_DEVICE_IMAGE3D_MAX_WIDTH",
    [LIMIT_IMAGE3D_MAX_HEIGHT] = "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
    [LIMIT_IMAGE3D_MAX_DEPTH] = "CL_DEVICE_IMAGE3D_MAX_DEPTH",
    [LIMIT_IMAGE_MAX_BUFFER_SIZE] = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
    [LIMIT_IMAGE_MAX_ARRAY_SIZE] = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
    [LIMIT_MAX_READ_IMAGE_ARGS] = "CL_DEVICE_MAX_READ_IMAGE_ARGS",
    [LIMIT_MAX_WRITE_IMAGE_ARGS] = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
    [LIMIT_MAX_SAMPLERS] = "CL_DEVICE_MAX_SAMPLERS",
    [LIMIT_REQUIRED_WORK_GROUP_SIZE] = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
};

bool profiles_add(struct profiles *list, const struct profile *profile)
{
    struct profile *items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (!items)
        return false;
    list->items = items;
    struct profile copy = *profile;
    copy.name = string_copy(profile->name);
    copy.extensions = string_copy(profile->extensions);
    if (!copy.name || !copy.extensions) {
        free(copy.name);
        free(copy.extensions);
        return false;
    }
    items[list->count++] = copy;
    return true;
}

void profiles_free(struct profiles *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        free(list->items[i].extensions);
    }
    free(list->items);
    *list = (struct profiles){0};
}

/* clinfo puts a colon and a version behind some names. */
static bool list_has(const char *list, const char *name)
{
    size_t wanted = strlen(name);
    for (const char *at = list; *(at += strspn(at, " \t:"));) {
        size_t length = strcspn(at, " \t:");
        if (length == wanted && !memcmp(at, name, length))
            return true;
        at += length;
    }
    return false;
}

bool profile_has_extension(const struct profile *profile, const char *extension)
{
    return list_has(profile->extensions, extension);
}

static const struct {
    const char *name;
    enum feature feature;
} feature_names[] = {
    {"__opencl_c_3d_image_writes", FEATURE_3D_IMAGE_WRITES},
    {"__opencl_c_atomic_order_acq_rel", FEATURE_ORDER_ACQ_REL},
    {"__opencl_c_atomic_order_seq_cst", FEATURE_ORDER_SEQ_CST},
    {"__opencl_c_atomic_scope_all_devices", FEATURE_SCOPE_ALL_DEVICES},
    {"__opencl_c_atomic_scope_device", FEATURE_SCOPE_DEVICE},
    {"__opencl_c_device_enqueue", FEATURE_DEVICE_QUEUES},
    {"__opencl_c_fp64", FEATURE_FP64},
    {"__opencl_c_generic_address_space", FEATURE_GENERIC_POINTERS},
    {"__opencl_c_images", FEATURE_IMAGES},
    {"__opencl_c_int64", FEATURE_INT64},
    {"__opencl_c_pipes", FEATURE_PIPES},
    {"__opencl_c_program_scope_global_variables", FEATURE_GLOBAL_VARIABLES},
    {"__opencl_c_read_write_images", FEATURE_READ_WRITE_IMAGES},
    {"__opencl_c_subgroups", FEATURE_SUB_GROUPS},
    {"__opencl_c_work_group_collective_functions", FEATURE_GROUP_FUNCTIONS},
    {"cl_amd_fp64", FEATURE_FP64},
    {"cl_intel_subgroups", FEATURE_SUB_GROUPS},
    {"cl_khr_3d_image_writes", FEATURE_3D_IMAGE_WRITES},
    {"cl_khr_fp16", FEATURE_FP16},
    {"cl_khr_fp64", FEATURE_FP64},
    {"cl_khr_il_program", FEATURE_IL},
    {"cl_khr_subgroups", FEATURE_SUB_GROUPS},
    {"cles_khr_int64", FEATURE_INT64},
};

unsigned features_named(const char *names)
{
    unsigned features = 0;
    for (size_t i = 0; i < COUNT_OF(feature_names); i++)
        if (list_has(names, feature_names[i].name))
            features |= feature_names[i].feature;
    return features;
}

bool profile_compiles(const struct profile *profile, const char *need)
{
    /* A vendor's extension has functions of its own, beyond the feature that it implies. */
    bool is_standard = !strncmp(need, "__opencl_c_", 11) || !strncmp(need, "cl_khr_", 7);
    return profile_has_extension(profile, need) ||
           (is_standard && (profile->features & features_named(need)));
}
