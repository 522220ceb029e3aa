/* Platforms, devices, contexts and queues. */
#include "tests/mock/mock.h"

static cl_platform_id platforms[2];
static cl_uint platform_count, device_count, version;

static cl_int answer_version(struct query query, const char *prefix, cl_uint number)
{
    char text[64];
    snprintf(text, sizeof text, "%s %u.%u mock", prefix, number / 10, number % 10);
    return answer_text(query, text);
}

static cl_int describe_platform(void *handle, struct query query)
{
    switch (query.name) {
    case CL_PLATFORM_NAME:
        return answer_text(query, handle == platforms[0] ? "Mock" : "Second mock");
    case CL_PLATFORM_VENDOR:
    case CL_PLATFORM_ICD_SUFFIX_KHR:
        return answer_text(query, "MOCK");
    case CL_PLATFORM_PROFILE:
        return answer_text(query, "FULL_PROFILE");
    case CL_PLATFORM_VERSION:
        return answer_version(query, "OpenCL", version);
    case CL_PLATFORM_EXTENSIONS:
        return answer_text(query, "cl_khr_icd");
    case CL_PLATFORM_HOST_TIMER_RESOLUTION:
        return ANSWER(cl_ulong, 1);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetPlatformInfo(cl_platform_id platform, QUERY_PARAMETERS)
{
    return query_object("clGetPlatformInfo", platform, PLATFORM, QUERY, describe_platform);
}

static const struct {
    cl_device_info name;
    cl_uint since, size;
    cl_ulong value;
} numbers[] = {
    {CL_DEVICE_TYPE, 10, 8, CL_DEVICE_TYPE_CPU},
    {CL_DEVICE_VENDOR_ID, 10, 4, 0xffff},
    {CL_DEVICE_AVAILABLE, 10, 4, CL_TRUE},
    {CL_DEVICE_COMPILER_AVAILABLE, 10, 4, CL_TRUE},
    {CL_DEVICE_LINKER_AVAILABLE, 12, 4, CL_TRUE},
    {CL_DEVICE_ENDIAN_LITTLE, 10, 4, CL_TRUE},
    {CL_DEVICE_ADDRESS_BITS, 10, 4, 64},
    {CL_DEVICE_MAX_COMPUTE_UNITS, 10, 4, 4},
    {CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, 10, 4, 3},
    {CL_DEVICE_MAX_WORK_GROUP_SIZE, 10, 8, 1024},
    {CL_DEVICE_MAX_MEM_ALLOC_SIZE, 10, 8, MOST_ALLOCATED},
    {CL_DEVICE_GLOBAL_MEM_SIZE, 10, 8, 4UL * MOST_ALLOCATED},
    {CL_DEVICE_LOCAL_MEM_SIZE, 10, 8, 65536},
    {CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, 10, 8, 131072},
    {CL_DEVICE_MAX_CONSTANT_ARGS, 10, 4, 8},
    {CL_DEVICE_MAX_PARAMETER_SIZE, 10, 8, 1024},
    {CL_DEVICE_MEM_BASE_ADDR_ALIGN, 10, 4, 1024},
    {CL_DEVICE_IMAGE_SUPPORT, 10, 4, CL_TRUE},
    {CL_DEVICE_MAX_READ_IMAGE_ARGS, 10, 4, 128},
    {CL_DEVICE_MAX_WRITE_IMAGE_ARGS, 10, 4, 64},
    {CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, 20, 4, 64},
    {CL_DEVICE_MAX_SAMPLERS, 10, 4, 16},
    {CL_DEVICE_IMAGE2D_MAX_WIDTH, 10, 8, 16384},
    {CL_DEVICE_IMAGE2D_MAX_HEIGHT, 10, 8, 16384},
    {CL_DEVICE_IMAGE3D_MAX_WIDTH, 10, 8, 2048},
    {CL_DEVICE_IMAGE3D_MAX_HEIGHT, 10, 8, 2048},
    {CL_DEVICE_IMAGE3D_MAX_DEPTH, 10, 8, 2048},
    {CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, 12, 8, 65536},
    {CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, 12, 8, 2048},
    {CL_DEVICE_IMAGE_PITCH_ALIGNMENT, 20, 4, 0},
    {CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT, 20, 4, 0},
    {CL_DEVICE_PROFILING_TIMER_RESOLUTION, 10, 8, 1},
    {CL_DEVICE_EXECUTION_CAPABILITIES, 10, 8, CL_EXEC_KERNEL},
    {CL_DEVICE_QUEUE_PROPERTIES, 10, 8,
     CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE},
    {CL_DEVICE_PARENT_DEVICE, 12, 8, 0},
    {CL_DEVICE_PARTITION_MAX_SUB_DEVICES, 12, 4, 0},
    {CL_DEVICE_PARTITION_PROPERTIES, 12, 8, 0},
    {CL_DEVICE_REFERENCE_COUNT, 12, 4, 1},
    {CL_DEVICE_SVM_CAPABILITIES, 20, 8,
     CL_DEVICE_SVM_COARSE_GRAIN_BUFFER | CL_DEVICE_SVM_FINE_GRAIN_BUFFER},
    {CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES, 20, 8, 0},
    {CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, 20, 4, 0},
    {CL_DEVICE_MAX_ON_DEVICE_QUEUES, 20, 4, 0},
    {CL_DEVICE_MAX_PIPE_ARGS, 20, 4, 16},
    {CL_DEVICE_PIPE_MAX_PACKET_SIZE, 20, 4, 1024},
    {CL_DEVICE_MAX_NUM_SUB_GROUPS, 21, 4, 0},
    {0x4031, 10, 8, 1024}, /* CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD */
    {CL_DEVICE_PIPE_SUPPORT, 30, 4, CL_TRUE},
    {CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, 30, 8, 0},
    {CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, 30, 4, CL_TRUE},
};

static cl_int describe_device(void *handle, struct query query)
{
    static const cl_name_version mutable_dispatch = {CL_MAKE_VERSION(0, 9, 5),
                                                     "cl_khr_command_buffer_mutable_dispatch"};
    cl_device_id device = handle;
    cl_platform_id platform = (cl_platform_id)device->base.parent;
    const char *extensions = setting(
        "MOCK_EXTENSIONS",
        "cl_khr_fp64 cl_khr_create_command_queue cl_khr_il_program cl_intel_unified_shared_memory");
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (numbers[i].name == query.name && numbers[i].since <= version)
            return numbers[i].size == 4 ? ANSWER(cl_uint, numbers[i].value)
                                        : ANSWER(cl_ulong, numbers[i].value);
    switch (query.name) {
    case CL_DEVICE_NAME:
        return answer_text(query, device == platform->devices[0] ? "Mock device" : "Other device");
    case CL_DEVICE_VENDOR:
        return answer_text(query, "MOCK");
    case CL_DRIVER_VERSION:
        return answer_text(query, "7.7.7");
    case CL_DEVICE_PROFILE:
        return answer_text(query, "FULL_PROFILE");
    case CL_DEVICE_VERSION:
        return answer_version(query, "OpenCL", number_setting("MOCK_DEVICE_CLAIMS", version));
    case CL_DEVICE_OPENCL_C_VERSION:
        return answer_version(query, "OpenCL C", version < 12 ? version : 12);
    case CL_DEVICE_EXTENSIONS:
        return answer_text(query, extensions);
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
        return strstr(extensions, mutable_dispatch.name)
                   ? answer(query, &mutable_dispatch, sizeof mutable_dispatch)
                   : CL_INVALID_VALUE;
    case CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR:
        return strstr(extensions, mutable_dispatch.name) ? ANSWER(cl_ulong, 31) : CL_INVALID_VALUE;
    case CL_DEVICE_BUILT_IN_KERNELS:
        return answer_text(query, "");
    case CL_DEVICE_IL_VERSION:
        return answer_text(query, "SPIR-V_1.0");
    case CL_DEVICE_DOUBLE_FP_CONFIG:
        return ANSWER(cl_ulong, strstr(extensions, "cl_khr_fp64") ? 63 : 0);
    case CL_DEVICE_PLATFORM:
        return ANSWER(cl_platform_id, platform);
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return answer(query, (size_t[]){1024, 1024, 64}, 3 * sizeof(size_t));
    case CL_DEVICE_NUMERIC_VERSION:
        return version < 30 ? CL_INVALID_VALUE
                            : ANSWER(cl_version, CL_MAKE_VERSION(version / 10, version % 10, 0));
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetDeviceInfo(cl_device_id device, QUERY_PARAMETERS)
{
    return query_object("clGetDeviceInfo", device, DEVICE, QUERY, describe_device);
}

static bool matches(cl_device_type type)
{
    return type & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_DEFAULT);
}

static cl_int mock_clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room,
                                  cl_device_id *devices, cl_uint *count)
{
    cl_int status = ENTER(platform, PLATFORM);
    if (status || !matches(type))
        return leave(status ? status : CL_DEVICE_NOT_FOUND);
    for (cl_uint i = 0; devices && i < room && i < device_count; i++)
        devices[i] = platform->devices[i];
    if (count)
        *count = device_count;
    return leave(CL_SUCCESS);
}

static cl_int mock_clCreateSubDevices(cl_device_id device, const cl_device_partition_property *how,
                                      cl_uint room, cl_device_id *devices, cl_uint *count)
{
    cl_int status = ENTER(device, DEVICE);
    return leave(status ? status : CL_INVALID_VALUE);
}

static cl_int mock_clGetHostTimer(cl_device_id device, cl_ulong *host)
{
    cl_int status = ENTER(device, DEVICE);
    if (host)
        *host = clock_now();
    return leave(status);
}

static cl_int mock_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *on_device, cl_ulong *host)
{
    cl_int status = ENTER(device, DEVICE);
    if (on_device && host)
        *on_device = *host = clock_now();
    return leave(status);
}

typedef void (*notify_function)(const char *, const void *, size_t, void *);

static cl_context new_context(cl_uint count, const cl_device_id *devices, notify_function notify,
                              void *user)
{
    cl_context context = create(CONTEXT, sizeof *context, devices[0]->base.parent);
    context->devices[context->device_count++] = devices[0];
    for (cl_uint i = 1; i < count; i++)
        if (devices[i] != devices[0] && context->device_count < MOST_DEVICES)
            context->devices[context->device_count++] = devices[i];
    context->notify = (void (*)(void))notify;
    context->user = user;
    return context;
}

static cl_context mock_clCreateContext(const cl_context_properties *properties, cl_uint count,
                                       const cl_device_id *devices, notify_function notify,
                                       void *user, cl_int *error)
{
    cl_int status = ENTER(count && devices ? devices[0] : NULL, DEVICE);
    if (status || !count || !devices)
        return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
    return leave_with(new_context(count, devices, notify, user), status, error);
}

static cl_context mock_clCreateContextFromType(const cl_context_properties *properties,
                                               cl_device_type type, notify_function notify,
                                               void *user, cl_int *error)
{
    cl_int status = ENTER(NULL, DEAD);
    bool second = platform_count > 1 && properties && properties[0] == CL_CONTEXT_PLATFORM &&
                  properties[1] == (cl_context_properties)platforms[1];
    if (status || !matches(type))
        return leave_with(NULL, status ? status : CL_DEVICE_NOT_FOUND, error);
    return leave_with(new_context(device_count, platforms[second]->devices, notify, user), status,
                      error);
}

static cl_int describe_context(void *handle, struct query query)
{
    cl_context context = handle;
    switch (query.name) {
    case CL_CONTEXT_REFERENCE_COUNT:
        return ANSWER(cl_uint, context->base.references);
    case CL_CONTEXT_NUM_DEVICES:
        return ANSWER(cl_uint, context->device_count);
    case CL_CONTEXT_DEVICES:
        return answer(query, context->devices, context->device_count * sizeof(cl_device_id));
    case CL_CONTEXT_PROPERTIES:
        return answer(query, "", 0);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetContextInfo(cl_context context, QUERY_PARAMETERS)
{
    return query_object("clGetContextInfo", context, CONTEXT, QUERY, describe_context);
}

static cl_command_queue mock_clCreateCommandQueue(cl_context context, cl_device_id device,
                                                  cl_command_queue_properties properties,
                                                  cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_command_queue queue = status ? NULL : new_queue(context, device, NULL);
    if (queue)
        queue->properties = properties;
    return leave_with(queue, status, error);
}

cl_command_queue new_queue(cl_context context, cl_device_id device, const cl_queue_properties *list)
{
    cl_command_queue queue = create(QUEUE, sizeof *queue, context);
    size_t length = 0;
    queue->device = device;
    for (; list && length < 6 && list[length]; length += 2) {
        memcpy(&queue->list[length], &list[length], 2 * sizeof *list);
        if (list[length] == CL_QUEUE_PROPERTIES)
            queue->properties = list[length + 1];
    }
    queue->list_size = list ? (length + 1) * sizeof *list : 0;
    return queue;
}

static cl_command_queue mock_clCreateCommandQueueWithProperties(cl_context context,
                                                                cl_device_id device,
                                                                const cl_queue_properties *list,
                                                                cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave_with(status ? NULL : new_queue(context, device, list), status, error);
}

static cl_int describe_queue(void *handle, struct query query)
{
    cl_command_queue queue = handle;
    switch (query.name) {
    case CL_QUEUE_CONTEXT:
        return ANSWER(cl_context, queue->base.context);
    case CL_QUEUE_DEVICE:
        return ANSWER(cl_device_id, queue->device);
    case CL_QUEUE_REFERENCE_COUNT:
        return ANSWER(cl_uint, queue->base.references);
    case CL_QUEUE_PROPERTIES:
        return ANSWER(cl_command_queue_properties, queue->properties);
    case CL_QUEUE_PROPERTIES_ARRAY:
        return answer(query, queue->list, queue->list_size);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetCommandQueueInfo(cl_command_queue queue, QUERY_PARAMETERS)
{
    return query_object("clGetCommandQueueInfo", queue, QUEUE, QUERY, describe_queue);
}

static cl_int mock_clSetCommandQueueProperty(cl_command_queue queue,
                                             cl_command_queue_properties bits, cl_bool enable,
                                             cl_command_queue_properties *old)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status : CL_INVALID_OPERATION);
}

static cl_int mock_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device,
                                                  cl_command_queue queue)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave(status ? status : CL_INVALID_OPERATION);
}

static void *mock_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform,
                                                           const char *name)
{
    cl_int status = ENTER(platform, PLATFORM);
    return leave_with(status || !name ? NULL : extension_function(platform->index, name), status,
                      NULL);
}

static cl_int list_platforms(cl_uint room, cl_platform_id *list, cl_uint *count)
{
    for (cl_uint i = 0; list && i < room && i < platform_count; i++)
        list[i] = platforms[i];
    if (count)
        *count = platform_count;
    return CL_SUCCESS;
}

static void *mock_clGetExtensionFunctionAddress(const char *name)
{
    if (!strcmp(name, "clIcdGetPlatformIDsKHR"))
        return (void *)list_platforms;
    if (!strcmp(name, "clGetPlatformInfo"))
        return (void *)mock_clGetPlatformInfo;
    return extension_function(0, name);
}

/* The loader finds everything else through this one. */
__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *func_name)
{
    return mock_clGetExtensionFunctionAddress(func_name);
}

void add_platform_slots(cl_icd_dispatch *table)
{
    const char *text = setting("MOCK_VERSION", "3.0");
    version = strlen(text) == 3 ? (text[0] - '0') * 10 + text[2] - '0' : 30;
    platform_count = number_setting("MOCK_PLATFORMS", 1) > 1 ? 2 : 1;
    device_count = number_setting("MOCK_DEVICES", 1) > 1 ? 2 : 1;
    for (cl_uint p = 0; p < platform_count; p++) {
        platforms[p] = create(PLATFORM, sizeof *platforms[p], NULL);
        platforms[p]->index = p;
        for (cl_uint d = 0; d < device_count; d++)
            platforms[p]->devices[d] = create(DEVICE, sizeof(struct _cl_device_id), platforms[p]);
    }
    table->clGetPlatformIDs = list_platforms;
    SLOT(clGetPlatformInfo), SLOT(clGetDeviceIDs), SLOT(clGetDeviceInfo), SLOT(clCreateSubDevices);
    SLOT(clGetHostTimer), SLOT(clGetDeviceAndHostTimer);
    SLOT(clCreateContext), SLOT(clCreateContextFromType), SLOT(clGetContextInfo);
    SLOT(clCreateCommandQueue), SLOT(clCreateCommandQueueWithProperties),
        SLOT(clGetCommandQueueInfo);
    SLOT(clSetCommandQueueProperty), SLOT(clSetDefaultDeviceCommandQueue);
    SLOT(clGetExtensionFunctionAddress), SLOT(clGetExtensionFunctionAddressForPlatform);
}
