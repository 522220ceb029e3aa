#include "layer/state/devices.h"

#include "layer/base/driver.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "os/threads.h"

#include <stdlib.h>

enum { MAX_LISTED = 256 };
enum { QUERY_MAX_WORK_GROUP_SIZE_AMD = 0x4031, QUERY_SVM_CAPABILITIES_ARM = 0x40B6 };

static unsigned parse_version(char *text)
{
    unsigned version = 0;
    const char *number = text && !strncmp(text, "OpenCL ", 7) ? text + 7 : "";
    if (number[0] >= '1' && number[0] <= '9' && number[1] == '.' && number[2] >= '0' &&
        number[2] <= '9')
        version = (unsigned)(10 * (number[0] - '0') + number[2] - '0');
    free(text);
    return version;
}

static struct platform *platform_adopt(cl_platform_id handle)
{
    struct platform *platform = object_in_use(handle, OBJECT_PLATFORM);
    if (platform || !handle)
        return platform;
    unsigned version = parse_version(driver_platform_text(handle, CL_PLATFORM_VERSION));
    lock_take(LOCK_DEVICES);
    platform = object_in_use(handle, OBJECT_PLATFORM);
    if (!platform && (platform = object_create(NOUN_PLATFORM, handle, NULL, NULL))) {
        platform->object.is_permanent = true;
        platform->version = version;
    }
    lock_drop(LOCK_DEVICES);
    return platform;
}

static size_t list_platforms(cl_platform_id *handles)
{
    cl_uint count = 0;
    cl_int status = driver.clGetPlatformIDs(MAX_LISTED, handles, &count);
    if (status != CL_SUCCESS && status != STATUS_PLATFORM_NOT_FOUND)
        lose_track("the loader would not list its platforms");
    count = status == CL_SUCCESS ? (cl_uint)smaller(count, MAX_LISTED) : 0;
    for (size_t i = 0; i < count; i++)
        platform_adopt(handles[i]);
    return count;
}

void platforms_discover(void)
{
    cl_platform_id handles[MAX_LISTED] = {0};
    list_platforms(handles);
}

static _Atomic unsigned listings_under_way;

void device_listing_begin(void)
{
    listings_under_way++;
}

void device_listing_end(void)
{
    listings_under_way--;
}

/* While one thread's listing starts a device, PoCL 3 gives it to the others, and crashes if they
 * query it. The wait has an end, since a driver may be calling us from inside its listing. */
static void await_listings(void)
{
    enum { NAP_NS = 1000000, MOST_NAPS = 5000 };
    for (int naps = 0; listings_under_way && naps < MOST_NAPS; naps++)
        nap(NAP_NS);
}

void devices_discover(cl_platform_id platform, cl_device_type type)
{
    cl_device_id handles[MAX_LISTED] = {0};
    cl_uint count = 0;
    device_listing_begin();
    cl_int status = driver.clGetDeviceIDs(platform, type, MAX_LISTED, handles, &count);
    device_listing_end();
    for (size_t i = 0; status == CL_SUCCESS && i < smaller(count, MAX_LISTED); i++) {
        if (handles[i] && !object_in_use(handles[i], OBJECT_DEVICE)) {
            await_listings();
            device_create(handles[i], NULL, NULL);
        }
    }
}

void devices_discover_all(void)
{
    cl_platform_id handles[MAX_LISTED] = {0};
    size_t count = list_platforms(handles);
    for (size_t i = 0; i < count; i++) {
        devices_discover(handles[i], CL_DEVICE_TYPE_ALL);
        devices_discover(handles[i], CL_DEVICE_TYPE_CUSTOM);
    }
}

/* Any scalar of 4 or 8 bytes. */
static bool answers_number(cl_device_id handle, cl_device_info name, size_t size, uint64_t *number)
{
    union {
        uint32_t narrow;
        uint64_t wide;
    } answer = {.wide = 0};
    size_t answered = 0;
    if (driver.clGetDeviceInfo(handle, name, size, &answer, &answered) != CL_SUCCESS ||
        answered != size)
        return false;
    *number = size == sizeof answer.narrow ? answer.narrow : answer.wide;
    return true;
}

static uint64_t ask_number(cl_device_id handle, cl_device_info name, size_t size,
                           uint64_t otherwise)
{
    if (!answers_number(handle, name, size, &otherwise))
        note_unchecked("some limits and features of a device",
                       "the driver did not answer its query 0x%x", name);
    return otherwise;
}

/* For a query that the device need not know; then the answer is 0. */
static uint64_t ask_optional(cl_device_id handle, cl_device_info name, size_t size)
{
    uint64_t number = 0;
    answers_number(handle, name, size, &number);
    return number;
}

static void learn_limits(struct device_facts *facts, cl_device_id handle)
{
    static const struct {
        enum limit limit;
        cl_device_info name;
        size_t size;
        unsigned since;
    } queries[] = {
        {LIMIT_MAX_WORK_GROUP_SIZE, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof(size_t), 0},
        {LIMIT_LOCAL_MEM_SIZE, CL_DEVICE_LOCAL_MEM_SIZE, sizeof(cl_ulong), 0},
        {LIMIT_MAX_CONSTANT_BUFFER_SIZE, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, sizeof(cl_ulong), 0},
        {LIMIT_MAX_CONSTANT_ARGS, CL_DEVICE_MAX_CONSTANT_ARGS, sizeof(cl_uint), 0},
        {LIMIT_MAX_PARAMETER_SIZE, CL_DEVICE_MAX_PARAMETER_SIZE, sizeof(size_t), 0},
        {LIMIT_MAX_MEM_ALLOC_SIZE, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof(cl_ulong), 0},
        {LIMIT_MEM_BASE_ADDR_ALIGN, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof(cl_uint), 0},
        {LIMIT_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_WIDTH, sizeof(size_t), 0},
        {LIMIT_IMAGE2D_MAX_HEIGHT, CL_DEVICE_IMAGE2D_MAX_HEIGHT, sizeof(size_t), 0},
        {LIMIT_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_WIDTH, sizeof(size_t), 0},
        {LIMIT_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_HEIGHT, sizeof(size_t), 0},
        {LIMIT_IMAGE3D_MAX_DEPTH, CL_DEVICE_IMAGE3D_MAX_DEPTH, sizeof(size_t), 0},
        {LIMIT_IMAGE_MAX_BUFFER_SIZE, CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, sizeof(size_t), 12},
        {LIMIT_IMAGE_MAX_ARRAY_SIZE, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, sizeof(size_t), 12},
        {LIMIT_MAX_READ_IMAGE_ARGS, CL_DEVICE_MAX_READ_IMAGE_ARGS, sizeof(cl_uint), 0},
        {LIMIT_MAX_WRITE_IMAGE_ARGS, CL_DEVICE_MAX_WRITE_IMAGE_ARGS, sizeof(cl_uint), 0},
        {LIMIT_MAX_SAMPLERS, CL_DEVICE_MAX_SAMPLERS, sizeof(cl_uint), 0},
    };
    uint64_t *limits = facts->profile.limits;
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        if (facts->profile.version >= queries[i].since)
            limits[queries[i].limit] = ask_number(handle, queries[i].name, queries[i].size, 0);
    if (profile_has_extension(&facts->profile, "cl_amd_device_attribute_query"))
        limits[LIMIT_REQUIRED_WORK_GROUP_SIZE] =
            ask_optional(handle, QUERY_MAX_WORK_GROUP_SIZE_AMD, sizeof(size_t));
    if (limits[LIMIT_MEM_BASE_ADDR_ALIGN] & (limits[LIMIT_MEM_BASE_ADDR_ALIGN] - 1)) {
        limits[LIMIT_MEM_BASE_ADDR_ALIGN] = 0;
        note_unchecked("memory.alignment", "CL_DEVICE_MEM_BASE_ADDR_ALIGN is not a power of two");
    }

    size_t size;
    size_t *items = driver_device_block(handle, CL_DEVICE_MAX_WORK_ITEM_SIZES, &size);
    for (size_t i = 0; i < smaller(size / sizeof *items, 3); i++)
        limits[LIMIT_MAX_WORK_ITEM_SIZE_0 + i] = items[i];
    if (size < sizeof *items)
        note_unchecked("launch.work-group",
                       "the driver did not give CL_DEVICE_MAX_WORK_ITEM_SIZES");
    free(items);
    facts->dimensions =
        (cl_uint)ask_number(handle, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, sizeof(cl_uint), 0);
    facts->address_bits = (cl_uint)ask_number(handle, CL_DEVICE_ADDRESS_BITS, sizeof(cl_uint), 0);
}

static unsigned learn_features(const struct profile *profile, cl_device_id handle)
{
    /* A device older than `since` need not know the query, but some have the feature. */
    static const struct {
        enum feature feature;
        cl_device_info name;
        size_t size;
        uint64_t bits;
        unsigned since;
    } queries[] = {
        {FEATURE_IMAGES, CL_DEVICE_IMAGE_SUPPORT, sizeof(cl_bool), UINT64_MAX, 10},
        {FEATURE_OUT_OF_ORDER, CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, sizeof(cl_bitfield),
         CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 10},
        {FEATURE_NATIVE_KERNELS, CL_DEVICE_EXECUTION_CAPABILITIES, sizeof(cl_bitfield),
         CL_EXEC_NATIVE_KERNEL, 10},
        {FEATURE_SVM, CL_DEVICE_SVM_CAPABILITIES, sizeof(cl_bitfield), UINT64_MAX, 20},
        {FEATURE_SVM_FINE_BUFFER, CL_DEVICE_SVM_CAPABILITIES, sizeof(cl_bitfield),
         CL_DEVICE_SVM_FINE_GRAIN_BUFFER, 20},
        {FEATURE_SVM_FINE_SYSTEM, CL_DEVICE_SVM_CAPABILITIES, sizeof(cl_bitfield),
         CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, 20},
        {FEATURE_SVM_ATOMICS, CL_DEVICE_SVM_CAPABILITIES, sizeof(cl_bitfield),
         CL_DEVICE_SVM_ATOMICS, 20},
        {FEATURE_PIPES, CL_DEVICE_MAX_PIPE_ARGS, sizeof(cl_uint), UINT64_MAX, 20},
        {FEATURE_DEVICE_QUEUES, CL_DEVICE_MAX_ON_DEVICE_QUEUES, sizeof(cl_uint), UINT64_MAX, 20},
        {FEATURE_SUB_GROUPS, CL_DEVICE_MAX_NUM_SUB_GROUPS, sizeof(cl_uint), UINT64_MAX, 21},
        {FEATURE_NON_UNIFORM_GROUPS, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, sizeof(cl_bool),
         UINT64_MAX, 30},
    };
    unsigned features = 0, version = profile->version;
    if (!version)
        return ~0U;
    bool has_arm_svm = profile_has_extension(profile, "cl_arm_shared_virtual_memory");
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        cl_device_info name = queries[i].name;
        uint64_t answer = version >= queries[i].since
                              ? ask_number(handle, name, queries[i].size, UINT64_MAX)
                              : ask_optional(handle, name, queries[i].size);
        if (name == CL_DEVICE_SVM_CAPABILITIES && has_arm_svm)
            answer |= ask_optional(handle, QUERY_SVM_CAPABILITIES_ARM, queries[i].size);
        if (answer & queries[i].bits)
            features |= queries[i].feature;
    }
    features |= features_named(profile->extensions);
    if ((version >= 20 && version < 30) ||
        profile_has_extension(profile, "cl_arm_non_uniform_work_group_size"))
        features |= FEATURE_NON_UNIFORM_GROUPS;

    char *languages = driver_device_block(handle, CL_DEVICE_IL_VERSION, NULL);
    if (languages ? *languages : version >= 21)
        features |= FEATURE_IL;
    free(languages);
    return features;
}

static unsigned quirks_of_pocl(cl_device_id device)
{
    char *text = driver_device_block(device, CL_DRIVER_VERSION, NULL);
    long release = text ? strtol(text, NULL, 10) : 6;
    free(text);
    return QUIRK_MISPLACES_SUB_BUFFERS | QUIRK_BINARIES_NEED_ARG_INFO |
           (release < 6 ? QUIRK_DIES_OF_BAD_RECORDING : 0) |
           (release >= 7 ? QUIRK_MISCOMPILES_BARRIERS : QUIRK_COPIES_CODE_BEHIND_BARRIERS);
}

static unsigned quirks_of(const char *platform, cl_device_id device)
{
    if (!strcmp(platform, "Portable Computing Language"))
        return quirks_of_pocl(device);
    if (!strcmp(platform, "Intel(R) OpenCL"))
        return QUIRK_DIES_OF_FREED_ARGUMENT;
    if (!strcmp(platform, "Oclgrind"))
        return QUIRK_REPORTS_BAD_ACCESSES;
    if (!strcmp(platform, "NVIDIA CUDA"))
        return QUIRK_ARG_INFO_NEEDS_PARAMETERS;
    return !strcmp(platform, "rusticl") ? QUIRK_MISPLACES_IMAGE_SOURCE | QUIRK_DOUBLES_LOCAL_SIZE |
                                              QUIRK_FINISH_SKIPS_FLUSHED
                                        : 0;
}

static bool learn_facts(struct device_facts *facts, cl_device_id handle)
{
    struct profile *profile = &facts->profile;
    profile->name = driver_device_block(handle, CL_DEVICE_NAME, NULL);
    profile->extensions = driver_device_block(handle, CL_DEVICE_EXTENSIONS, NULL);
    profile->version = profile->extensions
                           ? parse_version(driver_device_block(handle, CL_DEVICE_VERSION, NULL))
                           : 0;
    if (!profile->version)
        note_unchecked("the version and features of a device", "the driver did not give them");
    if (!profile->name)
        profile->name = duplicate("the device", sizeof "the device");
    if (!profile->extensions)
        profile->extensions = allocate(1);
    if (!profile->name || !profile->extensions)
        return false;

    learn_limits(facts, handle);
    profile->features = learn_features(profile, handle);
    facts->type = ask_number(handle, CL_DEVICE_TYPE, sizeof(cl_device_type), 0);
    facts->has_compiler = ask_number(handle, CL_DEVICE_COMPILER_AVAILABLE, sizeof(cl_bool), true);
    facts->shares_host_memory = facts->type & CL_DEVICE_TYPE_CPU;

    cl_platform_id platform = NULL;
    driver.clGetDeviceInfo(handle, CL_DEVICE_PLATFORM, sizeof(void *), &platform, NULL);
    platforms_discover();
    facts->platform = object_in_use(platform, OBJECT_PLATFORM);
    char *vendor = facts->platform ? driver_platform_text(platform, CL_PLATFORM_NAME) : NULL;
    facts->quirks = quirks_of(vendor ? vendor : "", handle);
    free(vendor);
    return true;
}

struct device *device_create(cl_device_id handle, struct device *parent,
                             const struct stack *created)
{
    struct device draft = {.facts = {.type = 0}};
    thread_mute();
    bool learnt = learn_facts(&draft.facts, handle);
    thread_unmute();

    lock_take(LOCK_DEVICES);
    struct device *known = parent ? NULL : object_in_use(handle, OBJECT_DEVICE), *device = NULL;
    if (learnt && !known)
        device = object_create(NOUN_DEVICE, handle, parent ? &parent->object : NULL, created);
    if (device) {
        device->object.is_permanent = !parent;
        device->facts = draft.facts;
    }
    lock_drop(LOCK_DEVICES);
    if (!device)
        device_destroy(&draft);
    return known ? known : device;
}

void device_destroy(struct device *device)
{
    free(device->facts.profile.name);
    free(device->facts.profile.extensions);
    device->facts.profile.name = device->facts.profile.extensions = NULL;
}

static struct device *find_or_discover(cl_device_id handle)
{
    if (!object_existing(handle, OBJECT_DEVICE))
        devices_discover_all();
    return object_existing(handle, OBJECT_DEVICE);
}

struct context *context_create(cl_context handle, const struct stack *created)
{
    size_t size;
    void **devices = driver_context_block(handle, CL_CONTEXT_DEVICES, &size);
    size_t count = size / sizeof *devices;
    bool known = count > 0;
    for (size_t i = 0; i < count && known; i++)
        known = (devices[i] = find_or_discover(devices[i])) != NULL;
    struct context *context = known ? object_create(NOUN_CONTEXT, handle, NULL, created) : NULL;
    if (!context) {
        lose_track("the devices of a context could not be learnt");
        free(devices);
        return NULL;
    }
    context->devices = (struct device **)devices;
    context->device_count = count;
    for (size_t i = 0; i < count; i++) {
        object_hold(&context->devices[i]->object);
        context->features |= context->devices[i]->facts.profile.features;
    }
    context->largest_allocation = context_limit(context, LIMIT_MAX_MEM_ALLOC_SIZE);
    return context;
}

void context_destroy(struct context *context)
{
    for (size_t i = 0; i < context->device_count; i++)
        object_drop(&context->devices[i]->object);
    context->device_count = 0;
    free(context->devices);
    context->devices = NULL;
}

static bool descends_from(const struct device *device, const struct device *ancestor)
{
    while (device && device != ancestor)
        device = (const struct device *)device->object.parent;
    return device != NULL;
}

int context_device_index(const struct context *context, const struct device *device)
{
    for (size_t i = 0; i < context->device_count; i++)
        if (context->devices[i] == device)
            return (int)i;
    /* PoCL lists the root in place of its sub-devices, and other drivers take a sub-device. */
    for (size_t i = 0; i < context->device_count; i++)
        if (descends_from(device, context->devices[i]))
            return (int)i;
    return -1;
}

uint64_t context_family_bits(const struct context *context, const struct device *device)
{
    uint64_t bits = 0;
    while (device->object.parent)
        device = (const struct device *)device->object.parent;
    for (size_t i = 0; i < context->device_count; i++)
        bits |= descends_from(context->devices[i], device) ? device_bit(i) : 0;
    return bits;
}

uint64_t context_device_bits(const struct context *context, cl_uint count, const cl_device_id *list)
{
    uint64_t bits = 0;
    for (size_t i = 0; list && i < count; i++) {
        int index = context_device_index(context, object_existing(list[i], OBJECT_DEVICE));
        bits |= index < 0 ? 0 : device_bit((size_t)index);
    }
    return list && count ? bits : 2 * device_bit(context->device_count - 1) - 1;
}

bool context_has_extension(const struct context *context, const char *extension)
{
    for (size_t i = 0; i < context->device_count; i++) {
        const struct profile *profile = &context->devices[i]->facts.profile;
        if (!profile->version || profile_has_extension(profile, extension))
            return true;
    }
    return false;
}

uint64_t context_limit(const struct context *context, enum limit limit)
{
    uint64_t highest = 0;
    for (size_t i = 0; i < context->device_count; i++) {
        uint64_t value = device_limit(context->devices[i], limit);
        if (!value)
            return 0;
        highest = value > highest ? value : highest;
    }
    return highest;
}

struct platform *object_platform(const struct object *object)
{
    if (!object || object->type == OBJECT_PLATFORM)
        return (struct platform *)object;
    if (object->type == OBJECT_DEVICE)
        return ((const struct device *)object)->facts.platform;
    return object->context->device_count ? object->context->devices[0]->facts.platform : NULL;
}
