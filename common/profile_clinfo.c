#include "common/profile_clinfo.h"

#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_DEVICES = 256, MAX_NAME_BYTES = 200 };

struct reader {
    struct profiles *list;
    const char *path;
    struct text *complaints;
    size_t devices;
    const char *other_format; /* Which of clinfo's other outputs this looks like. */

    /* The device being read; `device.name` is NULL before the first. */
    struct profile device;
    struct text extensions;
    unsigned first_line;
    bool has_extensions;
    bool has_language_features;
    bool is_embedded;
    bool in_extensions; /* The last line was the list of extensions. */
    bool damaged;
};

static const struct {
    const char *key;
    const char *word; /* In the value. */
    enum feature feature;
} feature_signs[] = {
    {"CL_DEVICE_IMAGE_SUPPORT", "CL_TRUE", FEATURE_IMAGES},
    {"CL_DEVICE_DOUBLE_FP_CONFIG", "CL_FP_", FEATURE_FP64},
    {"CL_DEVICE_SVM_CAPABILITIES", "COARSE_GRAIN_BUFFER", FEATURE_SVM},
    {"CL_DEVICE_SVM_CAPABILITIES", "FINE_GRAIN_BUFFER", FEATURE_SVM_FINE_BUFFER},
    {"CL_DEVICE_SVM_CAPABILITIES", "FINE_GRAIN_SYSTEM", FEATURE_SVM_FINE_SYSTEM},
    {"CL_DEVICE_SVM_CAPABILITIES", "SVM_ATOMICS", FEATURE_SVM_ATOMICS},
    {"CL_DEVICE_PIPE_SUPPORT", "CL_TRUE", FEATURE_PIPES},
    {"CL_DEVICE_IL_VERSION", "SPIR", FEATURE_IL},
    {"CL_DEVICE_QUEUE_PROPERTIES", "OUT_OF_ORDER", FEATURE_OUT_OF_ORDER},
    {"CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", "OUT_OF_ORDER", FEATURE_OUT_OF_ORDER},
    {"CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", "QUEUE_SUPPORTED", FEATURE_DEVICE_QUEUES},
    {"CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", "CL_TRUE", FEATURE_NON_UNIFORM_GROUPS},
    {"CL_DEVICE_EXECUTION_CAPABILITIES", "NATIVE_KERNEL", FEATURE_NATIVE_KERNELS},
    /* The list of language features says these too, but a mail program may have wrapped it. */
    {"CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", "CL_TRUE", FEATURE_GENERIC_POINTERS},
    {"CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", "CL_TRUE", FEATURE_GROUP_FUNCTIONS},
    {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", "ORDER_ACQ_REL", FEATURE_ORDER_ACQ_REL},
    {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", "ORDER_SEQ_CST", FEATURE_ORDER_SEQ_CST},
    {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", "SCOPE_DEVICE", FEATURE_SCOPE_DEVICE},
    {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", "SCOPE_ALL_DEVICES", FEATURE_SCOPE_ALL_DEVICES},
};

PRINTF_LIKE(3) static void complain(struct reader *reader, unsigned line, const char *format, ...)
{
    struct text message = {0};
    text_add(&message, reader->path);
    if (line)
        text_format(&message, ":%u", line);
    text_add(&message, ": ");
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    text_add_printable(reader->complaints, text_string(&message));
    text_add_char(reader->complaints, '\n');
    text_free(&message);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* 12 for "OpenCL 1.2 vendor" and "OpenCL C 1.2"; 0 if there is no version. */
static unsigned version_in(const char *value)
{
    const char *at = value + strcspn(value, "0123456789");
    if (*at < '1' || *at > '5' || at[1] != '.' || !is_digit(at[2]))
        return 0;
    return (unsigned)(at[0] - '0') * 10 + (unsigned)(at[2] - '0');
}

/* A compiler also takes the versions before its own. */
static uint64_t languages_up_to(unsigned newest)
{
    static const unsigned versions[] = {10, 11, 12, 20};
    uint64_t languages = newest ? UINT64_C(1) << newest : 0;
    for (size_t i = 0; i < COUNT_OF(versions) && versions[i] < newest; i++)
        languages |= UINT64_C(1) << versions[i];
    return languages;
}

/* "OpenCL C:0x400000 OpenCL C:0xc00000", each a cl_version. */
static uint64_t languages_listed(const char *value)
{
    uint64_t languages = 0;
    while ((value = strchr(value, ':'))) {
        unsigned long packed = strtoul(++value, NULL, 16);
        unsigned long major = packed >> 22, minor = packed >> 12 & 0x3ff;
        if (major >= 1 && major <= 5 && minor <= 9)
            languages |= UINT64_C(1) << (major * 10 + minor);
    }
    return languages;
}

/* Reads up to `count` numbers; false if the value holds anything else. */
static bool read_numbers(const char *value, uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count && *value; i++) {
        char *end;
        errno = 0;
        numbers[i] = strtoull(value, &end, 10);
        if (!is_digit(*value) || errno)
            return false;
        value = end + strspn(end, " ");
    }
    /* A device may have more than three dimensions. */
    return !*value || (count > 1 && is_digit(*value));
}

static bool read_property(struct reader *reader, const char *key, const char *value)
{
    struct profile *device = &reader->device;
    for (size_t i = 0; i < COUNT_OF(feature_signs); i++)
        if (!strcmp(key, feature_signs[i].key) && strstr(value, feature_signs[i].word))
            device->features |= feature_signs[i].feature;
    for (enum limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (!strcmp(key, limit_names[limit]))
            return read_numbers(value, &device->limits[limit], 1);

    if (!strcmp(key, "CL_DEVICE_MAX_WORK_ITEM_SIZES"))
        return read_numbers(value, &device->limits[LIMIT_MAX_WORK_ITEM_SIZE_0], 3);
    if (!strcmp(key, "CL_DEVICE_VERSION")) {
        device->version = version_in(value);
    } else if (!strcmp(key, "CL_DEVICE_OPENCL_C_VERSION")) {
        device->languages |= languages_up_to(version_in(value));
    } else if (!strcmp(key, "CL_DEVICE_OPENCL_C_ALL_VERSIONS")) {
        device->languages |= languages_listed(value);
    } else if (!strcmp(key, "CL_DEVICE_OPENCL_C_FEATURES")) {
        device->features |= features_named(value);
        reader->has_language_features = true;
    } else if (!strcmp(key, "CL_DEVICE_PROFILE")) {
        reader->is_embedded = strstr(value, "EMBEDDED") != NULL;
    } else if (!strcmp(key, "CL_DEVICE_MAX_NUM_SUB_GROUPS") && *value >= '1' && *value <= '9') {
        device->features |= FEATURE_SUB_GROUPS;
    } else if (!strcmp(key, "CL_DEVICE_EXTENSIONS")) {
        reader->extensions.length = 0;
        text_add(&reader->extensions, value);
        reader->has_extensions = reader->in_extensions = true;
    }
    return true;
}

static void add_implied_features(struct reader *reader)
{
    const unsigned opencl_c_2 =
        FEATURE_GENERIC_POINTERS | FEATURE_GLOBAL_VARIABLES | FEATURE_GROUP_FUNCTIONS |
        FEATURE_READ_WRITE_IMAGES | FEATURE_3D_IMAGE_WRITES | FEATURE_ORDER_ACQ_REL |
        FEATURE_ORDER_SEQ_CST | FEATURE_SCOPE_DEVICE | FEATURE_SCOPE_ALL_DEVICES;
    struct profile *device = &reader->device;
    device->features |= features_named(device->extensions);
    if (!reader->is_embedded || (device->features & FEATURE_FP64))
        device->features |= FEATURE_INT64;
    /* Required of 2.x; and of a later device they are unknown unless clinfo lists them. */
    if (device->version / 10 == 2 || (device->version >= 30 && !reader->has_language_features))
        device->features |= opencl_c_2;
    /* OpenCL 2.x requires these, so it has no query for them. */
    if (device->version / 10 == 2)
        device->features |=
            FEATURE_SVM | FEATURE_PIPES | FEATURE_DEVICE_QUEUES | FEATURE_NON_UNIFORM_GROUPS;
    /* A clinfo older than the device doesn't ask for the list of languages. */
    device->languages |= languages_up_to(device->version < 12 ? 10 : 12);
    if (device->version >= 30)
        device->languages |= UINT64_C(1) << 30;
}

static bool is_listed(const struct profiles *list, const struct profile *device)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct profile *other = &list->items[i];
        if (!strcmp(other->name, device->name) && other->version == device->version &&
            other->languages == device->languages && other->features == device->features &&
            !memcmp(other->limits, device->limits, sizeof other->limits) &&
            !strcmp(other->extensions, device->extensions))
            return true;
    }
    return false;
}

/* Half a description would make every missing feature a false alarm, so it is refused. */
static void finish_device(struct reader *reader)
{
    struct profile *device = &reader->device;
    if (!device->name || reader->damaged)
        return;
    if (!device->version || !reader->has_extensions) {
        complain(reader, reader->first_line,
                 "device '%s' has no %s; save the whole output of 'clinfo --raw'", device->name,
                 device->version ? "CL_DEVICE_EXTENSIONS" : "valid CL_DEVICE_VERSION");
        return;
    }
    device->extensions = (char *)text_string(&reader->extensions);
    add_implied_features(reader);
    /* A machine with eight equal cards is one profile. */
    if (reader->extensions.failed ||
        (!is_listed(reader->list, device) && !profiles_add(reader->list, device)))
        complain(reader, reader->first_line, "out of memory");
}

static void start_device(struct reader *reader, char *name, unsigned line)
{
    finish_device(reader);
    name[string_length_up_to(name, MAX_NAME_BYTES)] = '\0';
    reader->device = (struct profile){.name = *name ? name : "unnamed device"};
    reader->first_line = line;
    reader->has_extensions = reader->damaged = false;
    reader->has_language_features = reader->is_embedded = false;
    reader->devices++;
}

/* Mail and terminals wrap the longest line, at a blank or in the middle of a name. */
static bool continue_extensions(struct reader *reader, const char *line)
{
    if (!*line || strstr(line, "CL_") || strpbrk(line, "[#:$>"))
        return false;
    if (!strncmp(line, "cl_", 3))
        text_add_char(&reader->extensions, ' ');
    text_add(&reader->extensions, line);
    return true;
}

static void read_line(struct reader *reader, char *line, unsigned number)
{
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    reader->in_extensions = reader->in_extensions && continue_extensions(reader, line);
    if (!strncmp(line, "Number of platforms", 19) || !strncmp(line, "Device Name", 11))
        reader->other_format = "without --raw";
    else if (strstr(line, "\"CL_DEVICE_NAME\""))
        reader->other_format = "with --json";

    if (!strncmp(line, "__opencl_c_", 11))
        reader->device.features |= features_named(line);

    char *tag_end = *line == '[' ? strchr(line, ']') : NULL;
    char *rest = trim(tag_end ? tag_end + 1 : line);
    const char *key = string_cut(&rest, " ");
    if (strncmp(key, "CL_DEVICE_", 10) != 0)
        return;
    char *value = rest ? trim(rest) : strchr(key, '\0');
    if (!strcmp(key, "CL_DEVICE_NAME")) {
        start_device(reader, value, number);
        return;
    }
    /* clinfo shows a query that failed as <where: error -30>. */
    if (!reader->device.name || reader->damaged || *value == '<')
        return;
    if (!read_property(reader, key, value)) {
        complain(reader, number, "%s is '%.80s', but should be a whole number", key, value);
        reader->damaged = true;
    }
}

void profiles_read(struct profiles *list, struct lines *lines, const char *path,
                   struct text *complaints)
{
    struct reader reader = {.list = list, .path = path, .complaints = complaints};
    for (char *line; reader.devices <= MAX_DEVICES && (line = lines_next(lines));)
        read_line(&reader, line, lines->number);

    if (reader.devices > MAX_DEVICES)
        complain(&reader, lines->number, "more than the limit of %d devices", MAX_DEVICES);
    else if (reader.devices)
        finish_device(&reader);
    else if (reader.other_format)
        complain(&reader, 0, "this is the output of clinfo %s; save that of 'clinfo --raw'",
                 reader.other_format);
    else
        complain(&reader, 0,
                 "not a device profile: it has no CL_DEVICE_NAME line; save the output of "
                 "'clinfo --raw' on a machine that has the device");
    text_free(&reader.extensions);
}
