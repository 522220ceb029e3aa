/* Made by scripts/generate.py from layer/api/description. */
/* clang-format off */
#include "layer/api/wrappers.h"

#include "layer/api/hooks.h"

static cl_int CL_API_CALL wrap_clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetPlatformIDs);
    if (!call.skips_steps) {
        check_id_query(&call, "platforms", num_entries, platforms, num_platforms);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetPlatformIDs(num_entries, platforms, num_platforms);
    }
    if (call_succeeded(&call)) {
        platforms_discover();
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        if (num_platforms && call.status == STATUS_PLATFORM_NOT_FOUND) *num_platforms = 0;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uint64_t)num_entries, (uintptr_t)platforms, (uintptr_t)num_platforms, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    (void)num_entries;
    (void)platforms;
    (void)num_platforms;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetPlatformInfo(cl_platform_id platform, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetPlatformInfo);
    SHADOW struct platform *platform_shadow = platform ? lookup(&call, 0, "platform", OBJECT_PLATFORM, platform) : NULL;
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetPlatformInfo(platform, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetPlatformInfo(platform, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetPlatformInfo(platform, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)platform, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetPlatformInfo(cl_platform_id platform, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)platform;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries, cl_device_id *devices, cl_uint *num_devices)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetDeviceIDs);
    SHADOW struct platform *platform_shadow = platform ? lookup(&call, 0, "platform", OBJECT_PLATFORM, platform) : NULL;
    if (!call.skips_steps) {
        check_device_type(&call, device_type);
        check_id_query(&call, "devices", num_entries, devices, num_devices);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            device_listing_begin();
        }
        call.status = driver.clGetDeviceIDs(platform, device_type, num_entries, devices, num_devices);
        if (!call.skips_steps) {
            device_listing_end();
        }
    }
    if (call_succeeded(&call)) {
        devices_discover(platform, device_type);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)platform, (uint64_t)device_type, (uint64_t)num_entries, (uintptr_t)devices, (uintptr_t)num_devices, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries, cl_device_id *devices, cl_uint *num_devices)
{
    (void)platform;
    (void)device_type;
    (void)num_entries;
    (void)devices;
    (void)num_devices;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetDeviceInfo(cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetDeviceInfo);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetDeviceInfo(device, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetDeviceInfo(device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetDeviceInfo(device, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetDeviceInfo(cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp, cl_ulong *host_timestamp)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetDeviceAndHostTimer);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    require_pointer(&call, "device_timestamp", device_timestamp != NULL);
    require_pointer(&call, "host_timestamp", host_timestamp != NULL);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetDeviceAndHostTimer(device, device_timestamp, host_timestamp);
    }
    if (call_is_unexplained(&call)) {
        explain_timer(&call);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, (uintptr_t)device_timestamp, (uintptr_t)host_timestamp, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp, cl_ulong *host_timestamp)
{
    (void)device;
    (void)device_timestamp;
    (void)host_timestamp;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetHostTimer);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    require_pointer(&call, "host_timestamp", host_timestamp != NULL);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetHostTimer(device, host_timestamp);
    }
    if (call_is_unexplained(&call)) {
        explain_timer(&call);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, (uintptr_t)host_timestamp, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp)
{
    (void)device;
    (void)host_timestamp;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clCreateSubDevices(cl_device_id in_device, const cl_device_partition_property *properties, cl_uint num_devices, cl_device_id *out_devices, cl_uint *num_devices_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSubDevices);
    SHADOW struct device *in_device_shadow = lookup(&call, 0, "in_device", OBJECT_DEVICE, in_device);
    require_pointer(&call, "properties", properties != NULL);
    cl_uint count = 0;
    if (!call.skips_steps) {
        check_version(&call);
        check_partition(&call, in_device_shadow, properties, num_devices, out_devices);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clCreateSubDevices(in_device, properties, num_devices, out_devices, num_devices_ret) : driver.clCreateSubDevices(in_device, properties, num_devices, out_devices, num_devices_ret ? num_devices_ret : &count);
    }
    if (call_succeeded(&call)) {
        record_sub_devices(&call, in_device_shadow, out_devices, smaller(num_devices, num_devices_ret ? *num_devices_ret : count));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)in_device, (uintptr_t)properties, (uint64_t)num_devices, (uintptr_t)out_devices, (uintptr_t)num_devices_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clCreateSubDevices(cl_device_id in_device, const cl_device_partition_property *properties, cl_uint num_devices, cl_device_id *out_devices, cl_uint *num_devices_ret)
{
    (void)in_device;
    (void)properties;
    (void)num_devices;
    (void)out_devices;
    (void)num_devices_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clRetainDevice(cl_device_id device)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainDevice);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clRetainDevice(device);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &device_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainDevice(cl_device_id device)
{
    (void)device;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseDevice(cl_device_id device)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseDevice);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    bool is_last = false;
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &device_shadow->object);
        }
        call.status = driver.clReleaseDevice(device);
        if (!call.skips_steps) {
            release_end(&call, &device_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&device_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseDevice(cl_device_id device)
{
    (void)device;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clCreateSubDevicesEXT(cl_device_id in_device, const cl_ulong *properties, cl_uint num_entries, cl_device_id *out_devices, cl_uint *num_devices)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSubDevicesEXT);
    SHADOW struct device *in_device_shadow = lookup(&call, 0, "in_device", OBJECT_DEVICE, in_device);
    cl_uint count = 0;
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clCreateSubDevicesEXT(in_device, properties, num_entries, out_devices, num_devices) : driver.clCreateSubDevicesEXT(in_device, properties, num_entries, out_devices, num_devices ? num_devices : &count);
    }
    if (call_succeeded(&call)) {
        record_sub_devices(&call, in_device_shadow, out_devices, smaller(num_entries, num_devices ? *num_devices : count));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)in_device, (uintptr_t)properties, (uint64_t)num_entries, (uintptr_t)out_devices, (uintptr_t)num_devices, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clCreateSubDevicesEXT(cl_device_id in_device, const cl_ulong *properties, cl_uint num_entries, cl_device_id *out_devices, cl_uint *num_devices)
{
    (void)in_device;
    (void)properties;
    (void)num_entries;
    (void)out_devices;
    (void)num_devices;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clRetainDeviceEXT(cl_device_id device)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainDeviceEXT);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainDeviceEXT(device);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &device_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainDeviceEXT(cl_device_id device)
{
    (void)device;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseDeviceEXT(cl_device_id device)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseDeviceEXT);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &device_shadow->object);
        }
        call.status = driver.clReleaseDeviceEXT(device);
        if (!call.skips_steps) {
            release_end(&call, &device_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&device_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseDeviceEXT(cl_device_id device)
{
    (void)device;
    return CL_INVALID_OPERATION;
}

static cl_context CL_API_CALL wrap_clCreateContext(const cl_context_properties *properties, cl_uint num_devices, const cl_device_id *devices, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateContext);
    SHADOW struct device *devices_shadow = lookup_list(&call, 0, "devices", OBJECT_DEVICE, "num_devices", num_devices, devices);
    require_pointer(&call, "devices", devices != NULL);
    require_count(&call, "num_devices", num_devices);
    context_callback notify = pfn_notify;
    void *notify_data = user_data;
    cl_context result = NULL;
    if (!call.skips_steps) {
        check_context_properties(&call, properties, num_devices, devices);
        check_callback_data(&call, pfn_notify != NULL, user_data);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            listen_to_driver(&notify, &notify_data);
        }
        result = UNLIKELY(call.skips_steps) ? driver.clCreateContext(properties, num_devices, devices, pfn_notify, user_data, &call.status) : driver.clCreateContext(properties, num_devices, devices, notify, notify_data, &call.status);
    }
    if (call_succeeded(&call)) {
        record_context(&call, result);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)properties, (uint64_t)num_devices, (uintptr_t)devices, (uintptr_t)pfn_notify, (uintptr_t)user_data, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_context CL_API_CALL absent_clCreateContext(const cl_context_properties *properties, cl_uint num_devices, const cl_device_id *devices, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    (void)properties;
    (void)num_devices;
    (void)devices;
    (void)pfn_notify;
    (void)user_data;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_context CL_API_CALL wrap_clCreateContextFromType(const cl_context_properties *properties, cl_device_type device_type, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateContextFromType);
    context_callback notify = pfn_notify;
    void *notify_data = user_data;
    cl_context result = NULL;
    if (!call.skips_steps) {
        check_context_properties(&call, properties, 0, NULL);
        check_device_type(&call, device_type);
        check_callback_data(&call, pfn_notify != NULL, user_data);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            listen_to_driver(&notify, &notify_data);
            device_listing_begin();
        }
        result = UNLIKELY(call.skips_steps) ? driver.clCreateContextFromType(properties, device_type, pfn_notify, user_data, &call.status) : driver.clCreateContextFromType(properties, device_type, notify, notify_data, &call.status);
        if (!call.skips_steps) {
            device_listing_end();
        }
    }
    if (call_succeeded(&call)) {
        record_context(&call, result);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)properties, (uint64_t)device_type, (uintptr_t)pfn_notify, (uintptr_t)user_data, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_context CL_API_CALL absent_clCreateContextFromType(const cl_context_properties *properties, cl_device_type device_type, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    (void)properties;
    (void)device_type;
    (void)pfn_notify;
    (void)user_data;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clRetainContext(cl_context context)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainContext);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainContext(context);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &context_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainContext(cl_context context)
{
    (void)context;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseContext(cl_context context)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseContext);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &context_shadow->object);
        }
        call.status = driver.clReleaseContext(context);
        if (!call.skips_steps) {
            release_end(&call, &context_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&context_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseContext(cl_context context)
{
    (void)context;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetContextInfo(cl_context context, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetContextInfo);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetContextInfo(context, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetContextInfo(context, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetContextInfo(context, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetContextInfo(cl_context context, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)context;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetContextDestructorCallback(cl_context context, context_destructor pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetContextDestructorCallback);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    require_pointer(&call, "pfn_notify", pfn_notify != NULL);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetContextDestructorCallback(context, pfn_notify, user_data);
    }
    if (call_succeeded(&call)) {
        watch_context_destruction(context_shadow);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetContextDestructorCallback(cl_context context, context_destructor pfn_notify, void *user_data)
{
    (void)context;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_command_queue CL_API_CALL wrap_clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateCommandQueue);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    cl_command_queue result = NULL;
    if (!call.skips_steps) {
        check_queue_creation(&call, context_shadow, device_shadow, properties, NULL);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? driver.clCreateCommandQueue(context, device, properties, &call.status) : create_queue(&call, context_shadow, device_shadow, properties);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uint64_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_command_queue CL_API_CALL absent_clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int *errcode_ret)
{
    (void)context;
    (void)device;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_command_queue CL_API_CALL wrap_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateCommandQueueWithProperties);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    cl_command_queue result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_queue_creation(&call, context_shadow, device_shadow, 0, properties);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? driver.clCreateCommandQueueWithProperties(context, device, properties, &call.status) : create_queue_from_list(&call, driver.clCreateCommandQueueWithProperties, context_shadow, device_shadow, properties);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uintptr_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_command_queue CL_API_CALL absent_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret)
{
    (void)context;
    (void)device;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetDefaultDeviceCommandQueue);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 2, "command_queue", OBJECT_QUEUE, command_queue);
    if (!call.skips_steps) {
        check_version(&call);
        check_default_device_queue(&call, context_shadow, device_shadow, command_queue_shadow);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetDefaultDeviceCommandQueue(context, device, command_queue);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue command_queue)
{
    (void)context;
    (void)device;
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clRetainCommandQueue(cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainCommandQueue);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainCommandQueue(command_queue);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &command_queue_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainCommandQueue(cl_command_queue command_queue)
{
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseCommandQueue(cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseCommandQueue);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            order_flush(command_queue_shadow);
            is_last = release_begin(&call, &command_queue_shadow->object);
        }
        call.status = driver.clReleaseCommandQueue(command_queue);
        if (!call.skips_steps) {
            release_end(&call, &command_queue_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&command_queue_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseCommandQueue(cl_command_queue command_queue)
{
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetCommandQueueInfo(cl_command_queue command_queue, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetCommandQueueInfo);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetCommandQueueInfo(command_queue, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clGetCommandQueueInfo(command_queue, param_name, param_value_size, param_value, param_value_size_ret) : profiling_queue_info(command_queue_shadow, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetCommandQueueInfo(command_queue, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetCommandQueueInfo(cl_command_queue command_queue, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)command_queue;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetCommandQueueProperty(cl_command_queue command_queue, cl_command_queue_properties properties, cl_bool enable, cl_command_queue_properties *old_properties)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetCommandQueueProperty);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    if (call_goes_on(&call)) {
        call.status = driver.clSetCommandQueueProperty(command_queue, properties, enable, old_properties);
    }
    if (call_succeeded(&call)) {
        record_queue_property(command_queue_shadow, properties, enable, old_properties);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)properties, (uint64_t)enable, (uintptr_t)old_properties, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetCommandQueueProperty(cl_command_queue command_queue, cl_command_queue_properties properties, cl_bool enable, cl_command_queue_properties *old_properties)
{
    (void)command_queue;
    (void)properties;
    (void)enable;
    (void)old_properties;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clFlush(cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clFlush);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    if (!call.skips_steps) {
        check_host_queue(&call, command_queue_shadow);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            order_flush(command_queue_shadow);
        }
        call.status = driver.clFlush(command_queue);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clFlush(cl_command_queue command_queue)
{
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clFinish(cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clFinish);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    if (!call.skips_steps) {
        check_host_queue(&call, command_queue_shadow);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clFinish(command_queue) : finish_queue(&call, command_queue_shadow);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clFinish(cl_command_queue command_queue)
{
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static void * CL_API_CALL wrap_clGetExtensionFunctionAddress(const char *func_name)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetExtensionFunctionAddress);
    void *result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clGetExtensionFunctionAddress(func_name);
        if (!call.skips_steps) {
            result = extension_hand_out(wrappers, NULL, func_name, result);
        }
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)func_name, (uintptr_t)result});
    }
    call_end(&call);
    return result;
}

static void * CL_API_CALL absent_clGetExtensionFunctionAddress(const char *func_name)
{
    (void)func_name;
    return NULL;
}

static void * CL_API_CALL wrap_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetExtensionFunctionAddressForPlatform);
    SHADOW struct platform *platform_shadow = platform ? lookup(&call, 0, "platform", OBJECT_PLATFORM, platform) : NULL;
    void *result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        result = driver.clGetExtensionFunctionAddressForPlatform(platform, func_name);
        if (!call.skips_steps) {
            result = extension_hand_out(wrappers, platform_shadow, func_name, result);
        }
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)platform, (uintptr_t)func_name, (uintptr_t)result});
    }
    call_end(&call);
    return result;
}

static void * CL_API_CALL absent_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name)
{
    (void)platform;
    (void)func_name;
    return NULL;
}

HOT static cl_mem CL_API_CALL wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateBuffer);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_buffer_creation(&call, context_shadow, NULL, flags, size, host_ptr);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = driver.clCreateBuffer(context, flags, size, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        result = record_buffer(&call, context_shadow, result, NULL, flags, size, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)size, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)size;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateBufferWithProperties);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_buffer_creation(&call, context_shadow, properties, flags, size, host_ptr);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = driver.clCreateBufferWithProperties(context, properties, flags, size, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        result = record_buffer(&call, context_shadow, result, properties, flags, size, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)properties, (uint64_t)flags, (uint64_t)size, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)properties;
    (void)flags;
    (void)size;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type buffer_create_type, const void *buffer_create_info, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSubBuffer);
    SHADOW struct memory *buffer_shadow = lookup(&call, 0, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "buffer_create_info", buffer_create_info != NULL);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_sub_buffer_creation(&call, buffer_shadow, flags, buffer_create_type, buffer_create_info);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? driver.clCreateSubBuffer(buffer, flags, buffer_create_type, buffer_create_info, &call.status) : padding_create_sub_buffer(&call, buffer_shadow, flags, buffer_create_type, buffer_create_info);
    }
    if (call_succeeded(&call)) {
        record_sub_buffer(&call, buffer_shadow, result, flags, buffer_create_info);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)buffer, (uint64_t)flags, (uint64_t)buffer_create_type, (uintptr_t)buffer_create_info, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type buffer_create_type, const void *buffer_create_info, cl_int *errcode_ret)
{
    (void)buffer;
    (void)flags;
    (void)buffer_create_type;
    (void)buffer_create_info;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReadBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_read, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_buffer_transfer(&command, buffer_shadow, USE_READ, offset, size, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, size, ptr, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uint64_t)blocking_read, (uint64_t)offset, (uint64_t)size, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)buffer;
    (void)blocking_read;
    (void)offset;
    (void)size;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, size_t offset, size_t size, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueWriteBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_write, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_buffer_transfer(&command, buffer_shadow, USE_WRITE, offset, size, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, size, ptr, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uint64_t)blocking_write, (uint64_t)offset, (uint64_t)size, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, size_t offset, size_t size, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)buffer;
    (void)blocking_write;
    (void)offset;
    (void)size;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueReadBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReadBufferRect);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "buffer_origin", buffer_origin != NULL);
    require_pointer(&call, "host_origin", host_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_read, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_rect_transfer(&command, buffer_shadow, USE_READ, RECT(buffer), RECT(host), region, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uint64_t)blocking_read, (uintptr_t)buffer_origin, (uintptr_t)host_origin, (uintptr_t)region, (uint64_t)buffer_row_pitch, (uint64_t)buffer_slice_pitch, (uint64_t)host_row_pitch, (uint64_t)host_slice_pitch, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueReadBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)buffer;
    (void)blocking_read;
    (void)buffer_origin;
    (void)host_origin;
    (void)region;
    (void)buffer_row_pitch;
    (void)buffer_slice_pitch;
    (void)host_row_pitch;
    (void)host_slice_pitch;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueWriteBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueWriteBufferRect);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "buffer_origin", buffer_origin != NULL);
    require_pointer(&call, "host_origin", host_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_write, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_rect_transfer(&command, buffer_shadow, USE_WRITE, RECT(buffer), RECT(host), region, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uint64_t)blocking_write, (uintptr_t)buffer_origin, (uintptr_t)host_origin, (uintptr_t)region, (uint64_t)buffer_row_pitch, (uint64_t)buffer_slice_pitch, (uint64_t)host_row_pitch, (uint64_t)host_slice_pitch, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueWriteBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)buffer;
    (void)blocking_write;
    (void)buffer_origin;
    (void)host_origin;
    (void)region;
    (void)buffer_row_pitch;
    (void)buffer_slice_pitch;
    (void)host_row_pitch;
    (void)host_slice_pitch;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCopyBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 1, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 2, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_buffer_copy(&command, src_buffer_shadow, dst_buffer_shadow, src_offset, dst_offset, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueCopyBuffer(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uint64_t)src_offset, (uint64_t)dst_offset, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)src_buffer;
    (void)dst_buffer;
    (void)src_offset;
    (void)dst_offset;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueCopyBufferRect(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCopyBufferRect);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 1, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 2, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_rect_copy(&command, src_buffer_shadow, dst_buffer_shadow, RECT(src), RECT(dst), region);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueCopyBufferRect(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)src_row_pitch, (uint64_t)src_slice_pitch, (uint64_t)dst_row_pitch, (uint64_t)dst_slice_pitch, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueCopyBufferRect(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)src_buffer;
    (void)dst_buffer;
    (void)src_origin;
    (void)dst_origin;
    (void)region;
    (void)src_row_pitch;
    (void)src_slice_pitch;
    (void)dst_row_pitch;
    (void)dst_slice_pitch;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueFillBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_buffer_fill(&command, buffer_shadow, pattern_size, offset, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueFillBuffer(command_queue, buffer, pattern, pattern_size, offset, size, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)offset, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)buffer;
    (void)pattern;
    (void)pattern_size;
    (void)offset;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static void * CL_API_CALL wrap_clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, cl_map_flags map_flags, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMapBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *buffer_shadow = lookup(&call, 1, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_map, num_events_in_wait_list, event_wait_list, event);
    void *result = NULL;
    if (!call.skips_steps) {
        check_buffer_map(&command, buffer_shadow, map_flags, offset, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        result = driver.clEnqueueMapBuffer(command_queue, buffer, blocking_map, map_flags, offset, size, command.wait_count, command.wait_list, command.event, &call.status);
    }
    if (call_succeeded(&call)) {
        mapping_open(&command, buffer_shadow, result, map_flags);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)buffer, (uint64_t)blocking_map, (uint64_t)map_flags, (uint64_t)offset, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static void * CL_API_CALL absent_clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, cl_map_flags map_flags, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    (void)command_queue;
    (void)buffer;
    (void)blocking_map;
    (void)map_flags;
    (void)offset;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueUnmapMemObject);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *memobj_shadow = lookup(&call, 1, "memobj", OBJECT_MEMORY, memobj);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        mapping_check_unmap(&command, memobj_shadow, mapped_ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueUnmapMemObject(command_queue, memobj, mapped_ptr, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        mapping_close(memobj_shadow, mapped_ptr);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)memobj, (uintptr_t)mapped_ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)memobj;
    (void)mapped_ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueMigrateMemObjects(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMigrateMemObjects);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_mem_objects", num_mem_objects, mem_objects);
    require_pointer(&call, "mem_objects", mem_objects != NULL);
    require_count(&call, "num_mem_objects", num_mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_memory_list(&command, "mem_objects", num_mem_objects, mem_objects);
        check_migration_flags(&call, flags);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueMigrateMemObjects(command_queue, num_mem_objects, mem_objects, flags, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_mem_objects, (uintptr_t)mem_objects, (uint64_t)flags, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueMigrateMemObjects(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_mem_objects;
    (void)mem_objects;
    (void)flags;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_mem CL_API_CALL wrap_clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateImage);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_image_creation(&call, context_shadow, NULL, flags, image_format, image_desc, host_ptr);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateImage(context, flags, image_format, image_desc, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_image(&call, context_shadow, result, flags, image_format, image_desc, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uintptr_t)image_format, (uintptr_t)image_desc, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)image_format;
    (void)image_desc;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateImageWithProperties);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_image_creation(&call, context_shadow, properties, flags, image_format, image_desc, host_ptr);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateImageWithProperties(context, properties, flags, image_format, image_desc, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_image(&call, context_shadow, result, flags, image_format, image_desc, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)properties, (uint64_t)flags, (uintptr_t)image_format, (uintptr_t)image_desc, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)properties;
    (void)flags;
    (void)image_format;
    (void)image_desc;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_row_pitch, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateImage2D);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = image_width, .image_height = image_height, .image_row_pitch = image_row_pitch};
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_image_creation(&call, context_shadow, NULL, flags, image_format, &shape, host_ptr);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_image(&call, context_shadow, result, flags, image_format, &shape, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uintptr_t)image_format, (uint64_t)image_width, (uint64_t)image_height, (uint64_t)image_row_pitch, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_row_pitch, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)image_format;
    (void)image_width;
    (void)image_height;
    (void)image_row_pitch;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_depth, size_t image_row_pitch, size_t image_slice_pitch, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateImage3D);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE3D, .image_width = image_width, .image_height = image_height, .image_depth = image_depth, .image_row_pitch = image_row_pitch, .image_slice_pitch = image_slice_pitch};
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_image_creation(&call, context_shadow, NULL, flags, image_format, &shape, host_ptr);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_image(&call, context_shadow, result, flags, image_format, &shape, host_ptr);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uintptr_t)image_format, (uint64_t)image_width, (uint64_t)image_height, (uint64_t)image_depth, (uint64_t)image_row_pitch, (uint64_t)image_slice_pitch, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_depth, size_t image_row_pitch, size_t image_slice_pitch, void *host_ptr, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)image_format;
    (void)image_width;
    (void)image_height;
    (void)image_depth;
    (void)image_row_pitch;
    (void)image_slice_pitch;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries, cl_image_format *image_formats, cl_uint *num_image_formats)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetSupportedImageFormats);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    if (!call.skips_steps) {
        check_format_query(&call, flags, image_type, num_entries, image_formats);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetSupportedImageFormats(context, flags, image_type, num_entries, image_formats, num_image_formats);
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)image_type, (uint64_t)num_entries, (uintptr_t)image_formats, (uintptr_t)num_image_formats, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries, cl_image_format *image_formats, cl_uint *num_image_formats)
{
    (void)context;
    (void)flags;
    (void)image_type;
    (void)num_entries;
    (void)image_formats;
    (void)num_image_formats;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueReadImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_read, const size_t *origin, const size_t *region, size_t row_pitch, size_t slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReadImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *image_shadow = lookup(&call, 1, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_read, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_image_transfer(&command, image_shadow, USE_READ, origin, region, row_pitch, slice_pitch, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)image, (uint64_t)blocking_read, (uintptr_t)origin, (uintptr_t)region, (uint64_t)row_pitch, (uint64_t)slice_pitch, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueReadImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_read, const size_t *origin, const size_t *region, size_t row_pitch, size_t slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)image;
    (void)blocking_read;
    (void)origin;
    (void)region;
    (void)row_pitch;
    (void)slice_pitch;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueWriteImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_write, const size_t *origin, const size_t *region, size_t input_row_pitch, size_t input_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueWriteImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *image_shadow = lookup(&call, 1, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    require_pointer(&call, "ptr", ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_write, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_image_transfer(&command, image_shadow, USE_WRITE, origin, region, input_row_pitch, input_slice_pitch, ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)image, (uint64_t)blocking_write, (uintptr_t)origin, (uintptr_t)region, (uint64_t)input_row_pitch, (uint64_t)input_slice_pitch, (uintptr_t)ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueWriteImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_write, const size_t *origin, const size_t *region, size_t input_row_pitch, size_t input_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)image;
    (void)blocking_write;
    (void)origin;
    (void)region;
    (void)input_row_pitch;
    (void)input_slice_pitch;
    (void)ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueCopyImage(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCopyImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *src_image_shadow = lookup(&call, 1, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 2, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_image_copy(&command, src_image_shadow, dst_image_shadow, src_origin, dst_origin, region);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueCopyImage(command_queue, src_image, dst_image, src_origin, dst_origin, region, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)src_image, (uintptr_t)dst_image, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueCopyImage(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)src_image;
    (void)dst_image;
    (void)src_origin;
    (void)dst_origin;
    (void)region;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueFillImage(cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueFillImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *image_shadow = lookup(&call, 1, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "fill_color", fill_color != NULL);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_image_fill(&command, image_shadow, origin, region);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueFillImage(command_queue, image, fill_color, origin, region, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)image, (uintptr_t)fill_color, (uintptr_t)origin, (uintptr_t)region, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueFillImage(cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)image;
    (void)fill_color;
    (void)origin;
    (void)region;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueCopyImageToBuffer(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCopyImageToBuffer);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *src_image_shadow = lookup(&call, 1, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 2, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_image_buffer_copy(&command, src_image_shadow, USE_READ, dst_buffer_shadow, src_origin, region, dst_offset);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueCopyImageToBuffer(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)src_image, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)region, (uint64_t)dst_offset, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueCopyImageToBuffer(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)src_image;
    (void)dst_buffer;
    (void)src_origin;
    (void)region;
    (void)dst_offset;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueCopyBufferToImage(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCopyBufferToImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 1, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 2, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_image_buffer_copy(&command, dst_image_shadow, USE_WRITE, src_buffer_shadow, dst_origin, region, src_offset);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clEnqueueCopyBufferToImage(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, command.wait_count, command.wait_list, command.event) : padding_copy_to_image(&command, src_buffer_shadow, dst_image, src_offset, dst_origin, region);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)src_buffer, (uintptr_t)dst_image, (uint64_t)src_offset, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueCopyBufferToImage(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)src_buffer;
    (void)dst_image;
    (void)src_offset;
    (void)dst_origin;
    (void)region;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static void * CL_API_CALL wrap_clEnqueueMapImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, cl_map_flags map_flags, const size_t *origin, const size_t *region, size_t *image_row_pitch, size_t *image_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMapImage);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *image_shadow = lookup(&call, 1, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    require_pointer(&call, "image_row_pitch", image_row_pitch != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_map, num_events_in_wait_list, event_wait_list, event);
    void *result = NULL;
    if (!call.skips_steps) {
        check_image_map(&command, image_shadow, map_flags, origin, region, image_slice_pitch);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        result = driver.clEnqueueMapImage(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, command.wait_count, command.wait_list, command.event, &call.status);
    }
    if (call_succeeded(&call)) {
        mapping_open(&command, image_shadow, result, map_flags);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)image, (uint64_t)blocking_map, (uint64_t)map_flags, (uintptr_t)origin, (uintptr_t)region, (uintptr_t)image_row_pitch, (uintptr_t)image_slice_pitch, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static void * CL_API_CALL absent_clEnqueueMapImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, cl_map_flags map_flags, const size_t *origin, const size_t *region, size_t *image_row_pitch, size_t *image_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    (void)command_queue;
    (void)image;
    (void)blocking_map;
    (void)map_flags;
    (void)origin;
    (void)region;
    (void)image_row_pitch;
    (void)image_slice_pitch;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clGetImageInfo(cl_mem image, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetImageInfo);
    SHADOW struct memory *image_shadow = lookup(&call, 0, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetImageInfo(image, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetImageInfo(image, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetImageInfo(image, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)image, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetImageInfo(cl_mem image, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)image;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_mem CL_API_CALL wrap_clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets, const cl_pipe_properties *properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreatePipe);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_pipe_creation(&call, context_shadow, flags, pipe_packet_size, pipe_max_packets, properties);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreatePipe(context, flags, pipe_packet_size, pipe_max_packets, properties, &call.status);
    }
    if (call_succeeded(&call)) {
        record_pipe(&call, context_shadow, result, multiply_sizes(pipe_packet_size, pipe_max_packets));
    }
    if (call_is_unexplained(&call)) {
        explain_memory_flags(&call, flags);
        explain_properties(&call, "properties", PROPERTIES(properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)pipe_packet_size, (uint64_t)pipe_max_packets, (uintptr_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets, const cl_pipe_properties *properties, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)pipe_packet_size;
    (void)pipe_max_packets;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clGetPipeInfo(cl_mem pipe, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetPipeInfo);
    SHADOW struct memory *pipe_shadow = lookup(&call, 0, "pipe", OBJECT_MEMORY, pipe);
    require_kind(&call, "pipe", pipe_shadow, NOUN_PIPE);
    size_t needed = 0;
    if (!call.skips_steps) {
        check_version(&call);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetPipeInfo(pipe, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetPipeInfo(pipe, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetPipeInfo(pipe, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)pipe, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetPipeInfo(cl_mem pipe, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)pipe;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clRetainMemObject(cl_mem memobj)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainMemObject);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainMemObject(memobj);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &memobj_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainMemObject(cl_mem memobj)
{
    (void)memobj;
    return CL_INVALID_OPERATION;
}

HOT static cl_int CL_API_CALL wrap_clReleaseMemObject(cl_mem memobj)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseMemObject);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &memobj_shadow->object);
        }
        call.status = driver.clReleaseMemObject(memobj);
        if (!call.skips_steps) {
            release_end(&call, &memobj_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&memobj_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseMemObject(cl_mem memobj)
{
    (void)memobj;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetMemObjectDestructorCallback(cl_mem memobj, memory_destructor pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetMemObjectDestructorCallback);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    require_pointer(&call, "pfn_notify", pfn_notify != NULL);
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clSetMemObjectDestructorCallback(memobj, pfn_notify, user_data) : relay_destructor(&call, memobj_shadow, pfn_notify, user_data);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetMemObjectDestructorCallback(cl_mem memobj, memory_destructor pfn_notify, void *user_data)
{
    (void)memobj;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetMemObjectInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetMemObjectInfo);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetMemObjectInfo(memobj, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clGetMemObjectInfo(memobj, param_name, param_value_size, param_value, param_value_size_ret) : padding_memory_info(memobj_shadow, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetMemObjectInfo(memobj, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetMemObjectInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)memobj;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_sampler CL_API_CALL wrap_clCreateSampler(cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode, cl_filter_mode filter_mode, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSampler);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_sampler result = NULL;
    if (!call.skips_steps) {
        check_sampler_creation(&call, context_shadow, normalized_coords, addressing_mode, filter_mode);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateSampler(context, normalized_coords, addressing_mode, filter_mode, &call.status);
    }
    if (call_succeeded(&call)) {
        record_sampler(&call, context_shadow, result);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)normalized_coords, (uint64_t)addressing_mode, (uint64_t)filter_mode, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_sampler CL_API_CALL absent_clCreateSampler(cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode, cl_filter_mode filter_mode, cl_int *errcode_ret)
{
    (void)context;
    (void)normalized_coords;
    (void)addressing_mode;
    (void)filter_mode;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_sampler CL_API_CALL wrap_clCreateSamplerWithProperties(cl_context context, const cl_sampler_properties *sampler_properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSamplerWithProperties);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_sampler result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_sampler_properties(&call, context_shadow, sampler_properties);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateSamplerWithProperties(context, sampler_properties, &call.status);
    }
    if (call_succeeded(&call)) {
        record_sampler(&call, context_shadow, result);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "sampler_properties", PROPERTIES(sampler_properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)sampler_properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_sampler CL_API_CALL absent_clCreateSamplerWithProperties(cl_context context, const cl_sampler_properties *sampler_properties, cl_int *errcode_ret)
{
    (void)context;
    (void)sampler_properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clRetainSampler(cl_sampler sampler)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainSampler);
    SHADOW struct sampler *sampler_shadow = lookup(&call, 0, "sampler", OBJECT_SAMPLER, sampler);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainSampler(sampler);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &sampler_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sampler, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainSampler(cl_sampler sampler)
{
    (void)sampler;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseSampler(cl_sampler sampler)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseSampler);
    SHADOW struct sampler *sampler_shadow = lookup(&call, 0, "sampler", OBJECT_SAMPLER, sampler);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &sampler_shadow->object);
        }
        call.status = driver.clReleaseSampler(sampler);
        if (!call.skips_steps) {
            release_end(&call, &sampler_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&sampler_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sampler, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseSampler(cl_sampler sampler)
{
    (void)sampler;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetSamplerInfo(cl_sampler sampler, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetSamplerInfo);
    SHADOW struct sampler *sampler_shadow = lookup(&call, 0, "sampler", OBJECT_SAMPLER, sampler);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetSamplerInfo(sampler, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetSamplerInfo(sampler, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetSamplerInfo(sampler, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sampler, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetSamplerInfo(cl_sampler sampler, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)sampler;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static void * CL_API_CALL wrap_clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    struct call call;
    CALL_BEGIN(&call, API_clSVMAlloc);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    void *result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_svm_allocation(&call, context_shadow, flags, size, alignment);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = driver.clSVMAlloc(context, flags, size, alignment);
        call.status = result ? CL_SUCCESS : STATUS_RETURNED_NULL;
    }
    if (call_succeeded(&call)) {
        record_svm(&call, context_shadow, result, flags, size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)size, (uint64_t)alignment, (uintptr_t)result});
    }
    call_end(&call);
    return result;
}

static void * CL_API_CALL absent_clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    (void)context;
    (void)flags;
    (void)size;
    (void)alignment;
    return NULL;
}

static void CL_API_CALL wrap_clSVMFree(cl_context context, void *svm_pointer)
{
    struct call call;
    CALL_BEGIN(&call, API_clSVMFree);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    struct memory *block = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        block = check_freed_pointer(&call, context_shadow, "svm_pointer", svm_pointer);
        check_not_in_use(&call, block);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            retire_allocation(&call, block);
        }
        driver.clSVMFree(context, svm_pointer);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)svm_pointer, 0});
    }
    call_end(&call);
}

static void CL_API_CALL absent_clSVMFree(cl_context context, void *svm_pointer)
{
    (void)context;
    (void)svm_pointer;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMFree(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMFree);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_svm_queued_free(&command, num_svm_pointers, svm_pointers, pfn_free_func != NULL);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            prepare_queued_free(&command, num_svm_pointers, svm_pointers, pfn_free_func != NULL);
        }
        call.status = UNLIKELY(call.skips_steps) ? driver.clEnqueueSVMFree(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, command.wait_count, command.wait_list, command.event) : enqueue_svm_free(&command, num_svm_pointers, svm_pointers, pfn_free_func, user_data);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_svm_pointers, (uintptr_t)svm_pointers, (uintptr_t)pfn_free_func, (uintptr_t)user_data, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMFree(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_svm_pointers;
    (void)svm_pointers;
    (void)pfn_free_func;
    (void)user_data;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMemcpy);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "src_ptr", src_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_copy, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_svm_copy(&command, dst_ptr, src_ptr, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueSVMMemcpy(command_queue, blocking_copy, dst_ptr, src_ptr, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)blocking_copy, (uintptr_t)dst_ptr, (uintptr_t)src_ptr, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)blocking_copy;
    (void)dst_ptr;
    (void)src_ptr;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMemFill(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMemFill);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_svm_fill(&command, svm_ptr, pattern_size, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueSVMMemFill(command_queue, svm_ptr, pattern, pattern_size, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)svm_ptr, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMMemFill(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)svm_ptr;
    (void)pattern;
    (void)pattern_size;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMap(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMap);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_map, num_events_in_wait_list, event_wait_list, event);
    struct memory *block = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        block = check_svm_map(&command, flags, svm_ptr, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueSVMMap(command_queue, blocking_map, flags, svm_ptr, size, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        mapping_open(&command, block, svm_ptr, flags);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)blocking_map, (uint64_t)flags, (uintptr_t)svm_ptr, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMMap(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)blocking_map;
    (void)flags;
    (void)svm_ptr;
    (void)size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMUnmap);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    struct memory *block = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        block = check_svm_range(&command, "svm_ptr", svm_ptr, 0);
        mapping_check_unmap(&command, block, svm_ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueSVMUnmap(command_queue, svm_ptr, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        mapping_close(block, svm_ptr);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)svm_ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)svm_ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMigrateMem(cl_command_queue command_queue, cl_uint num_svm_pointers, const void **svm_pointers, const size_t *sizes, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMigrateMem);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_pointers", svm_pointers != NULL);
    require_count(&call, "num_svm_pointers", num_svm_pointers);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        check_svm_migration(&command, num_svm_pointers, svm_pointers, sizes);
        check_migration_flags(&call, flags);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueSVMMigrateMem(command_queue, num_svm_pointers, svm_pointers, sizes, flags, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_svm_pointers, (uintptr_t)svm_pointers, (uintptr_t)sizes, (uint64_t)flags, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueSVMMigrateMem(cl_command_queue command_queue, cl_uint num_svm_pointers, const void **svm_pointers, const size_t *sizes, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_svm_pointers;
    (void)svm_pointers;
    (void)sizes;
    (void)flags;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_program CL_API_CALL wrap_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateProgramWithSource);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    require_pointer(&call, "strings", strings != NULL);
    require_count(&call, "count", count);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_source_strings(&call, count, strings);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? driver.clCreateProgramWithSource(context, count, strings, lengths, &call.status) : create_source_program(&call, context_shadow, count, strings, lengths);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)count, (uintptr_t)strings, (uintptr_t)lengths, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL absent_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode_ret)
{
    (void)context;
    (void)count;
    (void)strings;
    (void)lengths;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_program CL_API_CALL wrap_clCreateProgramWithIL(cl_context context, const void *il, size_t length, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateProgramWithIL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    require_pointer(&call, "il", il != NULL);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_il(&call, context_shadow, length);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateProgramWithIL(context, il, length, &call.status);
    }
    if (call_succeeded(&call)) {
        record_il_program(&call, context_shadow, result, il, length);
    }
    if (call_is_unexplained(&call)) {
        explain_il(&call, il, length);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)il, (uint64_t)length, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL absent_clCreateProgramWithIL(cl_context context, const void *il, size_t length, cl_int *errcode_ret)
{
    (void)context;
    (void)il;
    (void)length;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_program CL_API_CALL wrap_clCreateProgramWithBinary(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const size_t *lengths, const unsigned char **binaries, cl_int *binary_status, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateProgramWithBinary);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_list_shadow = lookup_list(&call, 1, "device_list", OBJECT_DEVICE, "num_devices", num_devices, device_list);
    require_pointer(&call, "device_list", device_list != NULL);
    require_count(&call, "num_devices", num_devices);
    require_pointer(&call, "lengths", lengths != NULL);
    require_count(&call, "num_devices", num_devices);
    require_pointer(&call, "binaries", binaries != NULL);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_binaries(&call, context_shadow, num_devices, device_list, lengths, binaries);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateProgramWithBinary(context, num_devices, device_list, lengths, binaries, binary_status, &call.status);
        if (!call.skips_steps) {
            record_binary_program(&call, context_shadow, result, num_devices, device_list, lengths, binaries);
        }
    }
    if (call_is_unexplained(&call)) {
        explain_binaries(&call, num_devices, device_list, lengths, binary_status);
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        for (cl_uint i = 0; binary_status && call.status == CL_INVALID_BINARY && i < num_devices; i++) binary_status[i] = call.status;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)num_devices, (uintptr_t)device_list, (uintptr_t)lengths, (uintptr_t)binaries, (uintptr_t)binary_status, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL absent_clCreateProgramWithBinary(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const size_t *lengths, const unsigned char **binaries, cl_int *binary_status, cl_int *errcode_ret)
{
    (void)context;
    (void)num_devices;
    (void)device_list;
    (void)lengths;
    (void)binaries;
    (void)binary_status;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_program CL_API_CALL wrap_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *kernel_names, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateProgramWithBuiltInKernels);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_list_shadow = lookup_list(&call, 1, "device_list", OBJECT_DEVICE, "num_devices", num_devices, device_list);
    require_pointer(&call, "device_list", device_list != NULL);
    require_count(&call, "num_devices", num_devices);
    require_pointer(&call, "kernel_names", kernel_names != NULL);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_device_list(&call, context_shadow, num_devices, device_list);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateProgramWithBuiltInKernels(context, num_devices, device_list, kernel_names, &call.status);
    }
    if (call_succeeded(&call)) {
        record_built_in_program(&call, context_shadow, result);
    }
    if (call_is_unexplained(&call)) {
        explain_built_in_kernels(&call, device_list_shadow, kernel_names);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)num_devices, (uintptr_t)device_list, (uintptr_t)kernel_names, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL absent_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *kernel_names, cl_int *errcode_ret)
{
    (void)context;
    (void)num_devices;
    (void)device_list;
    (void)kernel_names;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clRetainProgram(cl_program program)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainProgram);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainProgram(program);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &program_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainProgram(cl_program program)
{
    (void)program;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseProgram(cl_program program)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseProgram);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &program_shadow->object);
        }
        call.status = driver.clReleaseProgram(program);
        if (!call.skips_steps) {
            release_end(&call, &program_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&program_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseProgram(cl_program program)
{
    (void)program;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetProgramReleaseCallback(cl_program program, program_callback pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetProgramReleaseCallback);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    require_pointer(&call, "pfn_notify", pfn_notify != NULL);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetProgramReleaseCallback(program, pfn_notify, user_data);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetProgramReleaseCallback(cl_program program, program_callback pfn_notify, void *user_data)
{
    (void)program;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetProgramSpecializationConstant(cl_program program, cl_uint spec_id, size_t spec_size, const void *spec_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetProgramSpecializationConstant);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    require_pointer(&call, "spec_value", spec_value != NULL);
    if (!call.skips_steps) {
        check_version(&call);
        check_specialization(&call, program_shadow);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetProgramSpecializationConstant(program, spec_id, spec_size, spec_value);
    }
    if (call_is_unexplained(&call)) {
        explain_specialization(&call, spec_id, spec_size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uint64_t)spec_id, (uint64_t)spec_size, (uintptr_t)spec_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetProgramSpecializationConstant(cl_program program, cl_uint spec_id, size_t spec_size, const void *spec_value)
{
    (void)program;
    (void)spec_id;
    (void)spec_size;
    (void)spec_value;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, program_callback pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clBuildProgram);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    SHADOW struct device *device_list_shadow = lookup_list(&call, 1, "device_list", OBJECT_DEVICE, "num_devices", num_devices, device_list);
    if (!call.skips_steps) {
        check_callback_data(&call, pfn_notify != NULL, user_data);
        check_build(&call, program_shadow, num_devices, device_list, options);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clBuildProgram(program, num_devices, device_list, options, pfn_notify, user_data) : build_program(&call, program_shadow, BUILD_REQUEST(0, NULL, NULL));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uint64_t)num_devices, (uintptr_t)device_list, (uintptr_t)options, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, program_callback pfn_notify, void *user_data)
{
    (void)program;
    (void)num_devices;
    (void)device_list;
    (void)options;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_headers, const cl_program *input_headers, const char **header_include_names, program_callback pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clCompileProgram);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    SHADOW struct device *device_list_shadow = lookup_list(&call, 1, "device_list", OBJECT_DEVICE, "num_devices", num_devices, device_list);
    SHADOW struct program *input_headers_shadow = lookup_list(&call, 2, "input_headers", OBJECT_PROGRAM, "num_input_headers", num_input_headers, input_headers);
    if (!call.skips_steps) {
        check_version(&call);
        check_callback_data(&call, pfn_notify != NULL, user_data);
        check_headers(&call, program_shadow, num_input_headers, input_headers, header_include_names);
        check_build(&call, program_shadow, num_devices, device_list, options);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clCompileProgram(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data) : build_program(&call, program_shadow, BUILD_REQUEST(num_input_headers, input_headers, header_include_names));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uint64_t)num_devices, (uintptr_t)device_list, (uintptr_t)options, (uint64_t)num_input_headers, (uintptr_t)input_headers, (uintptr_t)header_include_names, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_headers, const cl_program *input_headers, const char **header_include_names, program_callback pfn_notify, void *user_data)
{
    (void)program;
    (void)num_devices;
    (void)device_list;
    (void)options;
    (void)num_input_headers;
    (void)input_headers;
    (void)header_include_names;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_program CL_API_CALL wrap_clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_programs, const cl_program *input_programs, program_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clLinkProgram);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_list_shadow = lookup_list(&call, 1, "device_list", OBJECT_DEVICE, "num_devices", num_devices, device_list);
    SHADOW struct program *input_programs_shadow = lookup_list(&call, 2, "input_programs", OBJECT_PROGRAM, "num_input_programs", num_input_programs, input_programs);
    require_pointer(&call, "input_programs", input_programs != NULL);
    require_count(&call, "num_input_programs", num_input_programs);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
        check_callback_data(&call, pfn_notify != NULL, user_data);
        check_link(&call, context_shadow, num_devices, device_list, options, num_input_programs, input_programs);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? driver.clLinkProgram(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, &call.status) : link_program(&call, context_shadow, BUILD_REQUEST(num_input_programs, input_programs, NULL));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)num_devices, (uintptr_t)device_list, (uintptr_t)options, (uint64_t)num_input_programs, (uintptr_t)input_programs, (uintptr_t)pfn_notify, (uintptr_t)user_data, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL absent_clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_programs, const cl_program *input_programs, program_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    (void)context;
    (void)num_devices;
    (void)device_list;
    (void)options;
    (void)num_input_programs;
    (void)input_programs;
    (void)pfn_notify;
    (void)user_data;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clUnloadPlatformCompiler(cl_platform_id platform)
{
    struct call call;
    CALL_BEGIN(&call, API_clUnloadPlatformCompiler);
    SHADOW struct platform *platform_shadow = lookup(&call, 0, "platform", OBJECT_PLATFORM, platform);
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clUnloadPlatformCompiler(platform);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)platform, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clUnloadPlatformCompiler(cl_platform_id platform)
{
    (void)platform;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clUnloadCompiler(void)
{
    struct call call;
    CALL_BEGIN(&call, API_clUnloadCompiler);
    if (call_goes_on(&call)) {
        call.status = driver.clUnloadCompiler();
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clUnloadCompiler(void)
{
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetProgramInfo(cl_program program, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetProgramInfo);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    size_t needed = 0;
    if (!call.skips_steps) {
        check_program_query(&call, program_shadow, param_name, param_value_size, param_value);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetProgramInfo(program, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetProgramInfo(program, param_name, param_value_size, param_value, param_value_size_ret);
        if (!call.skips_steps) {
            record_program_query(&call, program_shadow, param_name, param_value);
        }
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetProgramInfo(program, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetProgramInfo(cl_program program, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)program;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetProgramBuildInfo);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    size_t needed = 0;
    if (!call.skips_steps) {
        check_device_in_context(&call, program_shadow->object.context, device_shadow, "device");
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetProgramBuildInfo(program, device, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clGetProgramBuildInfo(program, device, param_name, param_value_size, param_value, param_value_size_ret) : arg_info_build_info(program_shadow, device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetProgramBuildInfo(program, device, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uintptr_t)device, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)program;
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_kernel CL_API_CALL wrap_clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateKernel);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    require_pointer(&call, "kernel_name", kernel_name != NULL);
    cl_kernel result = NULL;
    if (!call.skips_steps) {
        check_executable(&call, program_shadow, kernel_name);
    }
    if (call_goes_on(&call)) {
        result = driver.clCreateKernel(program, kernel_name, &call.status);
    }
    if (call_succeeded(&call)) {
        record_kernel(&call, program_shadow, result);
    }
    if (call_is_unexplained(&call)) {
        explain_kernel_name(&call, program_shadow, kernel_name);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uintptr_t)kernel_name, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_kernel CL_API_CALL absent_clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    (void)program;
    (void)kernel_name;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels, cl_uint *num_kernels_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateKernelsInProgram);
    SHADOW struct program *program_shadow = lookup(&call, 0, "program", OBJECT_PROGRAM, program);
    cl_uint count = 0;
    if (!call.skips_steps) {
        check_executable(&call, program_shadow, NULL);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clCreateKernelsInProgram(program, num_kernels, kernels, num_kernels_ret) : driver.clCreateKernelsInProgram(program, num_kernels, kernels, num_kernels_ret ? num_kernels_ret : &count);
    }
    if (call_succeeded(&call)) {
        record_kernels(&call, program_shadow, kernels, smaller(num_kernels, num_kernels_ret ? *num_kernels_ret : count));
    }
    if (call_is_unexplained(&call)) {
        explain_kernel_count(&call, program_shadow, num_kernels, kernels);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)program, (uint64_t)num_kernels, (uintptr_t)kernels, (uintptr_t)num_kernels_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels, cl_uint *num_kernels_ret)
{
    (void)program;
    (void)num_kernels;
    (void)kernels;
    (void)num_kernels_ret;
    return CL_INVALID_OPERATION;
}

static cl_kernel CL_API_CALL wrap_clCloneKernel(cl_kernel source_kernel, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCloneKernel);
    SHADOW struct kernel *source_kernel_shadow = lookup(&call, 0, "source_kernel", OBJECT_KERNEL, source_kernel);
    cl_kernel result = NULL;
    if (!call.skips_steps) {
        check_version(&call);
    }
    if (call_goes_on(&call)) {
        result = driver.clCloneKernel(source_kernel, &call.status);
    }
    if (call_succeeded(&call)) {
        record_clone(&call, source_kernel_shadow, result);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)source_kernel, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_kernel CL_API_CALL absent_clCloneKernel(cl_kernel source_kernel, cl_int *errcode_ret)
{
    (void)source_kernel;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clRetainKernel(cl_kernel kernel)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainKernel);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainKernel(kernel);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &kernel_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainKernel(cl_kernel kernel)
{
    (void)kernel;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clReleaseKernel(cl_kernel kernel)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseKernel);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &kernel_shadow->object);
        }
        call.status = driver.clReleaseKernel(kernel);
        if (!call.skips_steps) {
            release_end(&call, &kernel_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&kernel_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseKernel(cl_kernel kernel)
{
    (void)kernel;
    return CL_INVALID_OPERATION;
}

HOT static cl_int CL_API_CALL wrap_clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelArg);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    struct argument_value value = {0};
    if (!call.skips_steps) {
        examine_argument(&call, kernel_shadow, arg_index, arg_size, arg_value, &value);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetKernelArg(kernel, arg_index, arg_size, arg_value);
    }
    if (call_succeeded(&call)) {
        record_argument(&call, kernel_shadow, arg_index, arg_size, &value);
        record_argument_bytes(&call, kernel_shadow, arg_index, arg_size, arg_value);
    }
    if (call_is_unexplained(&call)) {
        learn_rejected_size(&call, kernel_shadow, arg_index, arg_value);
        explain_argument(&call, kernel_shadow, arg_index, arg_size, arg_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uint64_t)arg_size, (uintptr_t)arg_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    (void)kernel;
    (void)arg_index;
    (void)arg_size;
    (void)arg_value;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelArgSVMPointer);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    if (!call.skips_steps) {
        check_version(&call);
        check_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetKernelArgSVMPointer(kernel, arg_index, arg_value);
    }
    if (call_succeeded(&call)) {
        record_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uintptr_t)arg_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    (void)kernel;
    (void)arg_index;
    (void)arg_value;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name, size_t param_value_size, const void *param_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelExecInfo);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    if (!call.skips_steps) {
        check_version(&call);
        check_exec_info(&call, kernel_shadow, param_name, param_value_size, param_value);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clSetKernelExecInfo(kernel, param_name, param_value_size, param_value);
    }
    if (call_succeeded(&call)) {
        record_exec_info(&call, kernel_shadow, param_name, param_value_size, param_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name, size_t param_value_size, const void *param_value)
{
    (void)kernel;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelInfo(cl_kernel kernel, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelInfo);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetKernelInfo(kernel, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetKernelInfo(kernel, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetKernelInfo(kernel, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelInfo(cl_kernel kernel, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)kernel;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_index, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelArgInfo);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    size_t needed = 0;
    if (!call.skips_steps) {
        check_version(&call);
        check_argument_index(&call, kernel_shadow, arg_index);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetKernelArgInfo(kernel, arg_index, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clGetKernelArgInfo(kernel, arg_index, param_name, param_value_size, param_value, param_value_size_ret) : arg_info_kernel_info(kernel_shadow, arg_index, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetKernelArgInfo(kernel, arg_index, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_index, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)kernel;
    (void)arg_index;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelWorkGroupInfo);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    SHADOW struct device *device_shadow = device ? lookup(&call, 1, "device", OBJECT_DEVICE, device) : NULL;
    size_t needed = 0;
    if (!call.skips_steps) {
        check_kernel_device_query(&call, kernel_shadow, device_shadow, param_name);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetKernelWorkGroupInfo(kernel, device, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetKernelWorkGroupInfo(kernel, device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetKernelWorkGroupInfo(kernel, device, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uintptr_t)device, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)kernel;
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelSubGroupInfo);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    SHADOW struct device *device_shadow = device ? lookup(&call, 1, "device", OBJECT_DEVICE, device) : NULL;
    size_t needed = 0;
    if (!call.skips_steps) {
        check_version(&call);
        check_kernel_device_query(&call, kernel_shadow, device_shadow, param_name);
        check_sub_group_query(&call, kernel_shadow, param_name, input_value_size, input_value);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetKernelSubGroupInfo(kernel, device, param_name, input_value_size, input_value, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetKernelSubGroupInfo(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetKernelSubGroupInfo(kernel, device, param_name, input_value_size, input_value, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uintptr_t)device, (uint64_t)param_name, (uint64_t)input_value_size, (uintptr_t)input_value, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)kernel;
    (void)device;
    (void)param_name;
    (void)input_value_size;
    (void)input_value;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelSubGroupInfoKHR);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    SHADOW struct device *device_shadow = device ? lookup(&call, 1, "device", OBJECT_DEVICE, device) : NULL;
    size_t needed = 0;
    if (call_goes_on(&call)) {
        call.status = driver.clGetKernelSubGroupInfoKHR(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetKernelSubGroupInfoKHR(kernel, device, param_name, input_value_size, input_value, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uintptr_t)device, (uint64_t)param_name, (uint64_t)input_value_size, (uintptr_t)input_value, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)kernel;
    (void)device;
    (void)param_name;
    (void)input_value_size;
    (void)input_value;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetKernelSuggestedLocalWorkSize(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelSuggestedLocalWorkSize);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 1, "kernel", OBJECT_KERNEL, kernel);
    require_pointer(&call, "suggested_local_work_size", suggested_local_work_size != NULL);
    if (!call.skips_steps) {
        check_version(&call);
        check_suggestion(&call, command_queue_shadow, kernel_shadow, work_dim, global_work_offset, global_work_size);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetKernelSuggestedLocalWorkSize(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)kernel, (uint64_t)work_dim, (uintptr_t)global_work_offset, (uintptr_t)global_work_size, (uintptr_t)suggested_local_work_size, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetKernelSuggestedLocalWorkSize(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size)
{
    (void)command_queue;
    (void)kernel;
    (void)work_dim;
    (void)global_work_offset;
    (void)global_work_size;
    (void)suggested_local_work_size;
    return CL_INVALID_OPERATION;
}

HOT static cl_int CL_API_CALL wrap_clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueNDRangeKernel);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 1, "kernel", OBJECT_KERNEL, kernel);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    struct range range = {work_dim, global_work_offset, global_work_size, local_work_size};
    if (!call.skips_steps) {
        check_launch(&command, kernel_shadow, &range);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clEnqueueNDRangeKernel(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, command.wait_count, command.wait_list, command.event) : UNLIKELY(command.checked) ? twin_enqueue(&command) : driver.clEnqueueNDRangeKernel(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_launch(&command);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)kernel, (uint64_t)work_dim, (uintptr_t)global_work_offset, (uintptr_t)global_work_size, (uintptr_t)local_work_size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)kernel;
    (void)work_dim;
    (void)global_work_offset;
    (void)global_work_size;
    (void)local_work_size;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueTask);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 1, "kernel", OBJECT_KERNEL, kernel);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_launch(&command, kernel_shadow, &task_range);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clEnqueueTask(command_queue, kernel, command.wait_count, command.wait_list, command.event) : command.checked ? twin_enqueue(&command) : driver.clEnqueueTask(command_queue, kernel, command.wait_count, command.wait_list, command.event);
    }
    if (call_is_unexplained(&call)) {
        explain_launch(&command);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)kernel, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)kernel;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueNativeKernel(cl_command_queue command_queue, native_kernel user_func, void *args, size_t cb_args, cl_uint num_mem_objects, const cl_mem *mem_list, const void **args_mem_loc, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueNativeKernel);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_list_shadow = lookup_list(&call, 1, "mem_list", OBJECT_MEMORY, "num_mem_objects", num_mem_objects, mem_list);
    require_pointer(&call, "user_func", user_func != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_native_kernel(&command, args, cb_args, num_mem_objects, mem_list, args_mem_loc);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clEnqueueNativeKernel(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, command.wait_count, command.wait_list, command.event) : enqueue_native_kernel(&command, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)user_func, (uintptr_t)args, (uint64_t)cb_args, (uint64_t)num_mem_objects, (uintptr_t)mem_list, (uintptr_t)args_mem_loc, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueNativeKernel(cl_command_queue command_queue, native_kernel user_func, void *args, size_t cb_args, cl_uint num_mem_objects, const cl_mem *mem_list, const void **args_mem_loc, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)user_func;
    (void)args;
    (void)cb_args;
    (void)num_mem_objects;
    (void)mem_list;
    (void)args_mem_loc;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

HOT static cl_event CL_API_CALL wrap_clCreateUserEvent(cl_context context, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateUserEvent);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_event result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateUserEvent(context, &call.status);
    }
    if (call_succeeded(&call)) {
        record_user_event(&call, context_shadow, result);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_event CL_API_CALL absent_clCreateUserEvent(cl_context context, cl_int *errcode_ret)
{
    (void)context;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

HOT static cl_int CL_API_CALL wrap_clSetUserEventStatus(cl_event event, cl_int execution_status)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetUserEventStatus);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    if (!call.skips_steps) {
        check_user_event_status(&call, event_shadow, execution_status);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            set_user_event(&call, event_shadow, execution_status);
        }
        call.status = driver.clSetUserEventStatus(event, execution_status);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, (uint64_t)execution_status, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetUserEventStatus(cl_event event, cl_int execution_status)
{
    (void)event;
    (void)execution_status;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clWaitForEvents(cl_uint num_events, const cl_event *event_list)
{
    struct call call;
    CALL_BEGIN(&call, API_clWaitForEvents);
    SHADOW struct event *event_list_shadow = lookup_list(&call, 0, "event_list", OBJECT_EVENT, "num_events", num_events, event_list);
    require_pointer(&call, "event_list", event_list != NULL);
    require_count(&call, "num_events", num_events);
    if (!call.skips_steps) {
        check_event_contexts(&call, event_list_shadow->object.context, "event_list", num_events, event_list);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clWaitForEvents(num_events, event_list) : wait_for_events(&call, num_events, event_list);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uint64_t)num_events, (uintptr_t)event_list, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clWaitForEvents(cl_uint num_events, const cl_event *event_list)
{
    (void)num_events;
    (void)event_list;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetEventInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetEventInfo);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    size_t needed = 0;
    if (!call.skips_steps) {
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetEventInfo(event, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = driver.clGetEventInfo(event, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_event_query(&call, event_shadow, param_name, param_value);
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetEventInfo(event, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetEventInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)event;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clSetEventCallback(cl_event event, cl_int command_exec_callback_type, event_callback pfn_notify, void *user_data)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetEventCallback);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    require_pointer(&call, "pfn_notify", pfn_notify != NULL);
    if (!call.skips_steps) {
        check_callback_type(&call, event_shadow, command_exec_callback_type);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clSetEventCallback(event, command_exec_callback_type, pfn_notify, user_data) : relay_event_callback(&call, event_shadow, command_exec_callback_type, pfn_notify, user_data);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, (uint64_t)command_exec_callback_type, (uintptr_t)pfn_notify, (uintptr_t)user_data, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clSetEventCallback(cl_event event, cl_int command_exec_callback_type, event_callback pfn_notify, void *user_data)
{
    (void)event;
    (void)command_exec_callback_type;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clRetainEvent(cl_event event)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainEvent);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    if (call_goes_on(&call)) {
        call.status = driver.clRetainEvent(event);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &event_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clRetainEvent(cl_event event)
{
    (void)event;
    return CL_INVALID_OPERATION;
}

HOT static cl_int CL_API_CALL wrap_clReleaseEvent(cl_event event)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseEvent);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    bool is_last = false;
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &event_shadow->object);
        }
        call.status = driver.clReleaseEvent(event);
        if (!call.skips_steps) {
            release_end(&call, &event_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&event_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clReleaseEvent(cl_event event)
{
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetEventProfilingInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetEventProfilingInfo);
    SHADOW struct event *event_shadow = lookup(&call, 0, "event", OBJECT_EVENT, event);
    size_t needed = 0;
    if (!call.skips_steps) {
        check_profiling(&call, event_shadow);
        if (UNLIKELY(!query_fits(param_name, param_value_size, param_value))) check_scalar_query(&call, param_name, param_value_size, param_value_size_ret, MUTED(driver.clGetEventProfilingInfo(event, param_name, 0, NULL, &needed)) == CL_SUCCESS ? needed : 0);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? driver.clGetEventProfilingInfo(event, param_name, param_value_size, param_value, param_value_size_ret) : profiling_event_info(event_shadow, param_name, param_value_size, param_value, param_value_size_ret);
        if (!call.skips_steps) {
            conclude_profiling_query(&call, event_shadow);
        }
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetEventProfilingInfo(event, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)event, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetEventProfilingInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)event;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueMarkerWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMarkerWithWaitList);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        command.fence = FENCE_MARKER;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueMarkerWithWaitList(command_queue, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueMarkerWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueBarrierWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueBarrierWithWaitList);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_version(&call);
        command.fence = FENCE_BARRIER;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueBarrierWithWaitList(command_queue, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueBarrierWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueMarker(cl_command_queue command_queue, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMarker);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "event", event != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, 0, NULL, event);
    if (!call.skips_steps) {
        command.fence = FENCE_MARKER;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueMarker(command_queue, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueMarker(cl_command_queue command_queue, cl_event *event)
{
    (void)command_queue;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueBarrier(cl_command_queue command_queue)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueBarrier);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, 0, NULL, NULL);
    if (!call.skips_steps) {
        command.fence = FENCE_BARRIER;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueBarrier(command_queue);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueBarrier(cl_command_queue command_queue)
{
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueWaitForEvents(cl_command_queue command_queue, cl_uint num_events, const cl_event *event_list)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueWaitForEvents);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "event_list", event_list != NULL);
    require_count(&call, "num_events", num_events);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events, event_list, NULL);
    if (!call.skips_steps) {
        command.fence = FENCE_BARRIER;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueWaitForEvents(command_queue, num_events, event_list);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_events, (uintptr_t)event_list, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueWaitForEvents(cl_command_queue command_queue, cl_uint num_events, const cl_event *event_list)
{
    (void)command_queue;
    (void)num_events;
    (void)event_list;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetGLContextInfoKHR(const cl_context_properties *properties, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetGLContextInfoKHR);
    size_t needed = 0;
    if (call_goes_on(&call)) {
        call.status = driver.clGetGLContextInfoKHR(properties, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetGLContextInfoKHR(properties, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)properties, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetGLContextInfoKHR(const cl_context_properties *properties, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)properties;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_mem CL_API_CALL wrap_clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_uint bufobj, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromGLBuffer);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromGLBuffer(context, flags, bufobj, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)bufobj, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_uint bufobj, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)bufobj;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromGLTexture);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromGLTexture(context, flags, target, miplevel, texture, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)target, (uint64_t)miplevel, (uint64_t)texture, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)target;
    (void)miplevel;
    (void)texture;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateFromGLTexture2D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromGLTexture2D);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromGLTexture2D(context, flags, target, miplevel, texture, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)target, (uint64_t)miplevel, (uint64_t)texture, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromGLTexture2D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)target;
    (void)miplevel;
    (void)texture;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateFromGLTexture3D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromGLTexture3D);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromGLTexture3D(context, flags, target, miplevel, texture, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)target, (uint64_t)miplevel, (uint64_t)texture, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromGLTexture3D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)target;
    (void)miplevel;
    (void)texture;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_uint renderbuffer, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromGLRenderbuffer);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromGLRenderbuffer(context, flags, renderbuffer, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)renderbuffer, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_uint renderbuffer, cl_int *errcode_ret)
{
    (void)context;
    (void)flags;
    (void)renderbuffer;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clGetGLObjectInfo(cl_mem memobj, cl_uint *gl_object_type, cl_uint *gl_object_name)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetGLObjectInfo);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    if (call_goes_on(&call)) {
        call.status = driver.clGetGLObjectInfo(memobj, gl_object_type, gl_object_name);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, (uintptr_t)gl_object_type, (uintptr_t)gl_object_name, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetGLObjectInfo(cl_mem memobj, cl_uint *gl_object_type, cl_uint *gl_object_name)
{
    (void)memobj;
    (void)gl_object_type;
    (void)gl_object_name;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clGetGLTextureInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetGLTextureInfo);
    SHADOW struct memory *memobj_shadow = lookup(&call, 0, "memobj", OBJECT_MEMORY, memobj);
    size_t needed = 0;
    if (call_goes_on(&call)) {
        call.status = driver.clGetGLTextureInfo(memobj, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(driver.clGetGLTextureInfo(memobj, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)memobj, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clGetGLTextureInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    (void)memobj;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueAcquireGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueAcquireGLObjects);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_objects", num_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueAcquireGLObjects(command_queue, num_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueAcquireGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueReleaseGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReleaseGLObjects);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_objects", num_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueReleaseGLObjects(command_queue, num_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        note_graphics_wait(&command);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueReleaseGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_event CL_API_CALL wrap_clCreateEventFromGLsyncKHR(cl_context context, void *sync, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateEventFromGLsyncKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_event result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateEventFromGLsyncKHR(context, sync, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_event(&call, context_shadow, result);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)sync, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_event CL_API_CALL absent_clCreateEventFromGLsyncKHR(cl_context context, void *sync, cl_int *errcode_ret)
{
    (void)context;
    (void)sync;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_mem CL_API_CALL wrap_clCreateFromEGLImageKHR(cl_context context, void *egldisplay, void *eglimage, cl_mem_flags flags, const intptr_t *properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateFromEGLImageKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateFromEGLImageKHR(context, egldisplay, eglimage, flags, properties, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)egldisplay, (uintptr_t)eglimage, (uint64_t)flags, (uintptr_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL absent_clCreateFromEGLImageKHR(cl_context context, void *egldisplay, void *eglimage, cl_mem_flags flags, const intptr_t *properties, cl_int *errcode_ret)
{
    (void)context;
    (void)egldisplay;
    (void)eglimage;
    (void)flags;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_int CL_API_CALL wrap_clEnqueueAcquireEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueAcquireEGLObjectsKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_objects", num_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueAcquireEGLObjectsKHR(command_queue, num_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueAcquireEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_int CL_API_CALL wrap_clEnqueueReleaseEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReleaseEGLObjectsKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_objects", num_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = driver.clEnqueueReleaseEGLObjectsKHR(command_queue, num_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        note_graphics_wait(&command);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL absent_clEnqueueReleaseEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

static cl_event CL_API_CALL wrap_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateEventFromEGLSyncKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_event result = NULL;
    if (call_goes_on(&call)) {
        result = driver.clCreateEventFromEGLSyncKHR(context, sync, display, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_event(&call, context_shadow, result);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)sync, (uintptr_t)display, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_event CL_API_CALL absent_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode_ret)
{
    (void)context;
    (void)sync;
    (void)display;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

static cl_command_queue CL_API_CALL wrap_clCreateCommandQueueWithPropertiesKHR(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateCommandQueueWithPropertiesKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    cl_command_queue (CL_API_CALL *entry)(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret) = extension_entry(&call);
    cl_command_queue result = NULL;
    if (!call.skips_steps) {
        check_queue_creation(&call, context_shadow, device_shadow, 0, properties);
    }
    if (call_goes_on(&call)) {
        result = UNLIKELY(call.skips_steps) ? entry(context, device, properties, &call.status) : create_queue_from_list(&call, entry, context_shadow, device_shadow, properties);
    }
    if (call_is_unexplained(&call)) {
        explain_properties(&call, "properties", PROPERTIES(properties));
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uintptr_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_program CL_API_CALL wrap_clCreateProgramWithILKHR(cl_context context, const void *il, size_t length, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateProgramWithILKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    require_pointer(&call, "il", il != NULL);
    cl_program (CL_API_CALL *entry)(cl_context context, const void *il, size_t length, cl_int *errcode_ret) = extension_entry(&call);
    cl_program result = NULL;
    if (!call.skips_steps) {
        check_il(&call, context_shadow, length);
    }
    if (call_goes_on(&call)) {
        result = entry(context, il, length, &call.status);
    }
    if (call_succeeded(&call)) {
        record_il_program(&call, context_shadow, result, il, length);
    }
    if (call_is_unexplained(&call)) {
        explain_il(&call, il, length);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)il, (uint64_t)length, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_int CL_API_CALL wrap_clGetKernelSuggestedLocalWorkSizeKHR(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetKernelSuggestedLocalWorkSizeKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 1, "kernel", OBJECT_KERNEL, kernel);
    require_pointer(&call, "suggested_local_work_size", suggested_local_work_size != NULL);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size) = extension_entry(&call);
    if (!call.skips_steps) {
        check_suggestion(&call, command_queue_shadow, kernel_shadow, work_dim, global_work_offset, global_work_size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)kernel, (uint64_t)work_dim, (uintptr_t)global_work_offset, (uintptr_t)global_work_size, (uintptr_t)suggested_local_work_size, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_command_buffer CL_API_CALL wrap_clCreateCommandBufferKHR(cl_uint num_queues, const cl_command_queue *queues, const cl_properties *properties, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateCommandBufferKHR);
    SHADOW struct queue *queues_shadow = lookup_list(&call, 0, "queues", OBJECT_QUEUE, "num_queues", num_queues, queues);
    require_pointer(&call, "queues", queues != NULL);
    require_count(&call, "num_queues", num_queues);
    cl_bitfield flags = 0;
    cl_command_buffer (CL_API_CALL *entry)(cl_uint num_queues, const cl_command_queue *queues, const cl_properties *properties, cl_int *errcode_ret) = extension_entry(&call);
    cl_command_buffer result = NULL;
    if (!call.skips_steps) {
        flags = check_command_buffer_creation(&call, num_queues, queues, properties);
    }
    if (call_goes_on(&call)) {
        result = entry(num_queues, queues, properties, &call.status);
    }
    if (call_succeeded(&call)) {
        record_command_buffer(&call, result, num_queues, queues, flags);
    }
    if (call_is_unexplained(&call)) {
        explain_command_buffer_creation(&call, num_queues, queues, properties, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uint64_t)num_queues, (uintptr_t)queues, (uintptr_t)properties, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_command_buffer CL_API_CALL wrap_clRemapCommandBufferKHR(cl_command_buffer command_buffer, cl_bool automatic, cl_uint num_queues, const cl_command_queue *queues, cl_uint num_handles, const void *handles, void *handles_ret, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clRemapCommandBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *queues_shadow = lookup_list(&call, 1, "queues", OBJECT_QUEUE, "num_queues", num_queues, queues);
    require_pointer(&call, "queues", queues != NULL);
    require_count(&call, "num_queues", num_queues);
    cl_command_buffer (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_bool automatic, cl_uint num_queues, const cl_command_queue *queues, cl_uint num_handles, const void *handles, void *handles_ret, cl_int *errcode_ret) = extension_entry(&call);
    cl_command_buffer result = NULL;
    if (!call.skips_steps) {
        check_command_buffer_creation(&call, num_queues, queues, NULL);
    }
    if (call_goes_on(&call)) {
        result = entry(command_buffer, automatic, num_queues, queues, num_handles, handles, handles_ret, &call.status);
    }
    if (call_succeeded(&call)) {
        record_remapped(&call, command_buffer_shadow, result, num_queues, queues);
    }
    if (call_is_unexplained(&call)) {
        explain_command_buffer_creation(&call, num_queues, queues, NULL, 0);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uint64_t)automatic, (uint64_t)num_queues, (uintptr_t)queues, (uint64_t)num_handles, (uintptr_t)handles, (uintptr_t)handles_ret, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_int CL_API_CALL wrap_clFinalizeCommandBufferKHR(cl_command_buffer command_buffer)
{
    struct call call;
    CALL_BEGIN(&call, API_clFinalizeCommandBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer) = extension_entry(&call);
    if (!call.skips_steps) {
        check_command_buffer_state(&call, command_buffer_shadow, false);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer);
    }
    if (call_succeeded(&call)) {
        command_buffer_shadow->finalized = true;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clRetainCommandBufferKHR(cl_command_buffer command_buffer)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainCommandBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &command_buffer_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clReleaseCommandBufferKHR(cl_command_buffer command_buffer)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseCommandBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    bool is_last = false;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer) = extension_entry(&call);
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &command_buffer_shadow->object);
        }
        call.status = entry(command_buffer);
        if (!call.skips_steps) {
            release_end(&call, &command_buffer_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&command_buffer_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clGetCommandBufferInfoKHR(cl_command_buffer command_buffer, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetCommandBufferInfoKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    size_t needed = 0;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(entry(command_buffer, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueCommandBufferKHR(cl_uint num_queues, cl_command_queue *queues, cl_command_buffer command_buffer, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueCommandBufferKHR);
    SHADOW struct queue *queues_shadow = lookup_list(&call, 0, "queues", OBJECT_QUEUE, "num_queues", num_queues, queues);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 1, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    struct command command;
    command_begin(&command, &call, replay_queue(&call, queues_shadow, command_buffer_shadow), false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_uint num_queues, cl_command_queue *queues, cl_command_buffer command_buffer, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_replay(&call, command_buffer_shadow, num_queues, queues);
        command.reaches_anywhere = true;
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(num_queues, queues, command_buffer, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        record_replay(&command, command_buffer_shadow, num_queues, queues);
    }
    if (call_is_unexplained(&call)) {
        explain_replay(&call, command_buffer_shadow, num_queues, queues);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uint64_t)num_queues, (uintptr_t)queues, (uintptr_t)command_buffer, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clUpdateMutableCommandsKHR(cl_command_buffer command_buffer, cl_uint num_configs, const cl_uint *config_types, const void **configs)
{
    struct call call;
    CALL_BEGIN(&call, API_clUpdateMutableCommandsKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_uint num_configs, const cl_uint *config_types, const void **configs) = extension_entry(&call);
    if (!call.skips_steps) {
        check_command_buffer_state(&call, command_buffer_shadow, true);
        check_update(&call, command_buffer_shadow, num_configs, config_types, configs);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, num_configs, config_types, configs);
    }
    if (call_succeeded(&call)) {
        record_update(command_buffer_shadow, num_configs, config_types, configs);
    }
    if (call_is_unexplained(&call)) {
        explain_update(&call, command_buffer_shadow, num_configs, config_types, configs);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uint64_t)num_configs, (uintptr_t)config_types, (uintptr_t)configs, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clGetMutableCommandInfoKHR(void *command, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetMutableCommandInfoKHR);
    size_t needed = 0;
    cl_int (CL_API_CALL *entry)(void *command, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(command, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(entry(command, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandBarrierWithWaitListKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandBarrierWithWaitListKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandBarrierWithWaitListKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandBarrierWithWaitListKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandCopyBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_buffer_copy(&command, src_buffer_shadow, dst_buffer_shadow, src_offset, dst_offset, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uint64_t)src_offset, (uint64_t)dst_offset, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandCopyBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_buffer_copy(&command, src_buffer_shadow, dst_buffer_shadow, src_offset, dst_offset, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uint64_t)src_offset, (uint64_t)dst_offset, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandCopyBufferRectKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferRectKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_rect_copy(&command, src_buffer_shadow, dst_buffer_shadow, RECT(src), RECT(dst), region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)src_row_pitch, (uint64_t)src_slice_pitch, (uint64_t)dst_row_pitch, (uint64_t)dst_slice_pitch, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandCopyBufferRectKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferRectKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_rect_copy(&command, src_buffer_shadow, dst_buffer_shadow, RECT(src), RECT(dst), region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)src_buffer, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)src_row_pitch, (uint64_t)src_slice_pitch, (uint64_t)dst_row_pitch, (uint64_t)dst_slice_pitch, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandCopyBufferToImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferToImageKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 3, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_buffer_copy(&command, dst_image_shadow, USE_WRITE, src_buffer_shadow, dst_origin, region, src_offset);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, src_buffer, dst_image, src_offset, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)src_buffer, (uintptr_t)dst_image, (uint64_t)src_offset, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandCopyBufferToImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyBufferToImageKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_buffer_shadow = lookup(&call, 2, "src_buffer", OBJECT_MEMORY, src_buffer);
    require_kind(&call, "src_buffer", src_buffer_shadow, NOUN_BUFFER);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 3, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_buffer_copy(&command, dst_image_shadow, USE_WRITE, src_buffer_shadow, dst_origin, region, src_offset);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)src_buffer, (uintptr_t)dst_image, (uint64_t)src_offset, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandCopyImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyImageKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_image_shadow = lookup(&call, 2, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 3, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_copy(&command, src_image_shadow, dst_image_shadow, src_origin, dst_origin, region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)src_image, (uintptr_t)dst_image, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandCopyImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyImageKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_image_shadow = lookup(&call, 2, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_image_shadow = lookup(&call, 3, "dst_image", OBJECT_MEMORY, dst_image);
    require_kind(&call, "dst_image", dst_image_shadow, NOUN_IMAGE);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "dst_origin", dst_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_copy(&command, src_image_shadow, dst_image_shadow, src_origin, dst_origin, region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, src_image, dst_image, src_origin, dst_origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)src_image, (uintptr_t)dst_image, (uintptr_t)src_origin, (uintptr_t)dst_origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandCopyImageToBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyImageToBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_image_shadow = lookup(&call, 2, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_buffer_copy(&command, src_image_shadow, USE_READ, dst_buffer_shadow, src_origin, region, dst_offset);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, src_image, dst_buffer, src_origin, region, dst_offset, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)src_image, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)region, (uint64_t)dst_offset, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandCopyImageToBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandCopyImageToBufferKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *src_image_shadow = lookup(&call, 2, "src_image", OBJECT_MEMORY, src_image);
    require_kind(&call, "src_image", src_image_shadow, NOUN_IMAGE);
    SHADOW struct memory *dst_buffer_shadow = lookup(&call, 3, "dst_buffer", OBJECT_MEMORY, dst_buffer);
    require_kind(&call, "dst_buffer", dst_buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "src_origin", src_origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_buffer_copy(&command, src_image_shadow, USE_READ, dst_buffer_shadow, src_origin, region, dst_offset);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)src_image, (uintptr_t)dst_buffer, (uintptr_t)src_origin, (uintptr_t)region, (uint64_t)dst_offset, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandFillBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandFillBufferKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *buffer_shadow = lookup(&call, 2, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_buffer_fill(&command, buffer_shadow, pattern_size, offset, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)buffer, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)offset, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandFillBufferKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandFillBufferKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *buffer_shadow = lookup(&call, 2, "buffer", OBJECT_MEMORY, buffer);
    require_kind(&call, "buffer", buffer_shadow, NOUN_BUFFER);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_buffer_fill(&command, buffer_shadow, pattern_size, offset, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, buffer, pattern, pattern_size, offset, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
        explain_empty_transfer(&call, size);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)buffer, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)offset, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandFillImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandFillImageKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *image_shadow = lookup(&call, 2, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "fill_color", fill_color != NULL);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_fill(&command, image_shadow, origin, region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)image, (uintptr_t)fill_color, (uintptr_t)origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandFillImageKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandFillImageKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct memory *image_shadow = lookup(&call, 2, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    require_pointer(&call, "fill_color", fill_color != NULL);
    require_pointer(&call, "origin", origin != NULL);
    require_pointer(&call, "region", region != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_image_fill(&command, image_shadow, origin, region);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, image, fill_color, origin, region, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)image, (uintptr_t)fill_color, (uintptr_t)origin, (uintptr_t)region, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandNDRangeKernelKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandNDRangeKernelKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    SHADOW struct kernel *kernel_shadow = lookup(&call, 2, "kernel", OBJECT_KERNEL, kernel);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    struct range range = {work_dim, global_work_offset, global_work_size, local_work_size};
    cl_bitfield fields = 0;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        fields = check_recorded_launch(&command, command_buffer_shadow, properties, kernel_shadow, &range, mutable_handle != NULL);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
        record_mutable_command(&command, command_buffer_shadow, recorded, mutable_handle, fields);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
        explain_recorded_launch(&command, command_buffer_shadow, properties, fields);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)kernel, (uint64_t)work_dim, (uintptr_t)global_work_offset, (uintptr_t)global_work_size, (uintptr_t)local_work_size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandSVMMemcpyKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandSVMMemcpyKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "src_ptr", src_ptr != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_svm_copy(&command, dst_ptr, src_ptr, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)dst_ptr, (uintptr_t)src_ptr, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandSVMMemcpyKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandSVMMemcpyKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "src_ptr", src_ptr != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_svm_copy(&command, dst_ptr, src_ptr, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, dst_ptr, src_ptr, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)dst_ptr, (uintptr_t)src_ptr, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clCommandSVMMemFillKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandSVMMemFillKHR);
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, const cl_properties *properties, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_svm_fill(&command, svm_ptr, pattern_size, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, properties, svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, (uintptr_t)properties, (uintptr_t)svm_ptr, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_early_clCommandSVMMemFillKHR(cl_command_buffer command_buffer, cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle)
{
    struct call call;
    CALL_BEGIN(&call, API_clCommandSVMMemFillKHR);
    const cl_properties *properties = NULL;
    SHADOW struct command_buffer *command_buffer_shadow = lookup(&call, 0, "command_buffer", OBJECT_COMMAND_BUFFER, command_buffer);
    SHADOW struct queue *command_queue_shadow = command_queue ? lookup(&call, 1, "command_queue", OBJECT_QUEUE, command_queue) : NULL;
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin_recording(&command, &call, command_buffer_shadow, command_queue_shadow);
    SHADOW struct recorded_command *recorded = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_buffer command_buffer, cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_sync_points_in_wait_list, const cl_uint *sync_point_wait_list, cl_uint *sync_point, void **mutable_handle) = extension_entry(&call);
    if (!call.skips_steps) {
        check_recording(&call, command_buffer_shadow, command_queue_shadow, num_sync_points_in_wait_list, sync_point_wait_list);
        check_svm_fill(&command, svm_ptr, pattern_size, size);
    }
    if (call_goes_on(&call)) {
        call.status = entry(command_buffer, command_queue, svm_ptr, pattern, pattern_size, size, num_sync_points_in_wait_list, sync_point_wait_list, sync_point, mutable_handle);
    }
    if (call_succeeded(&call)) {
        recorded = record_into(&command, command_buffer_shadow, sync_point);
    }
    if (call_is_unexplained(&call)) {
        explain_recording(&call, command_buffer_shadow, command_queue_shadow, properties, mutable_handle);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_buffer, (uintptr_t)command_queue, 0, (uintptr_t)svm_ptr, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)size, (uint64_t)num_sync_points_in_wait_list, (uintptr_t)sync_point_wait_list, (uintptr_t)sync_point, (uintptr_t)mutable_handle, 0});
    }
    call_end(&call);
    return call.status;
}

static void * CL_API_CALL wrap_clHostMemAllocINTEL(cl_context context, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clHostMemAllocINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    void *(CL_API_CALL *entry)(cl_context context, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret) = extension_entry(&call);
    void *result = NULL;
    if (!call.skips_steps) {
        check_usm_allocation(&call, context_shadow, NULL, properties, size, alignment);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = entry(context, properties, size, alignment, &call.status);
    }
    if (call_succeeded(&call)) {
        record_usm(&call, context_shadow, result, size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)properties, (uint64_t)size, (uint64_t)alignment, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static void * CL_API_CALL wrap_clDeviceMemAllocINTEL(cl_context context, cl_device_id device, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clDeviceMemAllocINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = lookup(&call, 1, "device", OBJECT_DEVICE, device);
    void *(CL_API_CALL *entry)(cl_context context, cl_device_id device, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret) = extension_entry(&call);
    void *result = NULL;
    if (!call.skips_steps) {
        check_usm_allocation(&call, context_shadow, device_shadow, properties, size, alignment);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = entry(context, device, properties, size, alignment, &call.status);
    }
    if (call_succeeded(&call)) {
        record_usm(&call, context_shadow, result, size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uintptr_t)properties, (uint64_t)size, (uint64_t)alignment, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static void * CL_API_CALL wrap_clSharedMemAllocINTEL(cl_context context, cl_device_id device, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clSharedMemAllocINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    SHADOW struct device *device_shadow = device ? lookup(&call, 1, "device", OBJECT_DEVICE, device) : NULL;
    void *(CL_API_CALL *entry)(cl_context context, cl_device_id device, const cl_properties *properties, size_t size, cl_uint alignment, cl_int *errcode_ret) = extension_entry(&call);
    void *result = NULL;
    if (!call.skips_steps) {
        check_usm_allocation(&call, context_shadow, device_shadow, properties, size, alignment);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = entry(context, device, properties, size, alignment, &call.status);
    }
    if (call_succeeded(&call)) {
        record_usm(&call, context_shadow, result, size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)device, (uintptr_t)properties, (uint64_t)size, (uint64_t)alignment, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_int CL_API_CALL wrap_clMemFreeINTEL(cl_context context, void *ptr)
{
    struct call call;
    CALL_BEGIN(&call, API_clMemFreeINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    struct memory *block = NULL;
    cl_int (CL_API_CALL *entry)(cl_context context, void *ptr) = extension_entry(&call);
    if (!call.skips_steps) {
        block = check_freed_pointer(&call, context_shadow, "ptr", ptr);
        check_not_in_use(&call, block);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            retire_allocation(&call, block);
        }
        call.status = entry(context, ptr);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)ptr, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clMemBlockingFreeINTEL(cl_context context, void *ptr)
{
    struct call call;
    CALL_BEGIN(&call, API_clMemBlockingFreeINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    struct memory *block = NULL;
    cl_int (CL_API_CALL *entry)(cl_context context, void *ptr) = extension_entry(&call);
    if (!call.skips_steps) {
        block = check_freed_pointer(&call, context_shadow, "ptr", ptr);
    }
    if (call_goes_on(&call)) {
        call.status = UNLIKELY(call.skips_steps) ? entry(context, ptr) : free_after_use(&call, entry, context, block, ptr);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)ptr, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clGetMemAllocInfoINTEL(cl_context context, const void *ptr, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetMemAllocInfoINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    size_t needed = 0;
    cl_int (CL_API_CALL *entry)(cl_context context, const void *ptr, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(context, ptr, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(entry(context, ptr, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)ptr, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelArgMemPointerINTEL);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    cl_int (CL_API_CALL *entry)(cl_kernel kernel, cl_uint arg_index, const void *arg_value) = extension_entry(&call);
    if (!call.skips_steps) {
        check_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_goes_on(&call)) {
        call.status = entry(kernel, arg_index, arg_value);
    }
    if (call_succeeded(&call)) {
        record_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_is_unexplained(&call)) {
        explain_usm_argument(&call, arg_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uintptr_t)arg_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMemcpyINTEL(cl_command_queue command_queue, cl_bool blocking, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMemcpyINTEL);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "src_ptr", src_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_bool blocking, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_copy(&command, dst_ptr, src_ptr, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, blocking, dst_ptr, src_ptr, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)blocking, (uintptr_t)dst_ptr, (uintptr_t)src_ptr, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMemFillINTEL(cl_command_queue command_queue, void *dst_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMemFillINTEL);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, void *dst_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_fill(&command, dst_ptr, pattern_size, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, dst_ptr, pattern, pattern_size, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)dst_ptr, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMemsetINTEL(cl_command_queue command_queue, void *dst_ptr, cl_int value, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMemsetINTEL);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, void *dst_ptr, cl_int value, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_fill(&command, dst_ptr, 1, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, dst_ptr, value, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)dst_ptr, (uint64_t)value, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMigrateMemINTEL(cl_command_queue command_queue, const void *ptr, size_t size, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMigrateMemINTEL);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, const void *ptr, size_t size, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_migration_flags(&call, flags);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, ptr, size, flags, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)ptr, (uint64_t)size, (uint64_t)flags, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMemAdviseINTEL(cl_command_queue command_queue, const void *ptr, size_t size, cl_uint advice, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMemAdviseINTEL);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, const void *ptr, size_t size, cl_uint advice, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, ptr, size, advice, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)ptr, (uint64_t)size, (uint64_t)advice, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_mem CL_API_CALL wrap_clCreateBufferWithPropertiesINTEL(cl_context context, const cl_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateBufferWithPropertiesINTEL);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem (CL_API_CALL *entry)(cl_context context, const cl_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret) = extension_entry(&call);
    cl_mem result = NULL;
    if (call_goes_on(&call)) {
        result = entry(context, properties, flags, size, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)properties, (uint64_t)flags, (uint64_t)size, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL wrap_clCreateBufferNV(cl_context context, cl_mem_flags flags, cl_bitfield flags_NV, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateBufferNV);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_mem (CL_API_CALL *entry)(cl_context context, cl_mem_flags flags, cl_bitfield flags_NV, size_t size, void *host_ptr, cl_int *errcode_ret) = extension_entry(&call);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_buffer_creation(&call, context_shadow, NULL, flags, size, host_ptr);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = entry(context, flags, flags_NV, size, host_ptr, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)flags_NV, (uint64_t)size, (uintptr_t)host_ptr, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL wrap_clImportMemoryARM(cl_context context, cl_mem_flags flags, const intptr_t *properties, void *memory, size_t size, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clImportMemoryARM);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    require_pointer(&call, "memory", memory != NULL);
    cl_mem (CL_API_CALL *entry)(cl_context context, cl_mem_flags flags, const intptr_t *properties, void *memory, size_t size, cl_int *errcode_ret) = extension_entry(&call);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_memory_flags(&call, flags);
    }
    if (call_goes_on(&call)) {
        result = entry(context, flags, properties, memory, size, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, context_shadow, result, flags);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uintptr_t)properties, (uintptr_t)memory, (uint64_t)size, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_mem CL_API_CALL wrap_clCreateBufferFromImageQCOM(cl_mem image, cl_mem_flags flags, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateBufferFromImageQCOM);
    SHADOW struct memory *image_shadow = lookup(&call, 0, "image", OBJECT_MEMORY, image);
    require_kind(&call, "image", image_shadow, NOUN_IMAGE);
    cl_mem (CL_API_CALL *entry)(cl_mem image, cl_mem_flags flags, cl_int *errcode_ret) = extension_entry(&call);
    cl_mem result = NULL;
    if (!call.skips_steps) {
        check_memory_flags(&call, flags);
    }
    if (call_goes_on(&call)) {
        result = entry(image, flags, &call.status);
    }
    if (call_succeeded(&call)) {
        record_shared_memory(&call, image_shadow->object.context, result, flags);
        image_shadow->root->is_untracked = true;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)image, (uint64_t)flags, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_int CL_API_CALL wrap_clGetDeviceImageInfoQCOM(cl_device_id device, size_t image_width, size_t image_height, const cl_image_format *image_format, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetDeviceImageInfoQCOM);
    SHADOW struct device *device_shadow = lookup(&call, 0, "device", OBJECT_DEVICE, device);
    size_t needed = 0;
    cl_int (CL_API_CALL *entry)(cl_device_id device, size_t image_width, size_t image_height, const cl_image_format *image_format, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(device, image_width, image_height, image_format, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(entry(device, image_width, image_height, image_format, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)device, (uint64_t)image_width, (uint64_t)image_height, (uintptr_t)image_format, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clSetPerfHintQCOM(cl_context context, cl_uint perf_hint)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetPerfHintQCOM);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_int (CL_API_CALL *entry)(cl_context context, cl_uint perf_hint) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(context, perf_hint);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)perf_hint, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueMigrateMemObjectEXT(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_bitfield flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueMigrateMemObjectEXT);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_mem_objects", num_mem_objects, mem_objects);
    require_pointer(&call, "mem_objects", mem_objects != NULL);
    require_count(&call, "num_mem_objects", num_mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_bitfield flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_mem_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, num_mem_objects, mem_objects, flags, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_mem_objects, (uintptr_t)mem_objects, (uint64_t)flags, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static void * CL_API_CALL wrap_clSVMAllocARM(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    struct call call;
    CALL_BEGIN(&call, API_clSVMAllocARM);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    void *(CL_API_CALL *entry)(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment) = extension_entry(&call);
    void *result = NULL;
    if (!call.skips_steps) {
        check_usm_allocation(&call, context_shadow, NULL, NULL, size, alignment);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            shadows_yield_to(size);
        }
        result = entry(context, flags, size, alignment);
        call.status = result ? CL_SUCCESS : STATUS_RETURNED_NULL;
    }
    if (call_succeeded(&call)) {
        record_svm(&call, context_shadow, result, flags, size);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uint64_t)flags, (uint64_t)size, (uint64_t)alignment, (uintptr_t)result});
    }
    call_end(&call);
    return result;
}

static void CL_API_CALL wrap_clSVMFreeARM(cl_context context, void *svm_pointer)
{
    struct call call;
    CALL_BEGIN(&call, API_clSVMFreeARM);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    struct memory *block = NULL;
    void (CL_API_CALL *entry)(cl_context context, void *svm_pointer) = extension_entry(&call);
    if (!call.skips_steps) {
        block = check_freed_pointer(&call, context_shadow, "svm_pointer", svm_pointer);
        check_not_in_use(&call, block);
    }
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            retire_allocation(&call, block);
        }
        entry(context, svm_pointer);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)svm_pointer, 0});
    }
    call_end(&call);
}

static cl_int CL_API_CALL wrap_clEnqueueSVMFreeARM(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMFreeARM);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_queued_free(&command, num_svm_pointers, svm_pointers, pfn_free_func != NULL);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            prepare_queued_free(&command, num_svm_pointers, svm_pointers, pfn_free_func != NULL);
        }
        call.status = UNLIKELY(call.skips_steps) ? entry(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, command.wait_count, command.wait_list, command.event) : enqueue_svm_free(&command, num_svm_pointers, svm_pointers, pfn_free_func, user_data);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_svm_pointers, (uintptr_t)svm_pointers, (uintptr_t)pfn_free_func, (uintptr_t)user_data, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMemcpyARM(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMemcpyARM);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "dst_ptr", dst_ptr != NULL);
    require_pointer(&call, "src_ptr", src_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_copy, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_copy(&command, dst_ptr, src_ptr, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, blocking_copy, dst_ptr, src_ptr, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)blocking_copy, (uintptr_t)dst_ptr, (uintptr_t)src_ptr, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMemFillARM(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMemFillARM);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    require_pointer(&call, "pattern", pattern != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_svm_fill(&command, svm_ptr, pattern_size, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, svm_ptr, pattern, pattern_size, size, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)svm_ptr, (uintptr_t)pattern, (uint64_t)pattern_size, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMMapARM(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMMapARM);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, blocking_map, num_events_in_wait_list, event_wait_list, event);
    struct memory *block = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        block = check_svm_map(&command, flags, svm_ptr, size);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, blocking_map, flags, svm_ptr, size, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        mapping_open(&command, block, svm_ptr, flags);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)blocking_map, (uint64_t)flags, (uintptr_t)svm_ptr, (uint64_t)size, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueSVMUnmapARM(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSVMUnmapARM);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    require_pointer(&call, "svm_ptr", svm_ptr != NULL);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    struct memory *block = NULL;
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        block = check_svm_range(&command, "svm_ptr", svm_ptr, 0);
        mapping_check_unmap(&command, block, svm_ptr);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, svm_ptr, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        mapping_close(block, svm_ptr);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uintptr_t)svm_ptr, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelArgSVMPointerARM);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    cl_int (CL_API_CALL *entry)(cl_kernel kernel, cl_uint arg_index, const void *arg_value) = extension_entry(&call);
    if (!call.skips_steps) {
        check_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_goes_on(&call)) {
        call.status = entry(kernel, arg_index, arg_value);
    }
    if (call_succeeded(&call)) {
        record_pointer_argument(&call, kernel_shadow, arg_index, arg_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uintptr_t)arg_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clSetKernelExecInfoARM(cl_kernel kernel, cl_uint param_name, size_t param_value_size, const void *param_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelExecInfoARM);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    cl_int (CL_API_CALL *entry)(cl_kernel kernel, cl_uint param_name, size_t param_value_size, const void *param_value) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(kernel, param_name, param_value_size, param_value);
    }
    if (call_succeeded(&call)) {
        record_exec_info(&call, kernel_shadow, param_name, param_value_size, param_value);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint arg_index, cl_ulong arg_value)
{
    struct call call;
    CALL_BEGIN(&call, API_clSetKernelArgDevicePointerEXT);
    SHADOW struct kernel *kernel_shadow = lookup(&call, 0, "kernel", OBJECT_KERNEL, kernel);
    cl_int (CL_API_CALL *entry)(cl_kernel kernel, cl_uint arg_index, cl_ulong arg_value) = extension_entry(&call);
    if (!call.skips_steps) {
        check_pointer_argument(&call, kernel_shadow, arg_index, NULL);
    }
    if (call_goes_on(&call)) {
        call.status = entry(kernel, arg_index, arg_value);
    }
    if (call_succeeded(&call)) {
        record_device_address(kernel_shadow, arg_index);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)kernel, (uint64_t)arg_index, (uint64_t)arg_value, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueAcquireExternalMemObjectsKHR(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueAcquireExternalMemObjectsKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_mem_objects", num_mem_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_mem_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, num_mem_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_mem_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueReleaseExternalMemObjectsKHR(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueReleaseExternalMemObjectsKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct memory *mem_objects_shadow = lookup_list(&call, 1, "mem_objects", OBJECT_MEMORY, "num_mem_objects", num_mem_objects, mem_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_memory_list(&command, "mem_objects", num_mem_objects, mem_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, num_mem_objects, mem_objects, command.wait_count, command.wait_list, command.event);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_mem_objects, (uintptr_t)mem_objects, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_semaphore CL_API_CALL wrap_clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_properties *sema_props, cl_int *errcode_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clCreateSemaphoreWithPropertiesKHR);
    SHADOW struct context *context_shadow = lookup(&call, 0, "context", OBJECT_CONTEXT, context);
    cl_semaphore (CL_API_CALL *entry)(cl_context context, const cl_properties *sema_props, cl_int *errcode_ret) = extension_entry(&call);
    cl_semaphore result = NULL;
    if (call_goes_on(&call)) {
        result = entry(context, sema_props, &call.status);
    }
    if (call_succeeded(&call)) {
        record_semaphore(&call, context_shadow, result, sema_props);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)context, (uintptr_t)sema_props, (uintptr_t)result});
    }
    call_end(&call);
    if (errcode_ret) {
        *errcode_ret = call.status;
    }
    return result;
}

static cl_int CL_API_CALL wrap_clEnqueueWaitSemaphoresKHR(cl_command_queue command_queue, cl_uint num_sema_objects, const cl_semaphore *sema_objects, const cl_ulong *sema_payload_list, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueWaitSemaphoresKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct semaphore *sema_objects_shadow = lookup_list(&call, 1, "sema_objects", OBJECT_SEMAPHORE, "num_sema_objects", num_sema_objects, sema_objects);
    require_pointer(&call, "sema_objects", sema_objects != NULL);
    require_count(&call, "num_sema_objects", num_sema_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_sema_objects, const cl_semaphore *sema_objects, const cl_ulong *sema_payload_list, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_semaphore_contexts(&command, num_sema_objects, sema_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, num_sema_objects, sema_objects, sema_payload_list, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        record_waits(&command, num_sema_objects, sema_objects);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_sema_objects, (uintptr_t)sema_objects, (uintptr_t)sema_payload_list, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clEnqueueSignalSemaphoresKHR(cl_command_queue command_queue, cl_uint num_sema_objects, const cl_semaphore *sema_objects, const cl_ulong *sema_payload_list, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    struct call call;
    CALL_BEGIN(&call, API_clEnqueueSignalSemaphoresKHR);
    SHADOW struct queue *command_queue_shadow = lookup(&call, 0, "command_queue", OBJECT_QUEUE, command_queue);
    SHADOW struct semaphore *sema_objects_shadow = lookup_list(&call, 1, "sema_objects", OBJECT_SEMAPHORE, "num_sema_objects", num_sema_objects, sema_objects);
    require_pointer(&call, "sema_objects", sema_objects != NULL);
    require_count(&call, "num_sema_objects", num_sema_objects);
    struct command command;
    command_begin(&command, &call, command_queue_shadow, false, num_events_in_wait_list, event_wait_list, event);
    cl_int (CL_API_CALL *entry)(cl_command_queue command_queue, cl_uint num_sema_objects, const cl_semaphore *sema_objects, const cl_ulong *sema_payload_list, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event) = extension_entry(&call);
    if (!call.skips_steps) {
        check_semaphore_contexts(&command, num_sema_objects, sema_objects);
    }
    command_prepare(&command);
    if (call_goes_on(&call)) {
        call.status = entry(command_queue, num_sema_objects, sema_objects, sema_payload_list, command.wait_count, command.wait_list, command.event);
    }
    if (call_succeeded(&call)) {
        record_signals(&command, num_sema_objects, sema_objects);
    }
    command_finish(&command);
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)command_queue, (uint64_t)num_sema_objects, (uintptr_t)sema_objects, (uintptr_t)sema_payload_list, (uint64_t)num_events_in_wait_list, (uintptr_t)event_wait_list, (uintptr_t)event, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clGetSemaphoreInfoKHR(cl_semaphore sema_object, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetSemaphoreInfoKHR);
    SHADOW struct semaphore *sema_object_shadow = lookup(&call, 0, "sema_object", OBJECT_SEMAPHORE, sema_object);
    size_t needed = 0;
    cl_int (CL_API_CALL *entry)(cl_semaphore sema_object, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(sema_object, param_name, param_value_size, param_value, param_value_size_ret);
    }
    if (call_succeeded(&call)) {
        record_query(&call, param_name);
    }
    if (call_is_unexplained(&call)) {
        cl_int sized = MUTED(entry(sema_object, param_name, 0, NULL, &needed));
        explain_query(&call, param_name, param_value_size, param_value, sized, needed);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sema_object, (uint64_t)param_name, (uint64_t)param_value_size, (uintptr_t)param_value, (uintptr_t)param_value_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clRetainSemaphoreKHR(cl_semaphore sema_object)
{
    struct call call;
    CALL_BEGIN(&call, API_clRetainSemaphoreKHR);
    SHADOW struct semaphore *sema_object_shadow = lookup(&call, 0, "sema_object", OBJECT_SEMAPHORE, sema_object);
    cl_int (CL_API_CALL *entry)(cl_semaphore sema_object) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(sema_object);
    }
    if (call_succeeded(&call)) {
        record_retain(&call, &sema_object_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sema_object, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clReleaseSemaphoreKHR(cl_semaphore sema_object)
{
    struct call call;
    CALL_BEGIN(&call, API_clReleaseSemaphoreKHR);
    SHADOW struct semaphore *sema_object_shadow = lookup(&call, 0, "sema_object", OBJECT_SEMAPHORE, sema_object);
    bool is_last = false;
    cl_int (CL_API_CALL *entry)(cl_semaphore sema_object) = extension_entry(&call);
    if (call_goes_on(&call)) {
        if (!call.skips_steps) {
            is_last = release_begin(&call, &sema_object_shadow->object);
        }
        call.status = entry(sema_object);
        if (!call.skips_steps) {
            release_end(&call, &sema_object_shadow->object, is_last);
        }
    }
    if (UNLIKELY(call.injected) && !call.skips_steps) {
        object_excuse(&sema_object_shadow->object);
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sema_object, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clGetSemaphoreHandleForTypeKHR(cl_semaphore sema_object, cl_device_id device, cl_uint handle_type, size_t handle_size, void *handle_ptr, size_t *handle_size_ret)
{
    struct call call;
    CALL_BEGIN(&call, API_clGetSemaphoreHandleForTypeKHR);
    SHADOW struct semaphore *sema_object_shadow = lookup(&call, 0, "sema_object", OBJECT_SEMAPHORE, sema_object);
    SHADOW struct device *device_shadow = device ? lookup(&call, 1, "device", OBJECT_DEVICE, device) : NULL;
    cl_int (CL_API_CALL *entry)(cl_semaphore sema_object, cl_device_id device, cl_uint handle_type, size_t handle_size, void *handle_ptr, size_t *handle_size_ret) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(sema_object, device, handle_type, handle_size, handle_ptr, handle_size_ret);
    }
    if (call_succeeded(&call)) {
        sema_object_shadow->is_shared = true;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sema_object, (uintptr_t)device, (uint64_t)handle_type, (uint64_t)handle_size, (uintptr_t)handle_ptr, (uintptr_t)handle_size_ret, 0});
    }
    call_end(&call);
    return call.status;
}

static cl_int CL_API_CALL wrap_clReImportSemaphoreSyncFdKHR(cl_semaphore sema_object, cl_properties *reimport_props, cl_int fd)
{
    struct call call;
    CALL_BEGIN(&call, API_clReImportSemaphoreSyncFdKHR);
    SHADOW struct semaphore *sema_object_shadow = lookup(&call, 0, "sema_object", OBJECT_SEMAPHORE, sema_object);
    cl_int (CL_API_CALL *entry)(cl_semaphore sema_object, cl_properties *reimport_props, cl_int fd) = extension_entry(&call);
    if (call_goes_on(&call)) {
        call.status = entry(sema_object, reimport_props, fd);
    }
    if (call_succeeded(&call)) {
        sema_object_shadow->is_shared = true;
    }
    if (call_needs_conclusion(&call)) {
        call_conclude(&call, (const uint64_t[]){(uintptr_t)sema_object, (uintptr_t)reimport_props, (uint64_t)fd, 0});
    }
    call_end(&call);
    return call.status;
}

const struct dispatch wrapper_dispatch = {
    .clGetPlatformIDs = wrap_clGetPlatformIDs,
    .clGetPlatformInfo = wrap_clGetPlatformInfo,
    .clGetDeviceIDs = wrap_clGetDeviceIDs,
    .clGetDeviceInfo = wrap_clGetDeviceInfo,
    .clCreateContext = wrap_clCreateContext,
    .clCreateContextFromType = wrap_clCreateContextFromType,
    .clRetainContext = wrap_clRetainContext,
    .clReleaseContext = wrap_clReleaseContext,
    .clGetContextInfo = wrap_clGetContextInfo,
    .clCreateCommandQueue = wrap_clCreateCommandQueue,
    .clRetainCommandQueue = wrap_clRetainCommandQueue,
    .clReleaseCommandQueue = wrap_clReleaseCommandQueue,
    .clGetCommandQueueInfo = wrap_clGetCommandQueueInfo,
    .clSetCommandQueueProperty = wrap_clSetCommandQueueProperty,
    .clCreateBuffer = wrap_clCreateBuffer,
    .clCreateImage2D = wrap_clCreateImage2D,
    .clCreateImage3D = wrap_clCreateImage3D,
    .clRetainMemObject = wrap_clRetainMemObject,
    .clReleaseMemObject = wrap_clReleaseMemObject,
    .clGetSupportedImageFormats = wrap_clGetSupportedImageFormats,
    .clGetMemObjectInfo = wrap_clGetMemObjectInfo,
    .clGetImageInfo = wrap_clGetImageInfo,
    .clCreateSampler = wrap_clCreateSampler,
    .clRetainSampler = wrap_clRetainSampler,
    .clReleaseSampler = wrap_clReleaseSampler,
    .clGetSamplerInfo = wrap_clGetSamplerInfo,
    .clCreateProgramWithSource = wrap_clCreateProgramWithSource,
    .clCreateProgramWithBinary = wrap_clCreateProgramWithBinary,
    .clRetainProgram = wrap_clRetainProgram,
    .clReleaseProgram = wrap_clReleaseProgram,
    .clBuildProgram = wrap_clBuildProgram,
    .clUnloadCompiler = wrap_clUnloadCompiler,
    .clGetProgramInfo = wrap_clGetProgramInfo,
    .clGetProgramBuildInfo = wrap_clGetProgramBuildInfo,
    .clCreateKernel = wrap_clCreateKernel,
    .clCreateKernelsInProgram = wrap_clCreateKernelsInProgram,
    .clRetainKernel = wrap_clRetainKernel,
    .clReleaseKernel = wrap_clReleaseKernel,
    .clSetKernelArg = wrap_clSetKernelArg,
    .clGetKernelInfo = wrap_clGetKernelInfo,
    .clGetKernelWorkGroupInfo = wrap_clGetKernelWorkGroupInfo,
    .clWaitForEvents = wrap_clWaitForEvents,
    .clGetEventInfo = wrap_clGetEventInfo,
    .clRetainEvent = wrap_clRetainEvent,
    .clReleaseEvent = wrap_clReleaseEvent,
    .clGetEventProfilingInfo = wrap_clGetEventProfilingInfo,
    .clFlush = wrap_clFlush,
    .clFinish = wrap_clFinish,
    .clEnqueueReadBuffer = wrap_clEnqueueReadBuffer,
    .clEnqueueWriteBuffer = wrap_clEnqueueWriteBuffer,
    .clEnqueueCopyBuffer = wrap_clEnqueueCopyBuffer,
    .clEnqueueReadImage = wrap_clEnqueueReadImage,
    .clEnqueueWriteImage = wrap_clEnqueueWriteImage,
    .clEnqueueCopyImage = wrap_clEnqueueCopyImage,
    .clEnqueueCopyImageToBuffer = wrap_clEnqueueCopyImageToBuffer,
    .clEnqueueCopyBufferToImage = wrap_clEnqueueCopyBufferToImage,
    .clEnqueueMapBuffer = wrap_clEnqueueMapBuffer,
    .clEnqueueMapImage = wrap_clEnqueueMapImage,
    .clEnqueueUnmapMemObject = wrap_clEnqueueUnmapMemObject,
    .clEnqueueNDRangeKernel = wrap_clEnqueueNDRangeKernel,
    .clEnqueueTask = wrap_clEnqueueTask,
    .clEnqueueNativeKernel = wrap_clEnqueueNativeKernel,
    .clEnqueueMarker = wrap_clEnqueueMarker,
    .clEnqueueWaitForEvents = wrap_clEnqueueWaitForEvents,
    .clEnqueueBarrier = wrap_clEnqueueBarrier,
    .clGetExtensionFunctionAddress = wrap_clGetExtensionFunctionAddress,
    .clCreateFromGLBuffer = wrap_clCreateFromGLBuffer,
    .clCreateFromGLTexture2D = wrap_clCreateFromGLTexture2D,
    .clCreateFromGLTexture3D = wrap_clCreateFromGLTexture3D,
    .clCreateFromGLRenderbuffer = wrap_clCreateFromGLRenderbuffer,
    .clGetGLObjectInfo = wrap_clGetGLObjectInfo,
    .clGetGLTextureInfo = wrap_clGetGLTextureInfo,
    .clEnqueueAcquireGLObjects = wrap_clEnqueueAcquireGLObjects,
    .clEnqueueReleaseGLObjects = wrap_clEnqueueReleaseGLObjects,
    .clGetGLContextInfoKHR = wrap_clGetGLContextInfoKHR,
    .clSetEventCallback = wrap_clSetEventCallback,
    .clCreateSubBuffer = wrap_clCreateSubBuffer,
    .clSetMemObjectDestructorCallback = wrap_clSetMemObjectDestructorCallback,
    .clCreateUserEvent = wrap_clCreateUserEvent,
    .clSetUserEventStatus = wrap_clSetUserEventStatus,
    .clEnqueueReadBufferRect = wrap_clEnqueueReadBufferRect,
    .clEnqueueWriteBufferRect = wrap_clEnqueueWriteBufferRect,
    .clEnqueueCopyBufferRect = wrap_clEnqueueCopyBufferRect,
    .clCreateSubDevicesEXT = wrap_clCreateSubDevicesEXT,
    .clRetainDeviceEXT = wrap_clRetainDeviceEXT,
    .clReleaseDeviceEXT = wrap_clReleaseDeviceEXT,
    .clCreateEventFromGLsyncKHR = wrap_clCreateEventFromGLsyncKHR,
    .clCreateSubDevices = wrap_clCreateSubDevices,
    .clRetainDevice = wrap_clRetainDevice,
    .clReleaseDevice = wrap_clReleaseDevice,
    .clCreateImage = wrap_clCreateImage,
    .clCreateProgramWithBuiltInKernels = wrap_clCreateProgramWithBuiltInKernels,
    .clCompileProgram = wrap_clCompileProgram,
    .clLinkProgram = wrap_clLinkProgram,
    .clUnloadPlatformCompiler = wrap_clUnloadPlatformCompiler,
    .clGetKernelArgInfo = wrap_clGetKernelArgInfo,
    .clEnqueueFillBuffer = wrap_clEnqueueFillBuffer,
    .clEnqueueFillImage = wrap_clEnqueueFillImage,
    .clEnqueueMigrateMemObjects = wrap_clEnqueueMigrateMemObjects,
    .clEnqueueMarkerWithWaitList = wrap_clEnqueueMarkerWithWaitList,
    .clEnqueueBarrierWithWaitList = wrap_clEnqueueBarrierWithWaitList,
    .clGetExtensionFunctionAddressForPlatform = wrap_clGetExtensionFunctionAddressForPlatform,
    .clCreateFromGLTexture = wrap_clCreateFromGLTexture,
    .clCreateFromEGLImageKHR = wrap_clCreateFromEGLImageKHR,
    .clEnqueueAcquireEGLObjectsKHR = wrap_clEnqueueAcquireEGLObjectsKHR,
    .clEnqueueReleaseEGLObjectsKHR = wrap_clEnqueueReleaseEGLObjectsKHR,
    .clCreateEventFromEGLSyncKHR = wrap_clCreateEventFromEGLSyncKHR,
    .clCreateCommandQueueWithProperties = wrap_clCreateCommandQueueWithProperties,
    .clCreatePipe = wrap_clCreatePipe,
    .clGetPipeInfo = wrap_clGetPipeInfo,
    .clSVMAlloc = wrap_clSVMAlloc,
    .clSVMFree = wrap_clSVMFree,
    .clEnqueueSVMFree = wrap_clEnqueueSVMFree,
    .clEnqueueSVMMemcpy = wrap_clEnqueueSVMMemcpy,
    .clEnqueueSVMMemFill = wrap_clEnqueueSVMMemFill,
    .clEnqueueSVMMap = wrap_clEnqueueSVMMap,
    .clEnqueueSVMUnmap = wrap_clEnqueueSVMUnmap,
    .clCreateSamplerWithProperties = wrap_clCreateSamplerWithProperties,
    .clSetKernelArgSVMPointer = wrap_clSetKernelArgSVMPointer,
    .clSetKernelExecInfo = wrap_clSetKernelExecInfo,
    .clGetKernelSubGroupInfoKHR = wrap_clGetKernelSubGroupInfoKHR,
    .clCloneKernel = wrap_clCloneKernel,
    .clCreateProgramWithIL = wrap_clCreateProgramWithIL,
    .clEnqueueSVMMigrateMem = wrap_clEnqueueSVMMigrateMem,
    .clGetDeviceAndHostTimer = wrap_clGetDeviceAndHostTimer,
    .clGetHostTimer = wrap_clGetHostTimer,
    .clGetKernelSubGroupInfo = wrap_clGetKernelSubGroupInfo,
    .clSetDefaultDeviceCommandQueue = wrap_clSetDefaultDeviceCommandQueue,
    .clSetProgramReleaseCallback = wrap_clSetProgramReleaseCallback,
    .clSetProgramSpecializationConstant = wrap_clSetProgramSpecializationConstant,
    .clCreateBufferWithProperties = wrap_clCreateBufferWithProperties,
    .clCreateImageWithProperties = wrap_clCreateImageWithProperties,
    .clSetContextDestructorCallback = wrap_clSetContextDestructorCallback,
    .clGetKernelSuggestedLocalWorkSize = wrap_clGetKernelSuggestedLocalWorkSize,
};

const struct dispatch absent_dispatch = {
    .clGetPlatformIDs = absent_clGetPlatformIDs,
    .clGetPlatformInfo = absent_clGetPlatformInfo,
    .clGetDeviceIDs = absent_clGetDeviceIDs,
    .clGetDeviceInfo = absent_clGetDeviceInfo,
    .clCreateContext = absent_clCreateContext,
    .clCreateContextFromType = absent_clCreateContextFromType,
    .clRetainContext = absent_clRetainContext,
    .clReleaseContext = absent_clReleaseContext,
    .clGetContextInfo = absent_clGetContextInfo,
    .clCreateCommandQueue = absent_clCreateCommandQueue,
    .clRetainCommandQueue = absent_clRetainCommandQueue,
    .clReleaseCommandQueue = absent_clReleaseCommandQueue,
    .clGetCommandQueueInfo = absent_clGetCommandQueueInfo,
    .clSetCommandQueueProperty = absent_clSetCommandQueueProperty,
    .clCreateBuffer = absent_clCreateBuffer,
    .clCreateImage2D = absent_clCreateImage2D,
    .clCreateImage3D = absent_clCreateImage3D,
    .clRetainMemObject = absent_clRetainMemObject,
    .clReleaseMemObject = absent_clReleaseMemObject,
    .clGetSupportedImageFormats = absent_clGetSupportedImageFormats,
    .clGetMemObjectInfo = absent_clGetMemObjectInfo,
    .clGetImageInfo = absent_clGetImageInfo,
    .clCreateSampler = absent_clCreateSampler,
    .clRetainSampler = absent_clRetainSampler,
    .clReleaseSampler = absent_clReleaseSampler,
    .clGetSamplerInfo = absent_clGetSamplerInfo,
    .clCreateProgramWithSource = absent_clCreateProgramWithSource,
    .clCreateProgramWithBinary = absent_clCreateProgramWithBinary,
    .clRetainProgram = absent_clRetainProgram,
    .clReleaseProgram = absent_clReleaseProgram,
    .clBuildProgram = absent_clBuildProgram,
    .clUnloadCompiler = absent_clUnloadCompiler,
    .clGetProgramInfo = absent_clGetProgramInfo,
    .clGetProgramBuildInfo = absent_clGetProgramBuildInfo,
    .clCreateKernel = absent_clCreateKernel,
    .clCreateKernelsInProgram = absent_clCreateKernelsInProgram,
    .clRetainKernel = absent_clRetainKernel,
    .clReleaseKernel = absent_clReleaseKernel,
    .clSetKernelArg = absent_clSetKernelArg,
    .clGetKernelInfo = absent_clGetKernelInfo,
    .clGetKernelWorkGroupInfo = absent_clGetKernelWorkGroupInfo,
    .clWaitForEvents = absent_clWaitForEvents,
    .clGetEventInfo = absent_clGetEventInfo,
    .clRetainEvent = absent_clRetainEvent,
    .clReleaseEvent = absent_clReleaseEvent,
    .clGetEventProfilingInfo = absent_clGetEventProfilingInfo,
    .clFlush = absent_clFlush,
    .clFinish = absent_clFinish,
    .clEnqueueReadBuffer = absent_clEnqueueReadBuffer,
    .clEnqueueWriteBuffer = absent_clEnqueueWriteBuffer,
    .clEnqueueCopyBuffer = absent_clEnqueueCopyBuffer,
    .clEnqueueReadImage = absent_clEnqueueReadImage,
    .clEnqueueWriteImage = absent_clEnqueueWriteImage,
    .clEnqueueCopyImage = absent_clEnqueueCopyImage,
    .clEnqueueCopyImageToBuffer = absent_clEnqueueCopyImageToBuffer,
    .clEnqueueCopyBufferToImage = absent_clEnqueueCopyBufferToImage,
    .clEnqueueMapBuffer = absent_clEnqueueMapBuffer,
    .clEnqueueMapImage = absent_clEnqueueMapImage,
    .clEnqueueUnmapMemObject = absent_clEnqueueUnmapMemObject,
    .clEnqueueNDRangeKernel = absent_clEnqueueNDRangeKernel,
    .clEnqueueTask = absent_clEnqueueTask,
    .clEnqueueNativeKernel = absent_clEnqueueNativeKernel,
    .clEnqueueMarker = absent_clEnqueueMarker,
    .clEnqueueWaitForEvents = absent_clEnqueueWaitForEvents,
    .clEnqueueBarrier = absent_clEnqueueBarrier,
    .clGetExtensionFunctionAddress = absent_clGetExtensionFunctionAddress,
    .clCreateFromGLBuffer = absent_clCreateFromGLBuffer,
    .clCreateFromGLTexture2D = absent_clCreateFromGLTexture2D,
    .clCreateFromGLTexture3D = absent_clCreateFromGLTexture3D,
    .clCreateFromGLRenderbuffer = absent_clCreateFromGLRenderbuffer,
    .clGetGLObjectInfo = absent_clGetGLObjectInfo,
    .clGetGLTextureInfo = absent_clGetGLTextureInfo,
    .clEnqueueAcquireGLObjects = absent_clEnqueueAcquireGLObjects,
    .clEnqueueReleaseGLObjects = absent_clEnqueueReleaseGLObjects,
    .clGetGLContextInfoKHR = absent_clGetGLContextInfoKHR,
    .clSetEventCallback = absent_clSetEventCallback,
    .clCreateSubBuffer = absent_clCreateSubBuffer,
    .clSetMemObjectDestructorCallback = absent_clSetMemObjectDestructorCallback,
    .clCreateUserEvent = absent_clCreateUserEvent,
    .clSetUserEventStatus = absent_clSetUserEventStatus,
    .clEnqueueReadBufferRect = absent_clEnqueueReadBufferRect,
    .clEnqueueWriteBufferRect = absent_clEnqueueWriteBufferRect,
    .clEnqueueCopyBufferRect = absent_clEnqueueCopyBufferRect,
    .clCreateSubDevicesEXT = absent_clCreateSubDevicesEXT,
    .clRetainDeviceEXT = absent_clRetainDeviceEXT,
    .clReleaseDeviceEXT = absent_clReleaseDeviceEXT,
    .clCreateEventFromGLsyncKHR = absent_clCreateEventFromGLsyncKHR,
    .clCreateSubDevices = absent_clCreateSubDevices,
    .clRetainDevice = absent_clRetainDevice,
    .clReleaseDevice = absent_clReleaseDevice,
    .clCreateImage = absent_clCreateImage,
    .clCreateProgramWithBuiltInKernels = absent_clCreateProgramWithBuiltInKernels,
    .clCompileProgram = absent_clCompileProgram,
    .clLinkProgram = absent_clLinkProgram,
    .clUnloadPlatformCompiler = absent_clUnloadPlatformCompiler,
    .clGetKernelArgInfo = absent_clGetKernelArgInfo,
    .clEnqueueFillBuffer = absent_clEnqueueFillBuffer,
    .clEnqueueFillImage = absent_clEnqueueFillImage,
    .clEnqueueMigrateMemObjects = absent_clEnqueueMigrateMemObjects,
    .clEnqueueMarkerWithWaitList = absent_clEnqueueMarkerWithWaitList,
    .clEnqueueBarrierWithWaitList = absent_clEnqueueBarrierWithWaitList,
    .clGetExtensionFunctionAddressForPlatform = absent_clGetExtensionFunctionAddressForPlatform,
    .clCreateFromGLTexture = absent_clCreateFromGLTexture,
    .clCreateFromEGLImageKHR = absent_clCreateFromEGLImageKHR,
    .clEnqueueAcquireEGLObjectsKHR = absent_clEnqueueAcquireEGLObjectsKHR,
    .clEnqueueReleaseEGLObjectsKHR = absent_clEnqueueReleaseEGLObjectsKHR,
    .clCreateEventFromEGLSyncKHR = absent_clCreateEventFromEGLSyncKHR,
    .clCreateCommandQueueWithProperties = absent_clCreateCommandQueueWithProperties,
    .clCreatePipe = absent_clCreatePipe,
    .clGetPipeInfo = absent_clGetPipeInfo,
    .clSVMAlloc = absent_clSVMAlloc,
    .clSVMFree = absent_clSVMFree,
    .clEnqueueSVMFree = absent_clEnqueueSVMFree,
    .clEnqueueSVMMemcpy = absent_clEnqueueSVMMemcpy,
    .clEnqueueSVMMemFill = absent_clEnqueueSVMMemFill,
    .clEnqueueSVMMap = absent_clEnqueueSVMMap,
    .clEnqueueSVMUnmap = absent_clEnqueueSVMUnmap,
    .clCreateSamplerWithProperties = absent_clCreateSamplerWithProperties,
    .clSetKernelArgSVMPointer = absent_clSetKernelArgSVMPointer,
    .clSetKernelExecInfo = absent_clSetKernelExecInfo,
    .clGetKernelSubGroupInfoKHR = absent_clGetKernelSubGroupInfoKHR,
    .clCloneKernel = absent_clCloneKernel,
    .clCreateProgramWithIL = absent_clCreateProgramWithIL,
    .clEnqueueSVMMigrateMem = absent_clEnqueueSVMMigrateMem,
    .clGetDeviceAndHostTimer = absent_clGetDeviceAndHostTimer,
    .clGetHostTimer = absent_clGetHostTimer,
    .clGetKernelSubGroupInfo = absent_clGetKernelSubGroupInfo,
    .clSetDefaultDeviceCommandQueue = absent_clSetDefaultDeviceCommandQueue,
    .clSetProgramReleaseCallback = absent_clSetProgramReleaseCallback,
    .clSetProgramSpecializationConstant = absent_clSetProgramSpecializationConstant,
    .clCreateBufferWithProperties = absent_clCreateBufferWithProperties,
    .clCreateImageWithProperties = absent_clCreateImageWithProperties,
    .clSetContextDestructorCallback = absent_clSetContextDestructorCallback,
    .clGetKernelSuggestedLocalWorkSize = absent_clGetKernelSuggestedLocalWorkSize,
};

const struct wrapper wrappers[API_COUNT] = {
    [API_clGetPlatformIDs] = {(void *)wrap_clGetPlatformIDs, NULL, true},
    [API_clGetPlatformInfo] = {(void *)wrap_clGetPlatformInfo, NULL, true},
    [API_clGetDeviceIDs] = {(void *)wrap_clGetDeviceIDs, NULL, true},
    [API_clGetDeviceInfo] = {(void *)wrap_clGetDeviceInfo, NULL, true},
    [API_clGetDeviceAndHostTimer] = {(void *)wrap_clGetDeviceAndHostTimer, NULL, true},
    [API_clGetHostTimer] = {(void *)wrap_clGetHostTimer, NULL, true},
    [API_clCreateSubDevices] = {(void *)wrap_clCreateSubDevices, NULL, true},
    [API_clRetainDevice] = {(void *)wrap_clRetainDevice, NULL, true},
    [API_clReleaseDevice] = {(void *)wrap_clReleaseDevice, NULL, true},
    [API_clCreateSubDevicesEXT] = {(void *)wrap_clCreateSubDevicesEXT, NULL, true},
    [API_clRetainDeviceEXT] = {(void *)wrap_clRetainDeviceEXT, NULL, true},
    [API_clReleaseDeviceEXT] = {(void *)wrap_clReleaseDeviceEXT, NULL, true},
    [API_clCreateContext] = {(void *)wrap_clCreateContext, NULL, true},
    [API_clCreateContextFromType] = {(void *)wrap_clCreateContextFromType, NULL, true},
    [API_clRetainContext] = {(void *)wrap_clRetainContext, NULL, true},
    [API_clReleaseContext] = {(void *)wrap_clReleaseContext, NULL, true},
    [API_clGetContextInfo] = {(void *)wrap_clGetContextInfo, NULL, true},
    [API_clSetContextDestructorCallback] = {(void *)wrap_clSetContextDestructorCallback, NULL, true},
    [API_clCreateCommandQueue] = {(void *)wrap_clCreateCommandQueue, NULL, true},
    [API_clCreateCommandQueueWithProperties] = {(void *)wrap_clCreateCommandQueueWithProperties, NULL, true},
    [API_clSetDefaultDeviceCommandQueue] = {(void *)wrap_clSetDefaultDeviceCommandQueue, NULL, true},
    [API_clRetainCommandQueue] = {(void *)wrap_clRetainCommandQueue, NULL, true},
    [API_clReleaseCommandQueue] = {(void *)wrap_clReleaseCommandQueue, NULL, true},
    [API_clGetCommandQueueInfo] = {(void *)wrap_clGetCommandQueueInfo, NULL, true},
    [API_clSetCommandQueueProperty] = {(void *)wrap_clSetCommandQueueProperty, NULL, true},
    [API_clFlush] = {(void *)wrap_clFlush, NULL, true},
    [API_clFinish] = {(void *)wrap_clFinish, NULL, true},
    [API_clGetExtensionFunctionAddress] = {(void *)wrap_clGetExtensionFunctionAddress, NULL, true},
    [API_clGetExtensionFunctionAddressForPlatform] = {(void *)wrap_clGetExtensionFunctionAddressForPlatform, NULL, true},
    [API_clCreateBuffer] = {(void *)wrap_clCreateBuffer, NULL, true},
    [API_clCreateBufferWithProperties] = {(void *)wrap_clCreateBufferWithProperties, NULL, true},
    [API_clCreateSubBuffer] = {(void *)wrap_clCreateSubBuffer, NULL, true},
    [API_clEnqueueReadBuffer] = {(void *)wrap_clEnqueueReadBuffer, NULL, true},
    [API_clEnqueueWriteBuffer] = {(void *)wrap_clEnqueueWriteBuffer, NULL, true},
    [API_clEnqueueReadBufferRect] = {(void *)wrap_clEnqueueReadBufferRect, NULL, true},
    [API_clEnqueueWriteBufferRect] = {(void *)wrap_clEnqueueWriteBufferRect, NULL, true},
    [API_clEnqueueCopyBuffer] = {(void *)wrap_clEnqueueCopyBuffer, NULL, true},
    [API_clEnqueueCopyBufferRect] = {(void *)wrap_clEnqueueCopyBufferRect, NULL, true},
    [API_clEnqueueFillBuffer] = {(void *)wrap_clEnqueueFillBuffer, NULL, true},
    [API_clEnqueueMapBuffer] = {(void *)wrap_clEnqueueMapBuffer, NULL, true},
    [API_clEnqueueUnmapMemObject] = {(void *)wrap_clEnqueueUnmapMemObject, NULL, true},
    [API_clEnqueueMigrateMemObjects] = {(void *)wrap_clEnqueueMigrateMemObjects, NULL, true},
    [API_clCreateImage] = {(void *)wrap_clCreateImage, NULL, true},
    [API_clCreateImageWithProperties] = {(void *)wrap_clCreateImageWithProperties, NULL, true},
    [API_clCreateImage2D] = {(void *)wrap_clCreateImage2D, NULL, true},
    [API_clCreateImage3D] = {(void *)wrap_clCreateImage3D, NULL, true},
    [API_clGetSupportedImageFormats] = {(void *)wrap_clGetSupportedImageFormats, NULL, true},
    [API_clEnqueueReadImage] = {(void *)wrap_clEnqueueReadImage, NULL, true},
    [API_clEnqueueWriteImage] = {(void *)wrap_clEnqueueWriteImage, NULL, true},
    [API_clEnqueueCopyImage] = {(void *)wrap_clEnqueueCopyImage, NULL, true},
    [API_clEnqueueFillImage] = {(void *)wrap_clEnqueueFillImage, NULL, true},
    [API_clEnqueueCopyImageToBuffer] = {(void *)wrap_clEnqueueCopyImageToBuffer, NULL, true},
    [API_clEnqueueCopyBufferToImage] = {(void *)wrap_clEnqueueCopyBufferToImage, NULL, true},
    [API_clEnqueueMapImage] = {(void *)wrap_clEnqueueMapImage, NULL, true},
    [API_clGetImageInfo] = {(void *)wrap_clGetImageInfo, NULL, true},
    [API_clCreatePipe] = {(void *)wrap_clCreatePipe, NULL, true},
    [API_clGetPipeInfo] = {(void *)wrap_clGetPipeInfo, NULL, true},
    [API_clRetainMemObject] = {(void *)wrap_clRetainMemObject, NULL, true},
    [API_clReleaseMemObject] = {(void *)wrap_clReleaseMemObject, NULL, true},
    [API_clSetMemObjectDestructorCallback] = {(void *)wrap_clSetMemObjectDestructorCallback, NULL, true},
    [API_clGetMemObjectInfo] = {(void *)wrap_clGetMemObjectInfo, NULL, true},
    [API_clCreateSampler] = {(void *)wrap_clCreateSampler, NULL, true},
    [API_clCreateSamplerWithProperties] = {(void *)wrap_clCreateSamplerWithProperties, NULL, true},
    [API_clRetainSampler] = {(void *)wrap_clRetainSampler, NULL, true},
    [API_clReleaseSampler] = {(void *)wrap_clReleaseSampler, NULL, true},
    [API_clGetSamplerInfo] = {(void *)wrap_clGetSamplerInfo, NULL, true},
    [API_clSVMAlloc] = {(void *)wrap_clSVMAlloc, NULL, true},
    [API_clSVMFree] = {(void *)wrap_clSVMFree, NULL, true},
    [API_clEnqueueSVMFree] = {(void *)wrap_clEnqueueSVMFree, NULL, true},
    [API_clEnqueueSVMMemcpy] = {(void *)wrap_clEnqueueSVMMemcpy, NULL, true},
    [API_clEnqueueSVMMemFill] = {(void *)wrap_clEnqueueSVMMemFill, NULL, true},
    [API_clEnqueueSVMMap] = {(void *)wrap_clEnqueueSVMMap, NULL, true},
    [API_clEnqueueSVMUnmap] = {(void *)wrap_clEnqueueSVMUnmap, NULL, true},
    [API_clEnqueueSVMMigrateMem] = {(void *)wrap_clEnqueueSVMMigrateMem, NULL, true},
    [API_clCreateProgramWithSource] = {(void *)wrap_clCreateProgramWithSource, NULL, true},
    [API_clCreateProgramWithIL] = {(void *)wrap_clCreateProgramWithIL, NULL, true},
    [API_clCreateProgramWithBinary] = {(void *)wrap_clCreateProgramWithBinary, NULL, true},
    [API_clCreateProgramWithBuiltInKernels] = {(void *)wrap_clCreateProgramWithBuiltInKernels, NULL, true},
    [API_clRetainProgram] = {(void *)wrap_clRetainProgram, NULL, true},
    [API_clReleaseProgram] = {(void *)wrap_clReleaseProgram, NULL, true},
    [API_clSetProgramReleaseCallback] = {(void *)wrap_clSetProgramReleaseCallback, NULL, true},
    [API_clSetProgramSpecializationConstant] = {(void *)wrap_clSetProgramSpecializationConstant, NULL, true},
    [API_clBuildProgram] = {(void *)wrap_clBuildProgram, NULL, true},
    [API_clCompileProgram] = {(void *)wrap_clCompileProgram, NULL, true},
    [API_clLinkProgram] = {(void *)wrap_clLinkProgram, NULL, true},
    [API_clUnloadPlatformCompiler] = {(void *)wrap_clUnloadPlatformCompiler, NULL, true},
    [API_clUnloadCompiler] = {(void *)wrap_clUnloadCompiler, NULL, true},
    [API_clGetProgramInfo] = {(void *)wrap_clGetProgramInfo, NULL, true},
    [API_clGetProgramBuildInfo] = {(void *)wrap_clGetProgramBuildInfo, NULL, true},
    [API_clCreateKernel] = {(void *)wrap_clCreateKernel, NULL, true},
    [API_clCreateKernelsInProgram] = {(void *)wrap_clCreateKernelsInProgram, NULL, true},
    [API_clCloneKernel] = {(void *)wrap_clCloneKernel, NULL, true},
    [API_clRetainKernel] = {(void *)wrap_clRetainKernel, NULL, true},
    [API_clReleaseKernel] = {(void *)wrap_clReleaseKernel, NULL, true},
    [API_clSetKernelArg] = {(void *)wrap_clSetKernelArg, NULL, true},
    [API_clSetKernelArgSVMPointer] = {(void *)wrap_clSetKernelArgSVMPointer, NULL, true},
    [API_clSetKernelExecInfo] = {(void *)wrap_clSetKernelExecInfo, NULL, true},
    [API_clGetKernelInfo] = {(void *)wrap_clGetKernelInfo, NULL, true},
    [API_clGetKernelArgInfo] = {(void *)wrap_clGetKernelArgInfo, NULL, true},
    [API_clGetKernelWorkGroupInfo] = {(void *)wrap_clGetKernelWorkGroupInfo, NULL, true},
    [API_clGetKernelSubGroupInfo] = {(void *)wrap_clGetKernelSubGroupInfo, NULL, true},
    [API_clGetKernelSubGroupInfoKHR] = {(void *)wrap_clGetKernelSubGroupInfoKHR, NULL, true},
    [API_clGetKernelSuggestedLocalWorkSize] = {(void *)wrap_clGetKernelSuggestedLocalWorkSize, NULL, true},
    [API_clEnqueueNDRangeKernel] = {(void *)wrap_clEnqueueNDRangeKernel, NULL, true},
    [API_clEnqueueTask] = {(void *)wrap_clEnqueueTask, NULL, true},
    [API_clEnqueueNativeKernel] = {(void *)wrap_clEnqueueNativeKernel, NULL, true},
    [API_clCreateUserEvent] = {(void *)wrap_clCreateUserEvent, NULL, true},
    [API_clSetUserEventStatus] = {(void *)wrap_clSetUserEventStatus, NULL, true},
    [API_clWaitForEvents] = {(void *)wrap_clWaitForEvents, NULL, true},
    [API_clGetEventInfo] = {(void *)wrap_clGetEventInfo, NULL, true},
    [API_clSetEventCallback] = {(void *)wrap_clSetEventCallback, NULL, true},
    [API_clRetainEvent] = {(void *)wrap_clRetainEvent, NULL, true},
    [API_clReleaseEvent] = {(void *)wrap_clReleaseEvent, NULL, true},
    [API_clGetEventProfilingInfo] = {(void *)wrap_clGetEventProfilingInfo, NULL, true},
    [API_clEnqueueMarkerWithWaitList] = {(void *)wrap_clEnqueueMarkerWithWaitList, NULL, true},
    [API_clEnqueueBarrierWithWaitList] = {(void *)wrap_clEnqueueBarrierWithWaitList, NULL, true},
    [API_clEnqueueMarker] = {(void *)wrap_clEnqueueMarker, NULL, true},
    [API_clEnqueueBarrier] = {(void *)wrap_clEnqueueBarrier, NULL, true},
    [API_clEnqueueWaitForEvents] = {(void *)wrap_clEnqueueWaitForEvents, NULL, true},
    [API_clGetGLContextInfoKHR] = {(void *)wrap_clGetGLContextInfoKHR, NULL, true},
    [API_clCreateFromGLBuffer] = {(void *)wrap_clCreateFromGLBuffer, NULL, true},
    [API_clCreateFromGLTexture] = {(void *)wrap_clCreateFromGLTexture, NULL, true},
    [API_clCreateFromGLTexture2D] = {(void *)wrap_clCreateFromGLTexture2D, NULL, true},
    [API_clCreateFromGLTexture3D] = {(void *)wrap_clCreateFromGLTexture3D, NULL, true},
    [API_clCreateFromGLRenderbuffer] = {(void *)wrap_clCreateFromGLRenderbuffer, NULL, true},
    [API_clGetGLObjectInfo] = {(void *)wrap_clGetGLObjectInfo, NULL, true},
    [API_clGetGLTextureInfo] = {(void *)wrap_clGetGLTextureInfo, NULL, true},
    [API_clEnqueueAcquireGLObjects] = {(void *)wrap_clEnqueueAcquireGLObjects, NULL, true},
    [API_clEnqueueReleaseGLObjects] = {(void *)wrap_clEnqueueReleaseGLObjects, NULL, true},
    [API_clCreateEventFromGLsyncKHR] = {(void *)wrap_clCreateEventFromGLsyncKHR, NULL, true},
    [API_clCreateFromEGLImageKHR] = {(void *)wrap_clCreateFromEGLImageKHR, NULL, true},
    [API_clEnqueueAcquireEGLObjectsKHR] = {(void *)wrap_clEnqueueAcquireEGLObjectsKHR, NULL, true},
    [API_clEnqueueReleaseEGLObjectsKHR] = {(void *)wrap_clEnqueueReleaseEGLObjectsKHR, NULL, true},
    [API_clCreateEventFromEGLSyncKHR] = {(void *)wrap_clCreateEventFromEGLSyncKHR, NULL, true},
    [API_clCreateCommandQueueWithPropertiesKHR] = {(void *)wrap_clCreateCommandQueueWithPropertiesKHR, NULL, false},
    [API_clCreateProgramWithILKHR] = {(void *)wrap_clCreateProgramWithILKHR, NULL, false},
    [API_clGetKernelSuggestedLocalWorkSizeKHR] = {(void *)wrap_clGetKernelSuggestedLocalWorkSizeKHR, NULL, false},
    [API_clCreateCommandBufferKHR] = {(void *)wrap_clCreateCommandBufferKHR, NULL, false},
    [API_clRemapCommandBufferKHR] = {(void *)wrap_clRemapCommandBufferKHR, NULL, false},
    [API_clFinalizeCommandBufferKHR] = {(void *)wrap_clFinalizeCommandBufferKHR, NULL, false},
    [API_clRetainCommandBufferKHR] = {(void *)wrap_clRetainCommandBufferKHR, NULL, false},
    [API_clReleaseCommandBufferKHR] = {(void *)wrap_clReleaseCommandBufferKHR, NULL, false},
    [API_clGetCommandBufferInfoKHR] = {(void *)wrap_clGetCommandBufferInfoKHR, NULL, false},
    [API_clEnqueueCommandBufferKHR] = {(void *)wrap_clEnqueueCommandBufferKHR, NULL, false},
    [API_clUpdateMutableCommandsKHR] = {(void *)wrap_clUpdateMutableCommandsKHR, NULL, false},
    [API_clGetMutableCommandInfoKHR] = {(void *)wrap_clGetMutableCommandInfoKHR, NULL, false},
    [API_clCommandBarrierWithWaitListKHR] = {(void *)wrap_clCommandBarrierWithWaitListKHR, (void *)wrap_early_clCommandBarrierWithWaitListKHR, false},
    [API_clCommandCopyBufferKHR] = {(void *)wrap_clCommandCopyBufferKHR, (void *)wrap_early_clCommandCopyBufferKHR, false},
    [API_clCommandCopyBufferRectKHR] = {(void *)wrap_clCommandCopyBufferRectKHR, (void *)wrap_early_clCommandCopyBufferRectKHR, false},
    [API_clCommandCopyBufferToImageKHR] = {(void *)wrap_clCommandCopyBufferToImageKHR, (void *)wrap_early_clCommandCopyBufferToImageKHR, false},
    [API_clCommandCopyImageKHR] = {(void *)wrap_clCommandCopyImageKHR, (void *)wrap_early_clCommandCopyImageKHR, false},
    [API_clCommandCopyImageToBufferKHR] = {(void *)wrap_clCommandCopyImageToBufferKHR, (void *)wrap_early_clCommandCopyImageToBufferKHR, false},
    [API_clCommandFillBufferKHR] = {(void *)wrap_clCommandFillBufferKHR, (void *)wrap_early_clCommandFillBufferKHR, false},
    [API_clCommandFillImageKHR] = {(void *)wrap_clCommandFillImageKHR, (void *)wrap_early_clCommandFillImageKHR, false},
    [API_clCommandNDRangeKernelKHR] = {(void *)wrap_clCommandNDRangeKernelKHR, NULL, false},
    [API_clCommandSVMMemcpyKHR] = {(void *)wrap_clCommandSVMMemcpyKHR, (void *)wrap_early_clCommandSVMMemcpyKHR, false},
    [API_clCommandSVMMemFillKHR] = {(void *)wrap_clCommandSVMMemFillKHR, (void *)wrap_early_clCommandSVMMemFillKHR, false},
    [API_clHostMemAllocINTEL] = {(void *)wrap_clHostMemAllocINTEL, NULL, false},
    [API_clDeviceMemAllocINTEL] = {(void *)wrap_clDeviceMemAllocINTEL, NULL, false},
    [API_clSharedMemAllocINTEL] = {(void *)wrap_clSharedMemAllocINTEL, NULL, false},
    [API_clMemFreeINTEL] = {(void *)wrap_clMemFreeINTEL, NULL, false},
    [API_clMemBlockingFreeINTEL] = {(void *)wrap_clMemBlockingFreeINTEL, NULL, false},
    [API_clGetMemAllocInfoINTEL] = {(void *)wrap_clGetMemAllocInfoINTEL, NULL, false},
    [API_clSetKernelArgMemPointerINTEL] = {(void *)wrap_clSetKernelArgMemPointerINTEL, NULL, false},
    [API_clEnqueueMemcpyINTEL] = {(void *)wrap_clEnqueueMemcpyINTEL, NULL, false},
    [API_clEnqueueMemFillINTEL] = {(void *)wrap_clEnqueueMemFillINTEL, NULL, false},
    [API_clEnqueueMemsetINTEL] = {(void *)wrap_clEnqueueMemsetINTEL, NULL, false},
    [API_clEnqueueMigrateMemINTEL] = {(void *)wrap_clEnqueueMigrateMemINTEL, NULL, false},
    [API_clEnqueueMemAdviseINTEL] = {(void *)wrap_clEnqueueMemAdviseINTEL, NULL, false},
    [API_clCreateBufferWithPropertiesINTEL] = {(void *)wrap_clCreateBufferWithPropertiesINTEL, NULL, false},
    [API_clCreateBufferNV] = {(void *)wrap_clCreateBufferNV, NULL, false},
    [API_clImportMemoryARM] = {(void *)wrap_clImportMemoryARM, NULL, false},
    [API_clCreateBufferFromImageQCOM] = {(void *)wrap_clCreateBufferFromImageQCOM, NULL, false},
    [API_clGetDeviceImageInfoQCOM] = {(void *)wrap_clGetDeviceImageInfoQCOM, NULL, false},
    [API_clSetPerfHintQCOM] = {(void *)wrap_clSetPerfHintQCOM, NULL, false},
    [API_clEnqueueMigrateMemObjectEXT] = {(void *)wrap_clEnqueueMigrateMemObjectEXT, NULL, false},
    [API_clSVMAllocARM] = {(void *)wrap_clSVMAllocARM, NULL, false},
    [API_clSVMFreeARM] = {(void *)wrap_clSVMFreeARM, NULL, false},
    [API_clEnqueueSVMFreeARM] = {(void *)wrap_clEnqueueSVMFreeARM, NULL, false},
    [API_clEnqueueSVMMemcpyARM] = {(void *)wrap_clEnqueueSVMMemcpyARM, NULL, false},
    [API_clEnqueueSVMMemFillARM] = {(void *)wrap_clEnqueueSVMMemFillARM, NULL, false},
    [API_clEnqueueSVMMapARM] = {(void *)wrap_clEnqueueSVMMapARM, NULL, false},
    [API_clEnqueueSVMUnmapARM] = {(void *)wrap_clEnqueueSVMUnmapARM, NULL, false},
    [API_clSetKernelArgSVMPointerARM] = {(void *)wrap_clSetKernelArgSVMPointerARM, NULL, false},
    [API_clSetKernelExecInfoARM] = {(void *)wrap_clSetKernelExecInfoARM, NULL, false},
    [API_clSetKernelArgDevicePointerEXT] = {(void *)wrap_clSetKernelArgDevicePointerEXT, NULL, false},
    [API_clEnqueueAcquireExternalMemObjectsKHR] = {(void *)wrap_clEnqueueAcquireExternalMemObjectsKHR, NULL, false},
    [API_clEnqueueReleaseExternalMemObjectsKHR] = {(void *)wrap_clEnqueueReleaseExternalMemObjectsKHR, NULL, false},
    [API_clCreateSemaphoreWithPropertiesKHR] = {(void *)wrap_clCreateSemaphoreWithPropertiesKHR, NULL, false},
    [API_clEnqueueWaitSemaphoresKHR] = {(void *)wrap_clEnqueueWaitSemaphoresKHR, NULL, false},
    [API_clEnqueueSignalSemaphoresKHR] = {(void *)wrap_clEnqueueSignalSemaphoresKHR, NULL, false},
    [API_clGetSemaphoreInfoKHR] = {(void *)wrap_clGetSemaphoreInfoKHR, NULL, false},
    [API_clRetainSemaphoreKHR] = {(void *)wrap_clRetainSemaphoreKHR, NULL, false},
    [API_clReleaseSemaphoreKHR] = {(void *)wrap_clReleaseSemaphoreKHR, NULL, false},
    [API_clGetSemaphoreHandleForTypeKHR] = {(void *)wrap_clGetSemaphoreHandleForTypeKHR, NULL, false},
    [API_clReImportSemaphoreSyncFdKHR] = {(void *)wrap_clReImportSemaphoreSyncFdKHR, NULL, false},
};
