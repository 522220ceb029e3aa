/* The list of profiles, and the names that portable_to takes. */
#include "common/profile.h"

#include "common/profile_builtin.h"
#include "common/spelling.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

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
};

bool profiles_add(struct profiles *list, const struct profile *profile)
{
    struct profile *items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (!items)
        return false;
    list->items = items;
    struct profile copy = *profile;
    copy.name = strdup(profile->name);
    copy.extensions = strdup(profile->extensions);
    if (!copy.name || !copy.extensions) {
        free(copy.name);
        free(copy.extensions);
        return false;
    }
    items[list->count++] = copy;
    return true;
}

static void explain_unknown_name(const char *name, struct text *complaints)
{
    struct spelling spelling = {.typed = name};
    text_add(complaints, ": no such file or built-in profile (");
    for (size_t i = 0; i < builtin_profile_count; i++) {
        text_format(complaints, "%s%s", i ? ", " : "", builtin_profiles[i].name);
        spelling_offer(&spelling, builtin_profiles[i].name);
    }
    text_format(complaints, "); did you mean '%s'?\n", spelling.nearest);
}

static void load_one(struct profiles *list, const char *name, struct text *complaints)
{
    for (size_t i = 0; i < builtin_profile_count; i++) {
        if (strcasecmp(name, builtin_profiles[i].name) != 0)
            continue;
        if (!profiles_add(list, &builtin_profiles[i]))
            text_add(complaints, "portable_to: out of memory\n");
        return;
    }

    struct lines lines;
    struct text why = {0};
    errno = 0;
    if (lines_open(&lines, name, &why)) {
        profiles_read(list, &lines, name, complaints);
        lines_close(&lines);
    } else {
        bool mistyped = errno == ENOENT && !strchr(name, '/');
        text_add(complaints, "portable_to: ");
        text_add_printable(complaints, name);
        if (mistyped)
            explain_unknown_name(name, complaints);
        else
            text_format(complaints, ": can't read the profile: %s\n", text_string(&why));
    }
    text_free(&why);
}

void profiles_load(struct profiles *list, const char *names, struct text *complaints)
{
    char *copy = strdup(names), *rest = copy;
    if (!copy)
        text_add(complaints, "portable_to: out of memory\n");
    for (const char *name; (name = next_item(&rest, ","));)
        load_one(list, name, complaints);
    free(copy);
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

bool profile_has_extension(const struct profile *profile, const char *extension)
{
    size_t wanted = strlen(extension);
    for (const char *at = profile->extensions; *(at += strspn(at, " \t"));) {
        size_t length = strcspn(at, " \t");
        if (length == wanted && !memcmp(at, extension, length))
            return true;
        at += length;
    }
    return false;
}
