/* Made by scripts/generate.py from layer/api/description. */
/* clang-format off */
#include "shim/slots.h"

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): cl.h's vary */
static cl_int CL_API_CALL unexported_clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    __typeof__(top.clGetPlatformIDs) fetched = real_functions[SLOT(clGetPlatformIDs)];
    if (fetched) {
        return fetched(num_entries, platforms, num_platforms);
    }
    (void)num_entries;
    (void)platforms;
    (void)num_platforms;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetPlatformIDs(cl_uint num_entries, cl_platform_id *platforms, cl_uint *num_platforms)
{
    prepare_slot(SLOT(clGetPlatformIDs));
    return top.clGetPlatformIDs(num_entries, platforms, num_platforms);
}

static cl_int CL_API_CALL unexported_clGetPlatformInfo(cl_platform_id platform, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetPlatformInfo) fetched = real_functions[SLOT(clGetPlatformInfo)];
    if (fetched) {
        return fetched(platform, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)platform;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetPlatformInfo(cl_platform_id platform, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetPlatformInfo));
    return top.clGetPlatformInfo(platform, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries, cl_device_id *devices, cl_uint *num_devices)
{
    __typeof__(top.clGetDeviceIDs) fetched = real_functions[SLOT(clGetDeviceIDs)];
    if (fetched) {
        return fetched(platform, device_type, num_entries, devices, num_devices);
    }
    (void)platform;
    (void)device_type;
    (void)num_entries;
    (void)devices;
    (void)num_devices;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, cl_uint num_entries, cl_device_id *devices, cl_uint *num_devices)
{
    prepare_slot(SLOT(clGetDeviceIDs));
    return top.clGetDeviceIDs(platform, device_type, num_entries, devices, num_devices);
}

static cl_int CL_API_CALL unexported_clGetDeviceInfo(cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetDeviceInfo) fetched = real_functions[SLOT(clGetDeviceInfo)];
    if (fetched) {
        return fetched(device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetDeviceInfo(cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetDeviceInfo));
    return top.clGetDeviceInfo(device, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp, cl_ulong *host_timestamp)
{
    __typeof__(top.clGetDeviceAndHostTimer) fetched = real_functions[SLOT(clGetDeviceAndHostTimer)];
    if (fetched) {
        return fetched(device, device_timestamp, host_timestamp);
    }
    (void)device;
    (void)device_timestamp;
    (void)host_timestamp;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp, cl_ulong *host_timestamp)
{
    prepare_slot(SLOT(clGetDeviceAndHostTimer));
    return top.clGetDeviceAndHostTimer(device, device_timestamp, host_timestamp);
}

static cl_int CL_API_CALL unexported_clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp)
{
    __typeof__(top.clGetHostTimer) fetched = real_functions[SLOT(clGetHostTimer)];
    if (fetched) {
        return fetched(device, host_timestamp);
    }
    (void)device;
    (void)host_timestamp;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp)
{
    prepare_slot(SLOT(clGetHostTimer));
    return top.clGetHostTimer(device, host_timestamp);
}

static cl_int CL_API_CALL unexported_clCreateSubDevices(cl_device_id in_device, const cl_device_partition_property *properties, cl_uint num_devices, cl_device_id *out_devices, cl_uint *num_devices_ret)
{
    __typeof__(top.clCreateSubDevices) fetched = real_functions[SLOT(clCreateSubDevices)];
    if (fetched) {
        return fetched(in_device, properties, num_devices, out_devices, num_devices_ret);
    }
    (void)in_device;
    (void)properties;
    (void)num_devices;
    (void)out_devices;
    (void)num_devices_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clCreateSubDevices(cl_device_id in_device, const cl_device_partition_property *properties, cl_uint num_devices, cl_device_id *out_devices, cl_uint *num_devices_ret)
{
    prepare_slot(SLOT(clCreateSubDevices));
    return top.clCreateSubDevices(in_device, properties, num_devices, out_devices, num_devices_ret);
}

static cl_int CL_API_CALL unexported_clRetainDevice(cl_device_id device)
{
    __typeof__(top.clRetainDevice) fetched = real_functions[SLOT(clRetainDevice)];
    if (fetched) {
        return fetched(device);
    }
    (void)device;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainDevice(cl_device_id device)
{
    prepare_slot(SLOT(clRetainDevice));
    return top.clRetainDevice(device);
}

static cl_int CL_API_CALL unexported_clReleaseDevice(cl_device_id device)
{
    __typeof__(top.clReleaseDevice) fetched = real_functions[SLOT(clReleaseDevice)];
    if (fetched) {
        return fetched(device);
    }
    (void)device;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseDevice(cl_device_id device)
{
    prepare_slot(SLOT(clReleaseDevice));
    return top.clReleaseDevice(device);
}

static cl_int CL_API_CALL unexported_clCreateSubDevicesEXT(cl_device_id in_device, const cl_ulong *properties, cl_uint num_entries, cl_device_id *out_devices, cl_uint *num_devices)
{
    __typeof__(top.clCreateSubDevicesEXT) fetched = real_functions[SLOT(clCreateSubDevicesEXT)];
    if (fetched) {
        return fetched(in_device, properties, num_entries, out_devices, num_devices);
    }
    (void)in_device;
    (void)properties;
    (void)num_entries;
    (void)out_devices;
    (void)num_devices;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clCreateSubDevicesEXT(cl_device_id in_device, const cl_ulong *properties, cl_uint num_entries, cl_device_id *out_devices, cl_uint *num_devices)
{
    prepare_slot(SLOT(clCreateSubDevicesEXT));
    return top.clCreateSubDevicesEXT(in_device, properties, num_entries, out_devices, num_devices);
}

static cl_int CL_API_CALL unexported_clRetainDeviceEXT(cl_device_id device)
{
    __typeof__(top.clRetainDeviceEXT) fetched = real_functions[SLOT(clRetainDeviceEXT)];
    if (fetched) {
        return fetched(device);
    }
    (void)device;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainDeviceEXT(cl_device_id device)
{
    prepare_slot(SLOT(clRetainDeviceEXT));
    return top.clRetainDeviceEXT(device);
}

static cl_int CL_API_CALL unexported_clReleaseDeviceEXT(cl_device_id device)
{
    __typeof__(top.clReleaseDeviceEXT) fetched = real_functions[SLOT(clReleaseDeviceEXT)];
    if (fetched) {
        return fetched(device);
    }
    (void)device;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseDeviceEXT(cl_device_id device)
{
    prepare_slot(SLOT(clReleaseDeviceEXT));
    return top.clReleaseDeviceEXT(device);
}

static cl_context CL_API_CALL unexported_clCreateContext(const cl_context_properties *properties, cl_uint num_devices, const cl_device_id *devices, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    __typeof__(top.clCreateContext) fetched = real_functions[SLOT(clCreateContext)];
    if (fetched) {
        return fetched(properties, num_devices, devices, pfn_notify, user_data, errcode_ret);
    }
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

EXPORTED cl_context CL_API_CALL clCreateContext(const cl_context_properties *properties, cl_uint num_devices, const cl_device_id *devices, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateContext));
    return top.clCreateContext(properties, num_devices, devices, pfn_notify, user_data, errcode_ret);
}

static cl_context CL_API_CALL unexported_clCreateContextFromType(const cl_context_properties *properties, cl_device_type device_type, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    __typeof__(top.clCreateContextFromType) fetched = real_functions[SLOT(clCreateContextFromType)];
    if (fetched) {
        return fetched(properties, device_type, pfn_notify, user_data, errcode_ret);
    }
    (void)properties;
    (void)device_type;
    (void)pfn_notify;
    (void)user_data;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_context CL_API_CALL clCreateContextFromType(const cl_context_properties *properties, cl_device_type device_type, context_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateContextFromType));
    return top.clCreateContextFromType(properties, device_type, pfn_notify, user_data, errcode_ret);
}

static cl_int CL_API_CALL unexported_clRetainContext(cl_context context)
{
    __typeof__(top.clRetainContext) fetched = real_functions[SLOT(clRetainContext)];
    if (fetched) {
        return fetched(context);
    }
    (void)context;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainContext(cl_context context)
{
    prepare_slot(SLOT(clRetainContext));
    return top.clRetainContext(context);
}

static cl_int CL_API_CALL unexported_clReleaseContext(cl_context context)
{
    __typeof__(top.clReleaseContext) fetched = real_functions[SLOT(clReleaseContext)];
    if (fetched) {
        return fetched(context);
    }
    (void)context;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseContext(cl_context context)
{
    prepare_slot(SLOT(clReleaseContext));
    return top.clReleaseContext(context);
}

static cl_int CL_API_CALL unexported_clGetContextInfo(cl_context context, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetContextInfo) fetched = real_functions[SLOT(clGetContextInfo)];
    if (fetched) {
        return fetched(context, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)context;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetContextInfo(cl_context context, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetContextInfo));
    return top.clGetContextInfo(context, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clSetContextDestructorCallback(cl_context context, context_destructor pfn_notify, void *user_data)
{
    __typeof__(top.clSetContextDestructorCallback) fetched = real_functions[SLOT(clSetContextDestructorCallback)];
    if (fetched) {
        return fetched(context, pfn_notify, user_data);
    }
    (void)context;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetContextDestructorCallback(cl_context context, context_destructor pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clSetContextDestructorCallback));
    return top.clSetContextDestructorCallback(context, pfn_notify, user_data);
}

static cl_command_queue CL_API_CALL unexported_clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int *errcode_ret)
{
    __typeof__(top.clCreateCommandQueue) fetched = real_functions[SLOT(clCreateCommandQueue)];
    if (fetched) {
        return fetched(context, device, properties, errcode_ret);
    }
    (void)context;
    (void)device;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_command_queue CL_API_CALL clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateCommandQueue));
    return top.clCreateCommandQueue(context, device, properties, errcode_ret);
}

static cl_command_queue CL_API_CALL unexported_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret)
{
    __typeof__(top.clCreateCommandQueueWithProperties) fetched = real_functions[SLOT(clCreateCommandQueueWithProperties)];
    if (fetched) {
        return fetched(context, device, properties, errcode_ret);
    }
    (void)context;
    (void)device;
    (void)properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_command_queue CL_API_CALL clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_queue_properties *properties, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateCommandQueueWithProperties));
    return top.clCreateCommandQueueWithProperties(context, device, properties, errcode_ret);
}

static cl_int CL_API_CALL unexported_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue command_queue)
{
    __typeof__(top.clSetDefaultDeviceCommandQueue) fetched = real_functions[SLOT(clSetDefaultDeviceCommandQueue)];
    if (fetched) {
        return fetched(context, device, command_queue);
    }
    (void)context;
    (void)device;
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue command_queue)
{
    prepare_slot(SLOT(clSetDefaultDeviceCommandQueue));
    return top.clSetDefaultDeviceCommandQueue(context, device, command_queue);
}

static cl_int CL_API_CALL unexported_clRetainCommandQueue(cl_command_queue command_queue)
{
    __typeof__(top.clRetainCommandQueue) fetched = real_functions[SLOT(clRetainCommandQueue)];
    if (fetched) {
        return fetched(command_queue);
    }
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainCommandQueue(cl_command_queue command_queue)
{
    prepare_slot(SLOT(clRetainCommandQueue));
    return top.clRetainCommandQueue(command_queue);
}

static cl_int CL_API_CALL unexported_clReleaseCommandQueue(cl_command_queue command_queue)
{
    __typeof__(top.clReleaseCommandQueue) fetched = real_functions[SLOT(clReleaseCommandQueue)];
    if (fetched) {
        return fetched(command_queue);
    }
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseCommandQueue(cl_command_queue command_queue)
{
    prepare_slot(SLOT(clReleaseCommandQueue));
    return top.clReleaseCommandQueue(command_queue);
}

static cl_int CL_API_CALL unexported_clGetCommandQueueInfo(cl_command_queue command_queue, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetCommandQueueInfo) fetched = real_functions[SLOT(clGetCommandQueueInfo)];
    if (fetched) {
        return fetched(command_queue, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)command_queue;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetCommandQueueInfo(cl_command_queue command_queue, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetCommandQueueInfo));
    return top.clGetCommandQueueInfo(command_queue, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clSetCommandQueueProperty(cl_command_queue command_queue, cl_command_queue_properties properties, cl_bool enable, cl_command_queue_properties *old_properties)
{
    __typeof__(top.clSetCommandQueueProperty) fetched = real_functions[SLOT(clSetCommandQueueProperty)];
    if (fetched) {
        return fetched(command_queue, properties, enable, old_properties);
    }
    (void)command_queue;
    (void)properties;
    (void)enable;
    (void)old_properties;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetCommandQueueProperty(cl_command_queue command_queue, cl_command_queue_properties properties, cl_bool enable, cl_command_queue_properties *old_properties)
{
    prepare_slot(SLOT(clSetCommandQueueProperty));
    return top.clSetCommandQueueProperty(command_queue, properties, enable, old_properties);
}

static cl_int CL_API_CALL unexported_clFlush(cl_command_queue command_queue)
{
    __typeof__(top.clFlush) fetched = real_functions[SLOT(clFlush)];
    if (fetched) {
        return fetched(command_queue);
    }
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clFlush(cl_command_queue command_queue)
{
    prepare_slot(SLOT(clFlush));
    return top.clFlush(command_queue);
}

static cl_int CL_API_CALL unexported_clFinish(cl_command_queue command_queue)
{
    __typeof__(top.clFinish) fetched = real_functions[SLOT(clFinish)];
    if (fetched) {
        return fetched(command_queue);
    }
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clFinish(cl_command_queue command_queue)
{
    prepare_slot(SLOT(clFinish));
    return top.clFinish(command_queue);
}

static void * CL_API_CALL unexported_clGetExtensionFunctionAddress(const char *func_name)
{
    __typeof__(top.clGetExtensionFunctionAddress) fetched = real_functions[SLOT(clGetExtensionFunctionAddress)];
    if (fetched) {
        return fetched(func_name);
    }
    (void)func_name;
    return NULL;
}

EXPORTED void * CL_API_CALL clGetExtensionFunctionAddress(const char *func_name)
{
    prepare_slot(SLOT(clGetExtensionFunctionAddress));
    return own_function_for(func_name, top.clGetExtensionFunctionAddress(func_name));
}

static void * CL_API_CALL unexported_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name)
{
    __typeof__(top.clGetExtensionFunctionAddressForPlatform) fetched = real_functions[SLOT(clGetExtensionFunctionAddressForPlatform)];
    if (fetched) {
        return fetched(platform, func_name);
    }
    (void)platform;
    (void)func_name;
    return NULL;
}

EXPORTED void * CL_API_CALL clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name)
{
    prepare_slot(SLOT(clGetExtensionFunctionAddressForPlatform));
    return own_function_for(func_name, top.clGetExtensionFunctionAddressForPlatform(platform, func_name));
}

static cl_mem CL_API_CALL unexported_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateBuffer) fetched = real_functions[SLOT(clCreateBuffer)];
    if (fetched) {
        return fetched(context, flags, size, host_ptr, errcode_ret);
    }
    (void)context;
    (void)flags;
    (void)size;
    (void)host_ptr;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_mem CL_API_CALL clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateBuffer));
    return top.clCreateBuffer(context, flags, size, host_ptr, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateBufferWithProperties) fetched = real_functions[SLOT(clCreateBufferWithProperties)];
    if (fetched) {
        return fetched(context, properties, flags, size, host_ptr, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateBufferWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, size_t size, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateBufferWithProperties));
    return top.clCreateBufferWithProperties(context, properties, flags, size, host_ptr, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type buffer_create_type, const void *buffer_create_info, cl_int *errcode_ret)
{
    __typeof__(top.clCreateSubBuffer) fetched = real_functions[SLOT(clCreateSubBuffer)];
    if (fetched) {
        return fetched(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret);
    }
    (void)buffer;
    (void)flags;
    (void)buffer_create_type;
    (void)buffer_create_info;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_mem CL_API_CALL clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type buffer_create_type, const void *buffer_create_info, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateSubBuffer));
    return top.clCreateSubBuffer(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret);
}

static cl_int CL_API_CALL unexported_clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueReadBuffer) fetched = real_functions[SLOT(clEnqueueReadBuffer)];
    if (fetched) {
        return fetched(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueReadBuffer));
    return top.clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, size_t offset, size_t size, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueWriteBuffer) fetched = real_functions[SLOT(clEnqueueWriteBuffer)];
    if (fetched) {
        return fetched(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, size_t offset, size_t size, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueWriteBuffer));
    return top.clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueReadBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueReadBufferRect) fetched = real_functions[SLOT(clEnqueueReadBufferRect)];
    if (fetched) {
        return fetched(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueReadBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueReadBufferRect));
    return top.clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueWriteBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueWriteBufferRect) fetched = real_functions[SLOT(clEnqueueWriteBufferRect)];
    if (fetched) {
        return fetched(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueWriteBufferRect(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write, const size_t *buffer_origin, const size_t *host_origin, const size_t *region, size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueWriteBufferRect));
    return top.clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueCopyBuffer) fetched = real_functions[SLOT(clEnqueueCopyBuffer)];
    if (fetched) {
        return fetched(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset, size_t dst_offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueCopyBuffer));
    return top.clEnqueueCopyBuffer(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueCopyBufferRect(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueCopyBufferRect) fetched = real_functions[SLOT(clEnqueueCopyBufferRect)];
    if (fetched) {
        return fetched(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueCopyBufferRect(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, const size_t *src_origin, const size_t *dst_origin, const size_t *region, size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueCopyBufferRect));
    return top.clEnqueueCopyBufferRect(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueFillBuffer) fetched = real_functions[SLOT(clEnqueueFillBuffer)];
    if (fetched) {
        return fetched(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueFillBuffer));
    return top.clEnqueueFillBuffer(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event);
}

static void * CL_API_CALL unexported_clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, cl_map_flags map_flags, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    __typeof__(top.clEnqueueMapBuffer) fetched = real_functions[SLOT(clEnqueueMapBuffer)];
    if (fetched) {
        return fetched(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret);
    }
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

EXPORTED void * CL_API_CALL clEnqueueMapBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_map, cl_map_flags map_flags, size_t offset, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clEnqueueMapBuffer));
    return top.clEnqueueMapBuffer(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret);
}

static cl_int CL_API_CALL unexported_clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueUnmapMemObject) fetched = real_functions[SLOT(clEnqueueUnmapMemObject)];
    if (fetched) {
        return fetched(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)memobj;
    (void)mapped_ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueUnmapMemObject(cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueUnmapMemObject));
    return top.clEnqueueUnmapMemObject(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueMigrateMemObjects(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueMigrateMemObjects) fetched = real_functions[SLOT(clEnqueueMigrateMemObjects)];
    if (fetched) {
        return fetched(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_mem_objects;
    (void)mem_objects;
    (void)flags;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueMigrateMemObjects(cl_command_queue command_queue, cl_uint num_mem_objects, const cl_mem *mem_objects, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueMigrateMemObjects));
    return top.clEnqueueMigrateMemObjects(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event);
}

static cl_mem CL_API_CALL unexported_clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateImage) fetched = real_functions[SLOT(clCreateImage)];
    if (fetched) {
        return fetched(context, flags, image_format, image_desc, host_ptr, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateImage));
    return top.clCreateImage(context, flags, image_format, image_desc, host_ptr, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateImageWithProperties) fetched = real_functions[SLOT(clCreateImageWithProperties)];
    if (fetched) {
        return fetched(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateImageWithProperties(cl_context context, const cl_mem_properties *properties, cl_mem_flags flags, const cl_image_format *image_format, const cl_image_desc *image_desc, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateImageWithProperties));
    return top.clCreateImageWithProperties(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_row_pitch, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateImage2D) fetched = real_functions[SLOT(clCreateImage2D)];
    if (fetched) {
        return fetched(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateImage2D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_row_pitch, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateImage2D));
    return top.clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_depth, size_t image_row_pitch, size_t image_slice_pitch, void *host_ptr, cl_int *errcode_ret)
{
    __typeof__(top.clCreateImage3D) fetched = real_functions[SLOT(clCreateImage3D)];
    if (fetched) {
        return fetched(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateImage3D(cl_context context, cl_mem_flags flags, const cl_image_format *image_format, size_t image_width, size_t image_height, size_t image_depth, size_t image_row_pitch, size_t image_slice_pitch, void *host_ptr, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateImage3D));
    return top.clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret);
}

static cl_int CL_API_CALL unexported_clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries, cl_image_format *image_formats, cl_uint *num_image_formats)
{
    __typeof__(top.clGetSupportedImageFormats) fetched = real_functions[SLOT(clGetSupportedImageFormats)];
    if (fetched) {
        return fetched(context, flags, image_type, num_entries, image_formats, num_image_formats);
    }
    (void)context;
    (void)flags;
    (void)image_type;
    (void)num_entries;
    (void)image_formats;
    (void)num_image_formats;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries, cl_image_format *image_formats, cl_uint *num_image_formats)
{
    prepare_slot(SLOT(clGetSupportedImageFormats));
    return top.clGetSupportedImageFormats(context, flags, image_type, num_entries, image_formats, num_image_formats);
}

static cl_int CL_API_CALL unexported_clEnqueueReadImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_read, const size_t *origin, const size_t *region, size_t row_pitch, size_t slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueReadImage) fetched = real_functions[SLOT(clEnqueueReadImage)];
    if (fetched) {
        return fetched(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueReadImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_read, const size_t *origin, const size_t *region, size_t row_pitch, size_t slice_pitch, void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueReadImage));
    return top.clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueWriteImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_write, const size_t *origin, const size_t *region, size_t input_row_pitch, size_t input_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueWriteImage) fetched = real_functions[SLOT(clEnqueueWriteImage)];
    if (fetched) {
        return fetched(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueWriteImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_write, const size_t *origin, const size_t *region, size_t input_row_pitch, size_t input_slice_pitch, const void *ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueWriteImage));
    return top.clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueCopyImage(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueCopyImage) fetched = real_functions[SLOT(clEnqueueCopyImage)];
    if (fetched) {
        return fetched(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueCopyImage(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_image, const size_t *src_origin, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueCopyImage));
    return top.clEnqueueCopyImage(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueFillImage(cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueFillImage) fetched = real_functions[SLOT(clEnqueueFillImage)];
    if (fetched) {
        return fetched(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueFillImage(cl_command_queue command_queue, cl_mem image, const void *fill_color, const size_t *origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueFillImage));
    return top.clEnqueueFillImage(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueCopyImageToBuffer(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueCopyImageToBuffer) fetched = real_functions[SLOT(clEnqueueCopyImageToBuffer)];
    if (fetched) {
        return fetched(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueCopyImageToBuffer(cl_command_queue command_queue, cl_mem src_image, cl_mem dst_buffer, const size_t *src_origin, const size_t *region, size_t dst_offset, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueCopyImageToBuffer));
    return top.clEnqueueCopyImageToBuffer(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueCopyBufferToImage(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueCopyBufferToImage) fetched = real_functions[SLOT(clEnqueueCopyBufferToImage)];
    if (fetched) {
        return fetched(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueCopyBufferToImage(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_image, size_t src_offset, const size_t *dst_origin, const size_t *region, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueCopyBufferToImage));
    return top.clEnqueueCopyBufferToImage(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event);
}

static void * CL_API_CALL unexported_clEnqueueMapImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, cl_map_flags map_flags, const size_t *origin, const size_t *region, size_t *image_row_pitch, size_t *image_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    __typeof__(top.clEnqueueMapImage) fetched = real_functions[SLOT(clEnqueueMapImage)];
    if (fetched) {
        return fetched(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret);
    }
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

EXPORTED void * CL_API_CALL clEnqueueMapImage(cl_command_queue command_queue, cl_mem image, cl_bool blocking_map, cl_map_flags map_flags, const size_t *origin, const size_t *region, size_t *image_row_pitch, size_t *image_slice_pitch, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clEnqueueMapImage));
    return top.clEnqueueMapImage(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret);
}

static cl_int CL_API_CALL unexported_clGetImageInfo(cl_mem image, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetImageInfo) fetched = real_functions[SLOT(clGetImageInfo)];
    if (fetched) {
        return fetched(image, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)image;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetImageInfo(cl_mem image, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetImageInfo));
    return top.clGetImageInfo(image, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_mem CL_API_CALL unexported_clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets, const cl_pipe_properties *properties, cl_int *errcode_ret)
{
    __typeof__(top.clCreatePipe) fetched = real_functions[SLOT(clCreatePipe)];
    if (fetched) {
        return fetched(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets, const cl_pipe_properties *properties, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreatePipe));
    return top.clCreatePipe(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret);
}

static cl_int CL_API_CALL unexported_clGetPipeInfo(cl_mem pipe, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetPipeInfo) fetched = real_functions[SLOT(clGetPipeInfo)];
    if (fetched) {
        return fetched(pipe, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)pipe;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetPipeInfo(cl_mem pipe, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetPipeInfo));
    return top.clGetPipeInfo(pipe, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clRetainMemObject(cl_mem memobj)
{
    __typeof__(top.clRetainMemObject) fetched = real_functions[SLOT(clRetainMemObject)];
    if (fetched) {
        return fetched(memobj);
    }
    (void)memobj;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainMemObject(cl_mem memobj)
{
    prepare_slot(SLOT(clRetainMemObject));
    return top.clRetainMemObject(memobj);
}

static cl_int CL_API_CALL unexported_clReleaseMemObject(cl_mem memobj)
{
    __typeof__(top.clReleaseMemObject) fetched = real_functions[SLOT(clReleaseMemObject)];
    if (fetched) {
        return fetched(memobj);
    }
    (void)memobj;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseMemObject(cl_mem memobj)
{
    prepare_slot(SLOT(clReleaseMemObject));
    return top.clReleaseMemObject(memobj);
}

static cl_int CL_API_CALL unexported_clSetMemObjectDestructorCallback(cl_mem memobj, memory_destructor pfn_notify, void *user_data)
{
    __typeof__(top.clSetMemObjectDestructorCallback) fetched = real_functions[SLOT(clSetMemObjectDestructorCallback)];
    if (fetched) {
        return fetched(memobj, pfn_notify, user_data);
    }
    (void)memobj;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetMemObjectDestructorCallback(cl_mem memobj, memory_destructor pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clSetMemObjectDestructorCallback));
    return top.clSetMemObjectDestructorCallback(memobj, pfn_notify, user_data);
}

static cl_int CL_API_CALL unexported_clGetMemObjectInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetMemObjectInfo) fetched = real_functions[SLOT(clGetMemObjectInfo)];
    if (fetched) {
        return fetched(memobj, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)memobj;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetMemObjectInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetMemObjectInfo));
    return top.clGetMemObjectInfo(memobj, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_sampler CL_API_CALL unexported_clCreateSampler(cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode, cl_filter_mode filter_mode, cl_int *errcode_ret)
{
    __typeof__(top.clCreateSampler) fetched = real_functions[SLOT(clCreateSampler)];
    if (fetched) {
        return fetched(context, normalized_coords, addressing_mode, filter_mode, errcode_ret);
    }
    (void)context;
    (void)normalized_coords;
    (void)addressing_mode;
    (void)filter_mode;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_sampler CL_API_CALL clCreateSampler(cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode, cl_filter_mode filter_mode, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateSampler));
    return top.clCreateSampler(context, normalized_coords, addressing_mode, filter_mode, errcode_ret);
}

static cl_sampler CL_API_CALL unexported_clCreateSamplerWithProperties(cl_context context, const cl_sampler_properties *sampler_properties, cl_int *errcode_ret)
{
    __typeof__(top.clCreateSamplerWithProperties) fetched = real_functions[SLOT(clCreateSamplerWithProperties)];
    if (fetched) {
        return fetched(context, sampler_properties, errcode_ret);
    }
    (void)context;
    (void)sampler_properties;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_sampler CL_API_CALL clCreateSamplerWithProperties(cl_context context, const cl_sampler_properties *sampler_properties, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateSamplerWithProperties));
    return top.clCreateSamplerWithProperties(context, sampler_properties, errcode_ret);
}

static cl_int CL_API_CALL unexported_clRetainSampler(cl_sampler sampler)
{
    __typeof__(top.clRetainSampler) fetched = real_functions[SLOT(clRetainSampler)];
    if (fetched) {
        return fetched(sampler);
    }
    (void)sampler;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainSampler(cl_sampler sampler)
{
    prepare_slot(SLOT(clRetainSampler));
    return top.clRetainSampler(sampler);
}

static cl_int CL_API_CALL unexported_clReleaseSampler(cl_sampler sampler)
{
    __typeof__(top.clReleaseSampler) fetched = real_functions[SLOT(clReleaseSampler)];
    if (fetched) {
        return fetched(sampler);
    }
    (void)sampler;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseSampler(cl_sampler sampler)
{
    prepare_slot(SLOT(clReleaseSampler));
    return top.clReleaseSampler(sampler);
}

static cl_int CL_API_CALL unexported_clGetSamplerInfo(cl_sampler sampler, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetSamplerInfo) fetched = real_functions[SLOT(clGetSamplerInfo)];
    if (fetched) {
        return fetched(sampler, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)sampler;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetSamplerInfo(cl_sampler sampler, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetSamplerInfo));
    return top.clGetSamplerInfo(sampler, param_name, param_value_size, param_value, param_value_size_ret);
}

static void * CL_API_CALL unexported_clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    __typeof__(top.clSVMAlloc) fetched = real_functions[SLOT(clSVMAlloc)];
    if (fetched) {
        return fetched(context, flags, size, alignment);
    }
    (void)context;
    (void)flags;
    (void)size;
    (void)alignment;
    return NULL;
}

EXPORTED void * CL_API_CALL clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    prepare_slot(SLOT(clSVMAlloc));
    return top.clSVMAlloc(context, flags, size, alignment);
}

static void CL_API_CALL unexported_clSVMFree(cl_context context, void *svm_pointer)
{
    __typeof__(top.clSVMFree) fetched = real_functions[SLOT(clSVMFree)];
    if (fetched) {
        fetched(context, svm_pointer);
        return;
    }
    (void)context;
    (void)svm_pointer;
}

EXPORTED void CL_API_CALL clSVMFree(cl_context context, void *svm_pointer)
{
    prepare_slot(SLOT(clSVMFree));
    top.clSVMFree(context, svm_pointer);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMFree(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMFree) fetched = real_functions[SLOT(clEnqueueSVMFree)];
    if (fetched) {
        return fetched(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueSVMFree(cl_command_queue command_queue, cl_uint num_svm_pointers, void **svm_pointers, svm_free_callback pfn_free_func, void *user_data, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMFree));
    return top.clEnqueueSVMFree(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMMemcpy) fetched = real_functions[SLOT(clEnqueueSVMMemcpy)];
    if (fetched) {
        return fetched(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr, const void *src_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMMemcpy));
    return top.clEnqueueSVMMemcpy(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMMemFill(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMMemFill) fetched = real_functions[SLOT(clEnqueueSVMMemFill)];
    if (fetched) {
        return fetched(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueSVMMemFill(cl_command_queue command_queue, void *svm_ptr, const void *pattern, size_t pattern_size, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMMemFill));
    return top.clEnqueueSVMMemFill(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMMap(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMMap) fetched = real_functions[SLOT(clEnqueueSVMMap)];
    if (fetched) {
        return fetched(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueSVMMap(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags, void *svm_ptr, size_t size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMMap));
    return top.clEnqueueSVMMap(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMUnmap) fetched = real_functions[SLOT(clEnqueueSVMUnmap)];
    if (fetched) {
        return fetched(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)svm_ptr;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMUnmap));
    return top.clEnqueueSVMUnmap(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueSVMMigrateMem(cl_command_queue command_queue, cl_uint num_svm_pointers, const void **svm_pointers, const size_t *sizes, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueSVMMigrateMem) fetched = real_functions[SLOT(clEnqueueSVMMigrateMem)];
    if (fetched) {
        return fetched(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueSVMMigrateMem(cl_command_queue command_queue, cl_uint num_svm_pointers, const void **svm_pointers, const size_t *sizes, cl_mem_migration_flags flags, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueSVMMigrateMem));
    return top.clEnqueueSVMMigrateMem(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event);
}

static cl_program CL_API_CALL unexported_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode_ret)
{
    __typeof__(top.clCreateProgramWithSource) fetched = real_functions[SLOT(clCreateProgramWithSource)];
    if (fetched) {
        return fetched(context, count, strings, lengths, errcode_ret);
    }
    (void)context;
    (void)count;
    (void)strings;
    (void)lengths;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_program CL_API_CALL clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateProgramWithSource));
    return top.clCreateProgramWithSource(context, count, strings, lengths, errcode_ret);
}

static cl_program CL_API_CALL unexported_clCreateProgramWithIL(cl_context context, const void *il, size_t length, cl_int *errcode_ret)
{
    __typeof__(top.clCreateProgramWithIL) fetched = real_functions[SLOT(clCreateProgramWithIL)];
    if (fetched) {
        return fetched(context, il, length, errcode_ret);
    }
    (void)context;
    (void)il;
    (void)length;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_program CL_API_CALL clCreateProgramWithIL(cl_context context, const void *il, size_t length, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateProgramWithIL));
    return top.clCreateProgramWithIL(context, il, length, errcode_ret);
}

static cl_program CL_API_CALL unexported_clCreateProgramWithBinary(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const size_t *lengths, const unsigned char **binaries, cl_int *binary_status, cl_int *errcode_ret)
{
    __typeof__(top.clCreateProgramWithBinary) fetched = real_functions[SLOT(clCreateProgramWithBinary)];
    if (fetched) {
        return fetched(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret);
    }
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

EXPORTED cl_program CL_API_CALL clCreateProgramWithBinary(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const size_t *lengths, const unsigned char **binaries, cl_int *binary_status, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateProgramWithBinary));
    return top.clCreateProgramWithBinary(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret);
}

static cl_program CL_API_CALL unexported_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *kernel_names, cl_int *errcode_ret)
{
    __typeof__(top.clCreateProgramWithBuiltInKernels) fetched = real_functions[SLOT(clCreateProgramWithBuiltInKernels)];
    if (fetched) {
        return fetched(context, num_devices, device_list, kernel_names, errcode_ret);
    }
    (void)context;
    (void)num_devices;
    (void)device_list;
    (void)kernel_names;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_program CL_API_CALL clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *kernel_names, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateProgramWithBuiltInKernels));
    return top.clCreateProgramWithBuiltInKernels(context, num_devices, device_list, kernel_names, errcode_ret);
}

static cl_int CL_API_CALL unexported_clRetainProgram(cl_program program)
{
    __typeof__(top.clRetainProgram) fetched = real_functions[SLOT(clRetainProgram)];
    if (fetched) {
        return fetched(program);
    }
    (void)program;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainProgram(cl_program program)
{
    prepare_slot(SLOT(clRetainProgram));
    return top.clRetainProgram(program);
}

static cl_int CL_API_CALL unexported_clReleaseProgram(cl_program program)
{
    __typeof__(top.clReleaseProgram) fetched = real_functions[SLOT(clReleaseProgram)];
    if (fetched) {
        return fetched(program);
    }
    (void)program;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseProgram(cl_program program)
{
    prepare_slot(SLOT(clReleaseProgram));
    return top.clReleaseProgram(program);
}

static cl_int CL_API_CALL unexported_clSetProgramReleaseCallback(cl_program program, program_callback pfn_notify, void *user_data)
{
    __typeof__(top.clSetProgramReleaseCallback) fetched = real_functions[SLOT(clSetProgramReleaseCallback)];
    if (fetched) {
        return fetched(program, pfn_notify, user_data);
    }
    (void)program;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetProgramReleaseCallback(cl_program program, program_callback pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clSetProgramReleaseCallback));
    return top.clSetProgramReleaseCallback(program, pfn_notify, user_data);
}

static cl_int CL_API_CALL unexported_clSetProgramSpecializationConstant(cl_program program, cl_uint spec_id, size_t spec_size, const void *spec_value)
{
    __typeof__(top.clSetProgramSpecializationConstant) fetched = real_functions[SLOT(clSetProgramSpecializationConstant)];
    if (fetched) {
        return fetched(program, spec_id, spec_size, spec_value);
    }
    (void)program;
    (void)spec_id;
    (void)spec_size;
    (void)spec_value;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetProgramSpecializationConstant(cl_program program, cl_uint spec_id, size_t spec_size, const void *spec_value)
{
    prepare_slot(SLOT(clSetProgramSpecializationConstant));
    return top.clSetProgramSpecializationConstant(program, spec_id, spec_size, spec_value);
}

static cl_int CL_API_CALL unexported_clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, program_callback pfn_notify, void *user_data)
{
    __typeof__(top.clBuildProgram) fetched = real_functions[SLOT(clBuildProgram)];
    if (fetched) {
        return fetched(program, num_devices, device_list, options, pfn_notify, user_data);
    }
    (void)program;
    (void)num_devices;
    (void)device_list;
    (void)options;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, program_callback pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clBuildProgram));
    return top.clBuildProgram(program, num_devices, device_list, options, pfn_notify, user_data);
}

static cl_int CL_API_CALL unexported_clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_headers, const cl_program *input_headers, const char **header_include_names, program_callback pfn_notify, void *user_data)
{
    __typeof__(top.clCompileProgram) fetched = real_functions[SLOT(clCompileProgram)];
    if (fetched) {
        return fetched(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data);
    }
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

EXPORTED cl_int CL_API_CALL clCompileProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_headers, const cl_program *input_headers, const char **header_include_names, program_callback pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clCompileProgram));
    return top.clCompileProgram(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data);
}

static cl_program CL_API_CALL unexported_clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_programs, const cl_program *input_programs, program_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    __typeof__(top.clLinkProgram) fetched = real_functions[SLOT(clLinkProgram)];
    if (fetched) {
        return fetched(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret);
    }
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

EXPORTED cl_program CL_API_CALL clLinkProgram(cl_context context, cl_uint num_devices, const cl_device_id *device_list, const char *options, cl_uint num_input_programs, const cl_program *input_programs, program_callback pfn_notify, void *user_data, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clLinkProgram));
    return top.clLinkProgram(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret);
}

static cl_int CL_API_CALL unexported_clUnloadPlatformCompiler(cl_platform_id platform)
{
    __typeof__(top.clUnloadPlatformCompiler) fetched = real_functions[SLOT(clUnloadPlatformCompiler)];
    if (fetched) {
        return fetched(platform);
    }
    (void)platform;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clUnloadPlatformCompiler(cl_platform_id platform)
{
    prepare_slot(SLOT(clUnloadPlatformCompiler));
    return top.clUnloadPlatformCompiler(platform);
}

static cl_int CL_API_CALL unexported_clUnloadCompiler(void)
{
    __typeof__(top.clUnloadCompiler) fetched = real_functions[SLOT(clUnloadCompiler)];
    if (fetched) {
        return fetched();
    }
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clUnloadCompiler(void)
{
    prepare_slot(SLOT(clUnloadCompiler));
    return top.clUnloadCompiler();
}

static cl_int CL_API_CALL unexported_clGetProgramInfo(cl_program program, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetProgramInfo) fetched = real_functions[SLOT(clGetProgramInfo)];
    if (fetched) {
        return fetched(program, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)program;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetProgramInfo(cl_program program, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetProgramInfo));
    return top.clGetProgramInfo(program, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetProgramBuildInfo) fetched = real_functions[SLOT(clGetProgramBuildInfo)];
    if (fetched) {
        return fetched(program, device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)program;
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetProgramBuildInfo));
    return top.clGetProgramBuildInfo(program, device, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_kernel CL_API_CALL unexported_clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    __typeof__(top.clCreateKernel) fetched = real_functions[SLOT(clCreateKernel)];
    if (fetched) {
        return fetched(program, kernel_name, errcode_ret);
    }
    (void)program;
    (void)kernel_name;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_kernel CL_API_CALL clCreateKernel(cl_program program, const char *kernel_name, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateKernel));
    return top.clCreateKernel(program, kernel_name, errcode_ret);
}

static cl_int CL_API_CALL unexported_clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels, cl_uint *num_kernels_ret)
{
    __typeof__(top.clCreateKernelsInProgram) fetched = real_functions[SLOT(clCreateKernelsInProgram)];
    if (fetched) {
        return fetched(program, num_kernels, kernels, num_kernels_ret);
    }
    (void)program;
    (void)num_kernels;
    (void)kernels;
    (void)num_kernels_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels, cl_uint *num_kernels_ret)
{
    prepare_slot(SLOT(clCreateKernelsInProgram));
    return top.clCreateKernelsInProgram(program, num_kernels, kernels, num_kernels_ret);
}

static cl_kernel CL_API_CALL unexported_clCloneKernel(cl_kernel source_kernel, cl_int *errcode_ret)
{
    __typeof__(top.clCloneKernel) fetched = real_functions[SLOT(clCloneKernel)];
    if (fetched) {
        return fetched(source_kernel, errcode_ret);
    }
    (void)source_kernel;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_kernel CL_API_CALL clCloneKernel(cl_kernel source_kernel, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCloneKernel));
    return top.clCloneKernel(source_kernel, errcode_ret);
}

static cl_int CL_API_CALL unexported_clRetainKernel(cl_kernel kernel)
{
    __typeof__(top.clRetainKernel) fetched = real_functions[SLOT(clRetainKernel)];
    if (fetched) {
        return fetched(kernel);
    }
    (void)kernel;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainKernel(cl_kernel kernel)
{
    prepare_slot(SLOT(clRetainKernel));
    return top.clRetainKernel(kernel);
}

static cl_int CL_API_CALL unexported_clReleaseKernel(cl_kernel kernel)
{
    __typeof__(top.clReleaseKernel) fetched = real_functions[SLOT(clReleaseKernel)];
    if (fetched) {
        return fetched(kernel);
    }
    (void)kernel;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseKernel(cl_kernel kernel)
{
    prepare_slot(SLOT(clReleaseKernel));
    return top.clReleaseKernel(kernel);
}

static cl_int CL_API_CALL unexported_clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    __typeof__(top.clSetKernelArg) fetched = real_functions[SLOT(clSetKernelArg)];
    if (fetched) {
        return fetched(kernel, arg_index, arg_size, arg_value);
    }
    (void)kernel;
    (void)arg_index;
    (void)arg_size;
    (void)arg_value;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value)
{
    prepare_slot(SLOT(clSetKernelArg));
    return top.clSetKernelArg(kernel, arg_index, arg_size, arg_value);
}

static cl_int CL_API_CALL unexported_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    __typeof__(top.clSetKernelArgSVMPointer) fetched = real_functions[SLOT(clSetKernelArgSVMPointer)];
    if (fetched) {
        return fetched(kernel, arg_index, arg_value);
    }
    (void)kernel;
    (void)arg_index;
    (void)arg_value;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value)
{
    prepare_slot(SLOT(clSetKernelArgSVMPointer));
    return top.clSetKernelArgSVMPointer(kernel, arg_index, arg_value);
}

static cl_int CL_API_CALL unexported_clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name, size_t param_value_size, const void *param_value)
{
    __typeof__(top.clSetKernelExecInfo) fetched = real_functions[SLOT(clSetKernelExecInfo)];
    if (fetched) {
        return fetched(kernel, param_name, param_value_size, param_value);
    }
    (void)kernel;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name, size_t param_value_size, const void *param_value)
{
    prepare_slot(SLOT(clSetKernelExecInfo));
    return top.clSetKernelExecInfo(kernel, param_name, param_value_size, param_value);
}

static cl_int CL_API_CALL unexported_clGetKernelInfo(cl_kernel kernel, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetKernelInfo) fetched = real_functions[SLOT(clGetKernelInfo)];
    if (fetched) {
        return fetched(kernel, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)kernel;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetKernelInfo(cl_kernel kernel, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetKernelInfo));
    return top.clGetKernelInfo(kernel, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_index, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetKernelArgInfo) fetched = real_functions[SLOT(clGetKernelArgInfo)];
    if (fetched) {
        return fetched(kernel, arg_index, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)kernel;
    (void)arg_index;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_index, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetKernelArgInfo));
    return top.clGetKernelArgInfo(kernel, arg_index, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetKernelWorkGroupInfo) fetched = real_functions[SLOT(clGetKernelWorkGroupInfo)];
    if (fetched) {
        return fetched(kernel, device, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)kernel;
    (void)device;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetKernelWorkGroupInfo));
    return top.clGetKernelWorkGroupInfo(kernel, device, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetKernelSubGroupInfo) fetched = real_functions[SLOT(clGetKernelSubGroupInfo)];
    if (fetched) {
        return fetched(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
    }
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

EXPORTED cl_int CL_API_CALL clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetKernelSubGroupInfo));
    return top.clGetKernelSubGroupInfo(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetKernelSubGroupInfoKHR) fetched = real_functions[SLOT(clGetKernelSubGroupInfoKHR)];
    if (fetched) {
        return fetched(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
    }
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

EXPORTED cl_int CL_API_CALL clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint param_name, size_t input_value_size, const void *input_value, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetKernelSubGroupInfoKHR));
    return top.clGetKernelSubGroupInfoKHR(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clGetKernelSuggestedLocalWorkSize(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size)
{
    __typeof__(top.clGetKernelSuggestedLocalWorkSize) fetched = real_functions[SLOT(clGetKernelSuggestedLocalWorkSize)];
    if (fetched) {
        return fetched(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size);
    }
    (void)command_queue;
    (void)kernel;
    (void)work_dim;
    (void)global_work_offset;
    (void)global_work_size;
    (void)suggested_local_work_size;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetKernelSuggestedLocalWorkSize(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, size_t *suggested_local_work_size)
{
    prepare_slot(SLOT(clGetKernelSuggestedLocalWorkSize));
    return top.clGetKernelSuggestedLocalWorkSize(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size);
}

static cl_int CL_API_CALL unexported_clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueNDRangeKernel) fetched = real_functions[SLOT(clEnqueueNDRangeKernel)];
    if (fetched) {
        return fetched(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t *global_work_offset, const size_t *global_work_size, const size_t *local_work_size, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueNDRangeKernel));
    return top.clEnqueueNDRangeKernel(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueTask) fetched = real_functions[SLOT(clEnqueueTask)];
    if (fetched) {
        return fetched(command_queue, kernel, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)kernel;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueTask));
    return top.clEnqueueTask(command_queue, kernel, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueNativeKernel(cl_command_queue command_queue, native_kernel user_func, void *args, size_t cb_args, cl_uint num_mem_objects, const cl_mem *mem_list, const void **args_mem_loc, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueNativeKernel) fetched = real_functions[SLOT(clEnqueueNativeKernel)];
    if (fetched) {
        return fetched(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event);
    }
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

EXPORTED cl_int CL_API_CALL clEnqueueNativeKernel(cl_command_queue command_queue, native_kernel user_func, void *args, size_t cb_args, cl_uint num_mem_objects, const cl_mem *mem_list, const void **args_mem_loc, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueNativeKernel));
    return top.clEnqueueNativeKernel(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event);
}

static cl_event CL_API_CALL unexported_clCreateUserEvent(cl_context context, cl_int *errcode_ret)
{
    __typeof__(top.clCreateUserEvent) fetched = real_functions[SLOT(clCreateUserEvent)];
    if (fetched) {
        return fetched(context, errcode_ret);
    }
    (void)context;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_event CL_API_CALL clCreateUserEvent(cl_context context, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateUserEvent));
    return top.clCreateUserEvent(context, errcode_ret);
}

static cl_int CL_API_CALL unexported_clSetUserEventStatus(cl_event event, cl_int execution_status)
{
    __typeof__(top.clSetUserEventStatus) fetched = real_functions[SLOT(clSetUserEventStatus)];
    if (fetched) {
        return fetched(event, execution_status);
    }
    (void)event;
    (void)execution_status;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetUserEventStatus(cl_event event, cl_int execution_status)
{
    prepare_slot(SLOT(clSetUserEventStatus));
    return top.clSetUserEventStatus(event, execution_status);
}

static cl_int CL_API_CALL unexported_clWaitForEvents(cl_uint num_events, const cl_event *event_list)
{
    __typeof__(top.clWaitForEvents) fetched = real_functions[SLOT(clWaitForEvents)];
    if (fetched) {
        return fetched(num_events, event_list);
    }
    (void)num_events;
    (void)event_list;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clWaitForEvents(cl_uint num_events, const cl_event *event_list)
{
    prepare_slot(SLOT(clWaitForEvents));
    return top.clWaitForEvents(num_events, event_list);
}

static cl_int CL_API_CALL unexported_clGetEventInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetEventInfo) fetched = real_functions[SLOT(clGetEventInfo)];
    if (fetched) {
        return fetched(event, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)event;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetEventInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetEventInfo));
    return top.clGetEventInfo(event, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clSetEventCallback(cl_event event, cl_int command_exec_callback_type, event_callback pfn_notify, void *user_data)
{
    __typeof__(top.clSetEventCallback) fetched = real_functions[SLOT(clSetEventCallback)];
    if (fetched) {
        return fetched(event, command_exec_callback_type, pfn_notify, user_data);
    }
    (void)event;
    (void)command_exec_callback_type;
    (void)pfn_notify;
    (void)user_data;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clSetEventCallback(cl_event event, cl_int command_exec_callback_type, event_callback pfn_notify, void *user_data)
{
    prepare_slot(SLOT(clSetEventCallback));
    return top.clSetEventCallback(event, command_exec_callback_type, pfn_notify, user_data);
}

static cl_int CL_API_CALL unexported_clRetainEvent(cl_event event)
{
    __typeof__(top.clRetainEvent) fetched = real_functions[SLOT(clRetainEvent)];
    if (fetched) {
        return fetched(event);
    }
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clRetainEvent(cl_event event)
{
    prepare_slot(SLOT(clRetainEvent));
    return top.clRetainEvent(event);
}

static cl_int CL_API_CALL unexported_clReleaseEvent(cl_event event)
{
    __typeof__(top.clReleaseEvent) fetched = real_functions[SLOT(clReleaseEvent)];
    if (fetched) {
        return fetched(event);
    }
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clReleaseEvent(cl_event event)
{
    prepare_slot(SLOT(clReleaseEvent));
    return top.clReleaseEvent(event);
}

static cl_int CL_API_CALL unexported_clGetEventProfilingInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetEventProfilingInfo) fetched = real_functions[SLOT(clGetEventProfilingInfo)];
    if (fetched) {
        return fetched(event, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)event;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetEventProfilingInfo(cl_event event, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetEventProfilingInfo));
    return top.clGetEventProfilingInfo(event, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clEnqueueMarkerWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueMarkerWithWaitList) fetched = real_functions[SLOT(clEnqueueMarkerWithWaitList)];
    if (fetched) {
        return fetched(command_queue, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueMarkerWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueMarkerWithWaitList));
    return top.clEnqueueMarkerWithWaitList(command_queue, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueBarrierWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueBarrierWithWaitList) fetched = real_functions[SLOT(clEnqueueBarrierWithWaitList)];
    if (fetched) {
        return fetched(command_queue, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueBarrierWithWaitList(cl_command_queue command_queue, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueBarrierWithWaitList));
    return top.clEnqueueBarrierWithWaitList(command_queue, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueMarker(cl_command_queue command_queue, cl_event *event)
{
    __typeof__(top.clEnqueueMarker) fetched = real_functions[SLOT(clEnqueueMarker)];
    if (fetched) {
        return fetched(command_queue, event);
    }
    (void)command_queue;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueMarker(cl_command_queue command_queue, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueMarker));
    return top.clEnqueueMarker(command_queue, event);
}

static cl_int CL_API_CALL unexported_clEnqueueBarrier(cl_command_queue command_queue)
{
    __typeof__(top.clEnqueueBarrier) fetched = real_functions[SLOT(clEnqueueBarrier)];
    if (fetched) {
        return fetched(command_queue);
    }
    (void)command_queue;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueBarrier(cl_command_queue command_queue)
{
    prepare_slot(SLOT(clEnqueueBarrier));
    return top.clEnqueueBarrier(command_queue);
}

static cl_int CL_API_CALL unexported_clEnqueueWaitForEvents(cl_command_queue command_queue, cl_uint num_events, const cl_event *event_list)
{
    __typeof__(top.clEnqueueWaitForEvents) fetched = real_functions[SLOT(clEnqueueWaitForEvents)];
    if (fetched) {
        return fetched(command_queue, num_events, event_list);
    }
    (void)command_queue;
    (void)num_events;
    (void)event_list;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueWaitForEvents(cl_command_queue command_queue, cl_uint num_events, const cl_event *event_list)
{
    prepare_slot(SLOT(clEnqueueWaitForEvents));
    return top.clEnqueueWaitForEvents(command_queue, num_events, event_list);
}

static cl_int CL_API_CALL unexported_clGetGLContextInfoKHR(const cl_context_properties *properties, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetGLContextInfoKHR) fetched = real_functions[SLOT(clGetGLContextInfoKHR)];
    if (fetched) {
        return fetched(properties, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)properties;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetGLContextInfoKHR(const cl_context_properties *properties, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetGLContextInfoKHR));
    return top.clGetGLContextInfoKHR(properties, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_uint bufobj, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromGLBuffer) fetched = real_functions[SLOT(clCreateFromGLBuffer)];
    if (fetched) {
        return fetched(context, flags, bufobj, errcode_ret);
    }
    (void)context;
    (void)flags;
    (void)bufobj;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_mem CL_API_CALL clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_uint bufobj, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromGLBuffer));
    return top.clCreateFromGLBuffer(context, flags, bufobj, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromGLTexture) fetched = real_functions[SLOT(clCreateFromGLTexture)];
    if (fetched) {
        return fetched(context, flags, target, miplevel, texture, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromGLTexture));
    return top.clCreateFromGLTexture(context, flags, target, miplevel, texture, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromGLTexture2D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromGLTexture2D) fetched = real_functions[SLOT(clCreateFromGLTexture2D)];
    if (fetched) {
        return fetched(context, flags, target, miplevel, texture, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateFromGLTexture2D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromGLTexture2D));
    return top.clCreateFromGLTexture2D(context, flags, target, miplevel, texture, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromGLTexture3D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromGLTexture3D) fetched = real_functions[SLOT(clCreateFromGLTexture3D)];
    if (fetched) {
        return fetched(context, flags, target, miplevel, texture, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateFromGLTexture3D(cl_context context, cl_mem_flags flags, cl_uint target, cl_int miplevel, cl_uint texture, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromGLTexture3D));
    return top.clCreateFromGLTexture3D(context, flags, target, miplevel, texture, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_uint renderbuffer, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromGLRenderbuffer) fetched = real_functions[SLOT(clCreateFromGLRenderbuffer)];
    if (fetched) {
        return fetched(context, flags, renderbuffer, errcode_ret);
    }
    (void)context;
    (void)flags;
    (void)renderbuffer;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_mem CL_API_CALL clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_uint renderbuffer, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromGLRenderbuffer));
    return top.clCreateFromGLRenderbuffer(context, flags, renderbuffer, errcode_ret);
}

static cl_int CL_API_CALL unexported_clGetGLObjectInfo(cl_mem memobj, cl_uint *gl_object_type, cl_uint *gl_object_name)
{
    __typeof__(top.clGetGLObjectInfo) fetched = real_functions[SLOT(clGetGLObjectInfo)];
    if (fetched) {
        return fetched(memobj, gl_object_type, gl_object_name);
    }
    (void)memobj;
    (void)gl_object_type;
    (void)gl_object_name;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetGLObjectInfo(cl_mem memobj, cl_uint *gl_object_type, cl_uint *gl_object_name)
{
    prepare_slot(SLOT(clGetGLObjectInfo));
    return top.clGetGLObjectInfo(memobj, gl_object_type, gl_object_name);
}

static cl_int CL_API_CALL unexported_clGetGLTextureInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    __typeof__(top.clGetGLTextureInfo) fetched = real_functions[SLOT(clGetGLTextureInfo)];
    if (fetched) {
        return fetched(memobj, param_name, param_value_size, param_value, param_value_size_ret);
    }
    (void)memobj;
    (void)param_name;
    (void)param_value_size;
    (void)param_value;
    (void)param_value_size_ret;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clGetGLTextureInfo(cl_mem memobj, cl_uint param_name, size_t param_value_size, void *param_value, size_t *param_value_size_ret)
{
    prepare_slot(SLOT(clGetGLTextureInfo));
    return top.clGetGLTextureInfo(memobj, param_name, param_value_size, param_value, param_value_size_ret);
}

static cl_int CL_API_CALL unexported_clEnqueueAcquireGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueAcquireGLObjects) fetched = real_functions[SLOT(clEnqueueAcquireGLObjects)];
    if (fetched) {
        return fetched(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueAcquireGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueAcquireGLObjects));
    return top.clEnqueueAcquireGLObjects(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueReleaseGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueReleaseGLObjects) fetched = real_functions[SLOT(clEnqueueReleaseGLObjects)];
    if (fetched) {
        return fetched(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueReleaseGLObjects(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueReleaseGLObjects));
    return top.clEnqueueReleaseGLObjects(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
}

static cl_event CL_API_CALL unexported_clCreateEventFromGLsyncKHR(cl_context context, void *sync, cl_int *errcode_ret)
{
    __typeof__(top.clCreateEventFromGLsyncKHR) fetched = real_functions[SLOT(clCreateEventFromGLsyncKHR)];
    if (fetched) {
        return fetched(context, sync, errcode_ret);
    }
    (void)context;
    (void)sync;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_event CL_API_CALL clCreateEventFromGLsyncKHR(cl_context context, void *sync, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateEventFromGLsyncKHR));
    return top.clCreateEventFromGLsyncKHR(context, sync, errcode_ret);
}

static cl_mem CL_API_CALL unexported_clCreateFromEGLImageKHR(cl_context context, void *egldisplay, void *eglimage, cl_mem_flags flags, const intptr_t *properties, cl_int *errcode_ret)
{
    __typeof__(top.clCreateFromEGLImageKHR) fetched = real_functions[SLOT(clCreateFromEGLImageKHR)];
    if (fetched) {
        return fetched(context, egldisplay, eglimage, flags, properties, errcode_ret);
    }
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

EXPORTED cl_mem CL_API_CALL clCreateFromEGLImageKHR(cl_context context, void *egldisplay, void *eglimage, cl_mem_flags flags, const intptr_t *properties, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateFromEGLImageKHR));
    return top.clCreateFromEGLImageKHR(context, egldisplay, eglimage, flags, properties, errcode_ret);
}

static cl_int CL_API_CALL unexported_clEnqueueAcquireEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueAcquireEGLObjectsKHR) fetched = real_functions[SLOT(clEnqueueAcquireEGLObjectsKHR)];
    if (fetched) {
        return fetched(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueAcquireEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueAcquireEGLObjectsKHR));
    return top.clEnqueueAcquireEGLObjectsKHR(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
}

static cl_int CL_API_CALL unexported_clEnqueueReleaseEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    __typeof__(top.clEnqueueReleaseEGLObjectsKHR) fetched = real_functions[SLOT(clEnqueueReleaseEGLObjectsKHR)];
    if (fetched) {
        return fetched(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
    }
    (void)command_queue;
    (void)num_objects;
    (void)mem_objects;
    (void)num_events_in_wait_list;
    (void)event_wait_list;
    (void)event;
    return CL_INVALID_OPERATION;
}

EXPORTED cl_int CL_API_CALL clEnqueueReleaseEGLObjectsKHR(cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects, cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event)
{
    prepare_slot(SLOT(clEnqueueReleaseEGLObjectsKHR));
    return top.clEnqueueReleaseEGLObjectsKHR(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event);
}

static cl_event CL_API_CALL unexported_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode_ret)
{
    __typeof__(top.clCreateEventFromEGLSyncKHR) fetched = real_functions[SLOT(clCreateEventFromEGLSyncKHR)];
    if (fetched) {
        return fetched(context, sync, display, errcode_ret);
    }
    (void)context;
    (void)sync;
    (void)display;
    if (errcode_ret) {
        *errcode_ret = CL_INVALID_OPERATION;
    }
    return NULL;
}

EXPORTED cl_event CL_API_CALL clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode_ret)
{
    prepare_slot(SLOT(clCreateEventFromEGLSyncKHR));
    return top.clCreateEventFromEGLSyncKHR(context, sync, display, errcode_ret);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
const struct slot slots[SLOT_COUNT] = {
    [SLOT(clGetPlatformIDs)] = {"clGetPlatformIDs", (void *)clGetPlatformIDs, (void *)unexported_clGetPlatformIDs},
    [SLOT(clGetPlatformInfo)] = {"clGetPlatformInfo", (void *)clGetPlatformInfo, (void *)unexported_clGetPlatformInfo},
    [SLOT(clGetDeviceIDs)] = {"clGetDeviceIDs", (void *)clGetDeviceIDs, (void *)unexported_clGetDeviceIDs},
    [SLOT(clGetDeviceInfo)] = {"clGetDeviceInfo", (void *)clGetDeviceInfo, (void *)unexported_clGetDeviceInfo},
    [SLOT(clGetDeviceAndHostTimer)] = {"clGetDeviceAndHostTimer", (void *)clGetDeviceAndHostTimer, (void *)unexported_clGetDeviceAndHostTimer},
    [SLOT(clGetHostTimer)] = {"clGetHostTimer", (void *)clGetHostTimer, (void *)unexported_clGetHostTimer},
    [SLOT(clCreateSubDevices)] = {"clCreateSubDevices", (void *)clCreateSubDevices, (void *)unexported_clCreateSubDevices},
    [SLOT(clRetainDevice)] = {"clRetainDevice", (void *)clRetainDevice, (void *)unexported_clRetainDevice},
    [SLOT(clReleaseDevice)] = {"clReleaseDevice", (void *)clReleaseDevice, (void *)unexported_clReleaseDevice},
    [SLOT(clCreateSubDevicesEXT)] = {"clCreateSubDevicesEXT", (void *)clCreateSubDevicesEXT, (void *)unexported_clCreateSubDevicesEXT},
    [SLOT(clRetainDeviceEXT)] = {"clRetainDeviceEXT", (void *)clRetainDeviceEXT, (void *)unexported_clRetainDeviceEXT},
    [SLOT(clReleaseDeviceEXT)] = {"clReleaseDeviceEXT", (void *)clReleaseDeviceEXT, (void *)unexported_clReleaseDeviceEXT},
    [SLOT(clCreateContext)] = {"clCreateContext", (void *)clCreateContext, (void *)unexported_clCreateContext},
    [SLOT(clCreateContextFromType)] = {"clCreateContextFromType", (void *)clCreateContextFromType, (void *)unexported_clCreateContextFromType},
    [SLOT(clRetainContext)] = {"clRetainContext", (void *)clRetainContext, (void *)unexported_clRetainContext},
    [SLOT(clReleaseContext)] = {"clReleaseContext", (void *)clReleaseContext, (void *)unexported_clReleaseContext},
    [SLOT(clGetContextInfo)] = {"clGetContextInfo", (void *)clGetContextInfo, (void *)unexported_clGetContextInfo},
    [SLOT(clSetContextDestructorCallback)] = {"clSetContextDestructorCallback", (void *)clSetContextDestructorCallback, (void *)unexported_clSetContextDestructorCallback},
    [SLOT(clCreateCommandQueue)] = {"clCreateCommandQueue", (void *)clCreateCommandQueue, (void *)unexported_clCreateCommandQueue},
    [SLOT(clCreateCommandQueueWithProperties)] = {"clCreateCommandQueueWithProperties", (void *)clCreateCommandQueueWithProperties, (void *)unexported_clCreateCommandQueueWithProperties},
    [SLOT(clSetDefaultDeviceCommandQueue)] = {"clSetDefaultDeviceCommandQueue", (void *)clSetDefaultDeviceCommandQueue, (void *)unexported_clSetDefaultDeviceCommandQueue},
    [SLOT(clRetainCommandQueue)] = {"clRetainCommandQueue", (void *)clRetainCommandQueue, (void *)unexported_clRetainCommandQueue},
    [SLOT(clReleaseCommandQueue)] = {"clReleaseCommandQueue", (void *)clReleaseCommandQueue, (void *)unexported_clReleaseCommandQueue},
    [SLOT(clGetCommandQueueInfo)] = {"clGetCommandQueueInfo", (void *)clGetCommandQueueInfo, (void *)unexported_clGetCommandQueueInfo},
    [SLOT(clSetCommandQueueProperty)] = {"clSetCommandQueueProperty", (void *)clSetCommandQueueProperty, (void *)unexported_clSetCommandQueueProperty},
    [SLOT(clFlush)] = {"clFlush", (void *)clFlush, (void *)unexported_clFlush},
    [SLOT(clFinish)] = {"clFinish", (void *)clFinish, (void *)unexported_clFinish},
    [SLOT(clGetExtensionFunctionAddress)] = {"clGetExtensionFunctionAddress", (void *)clGetExtensionFunctionAddress, (void *)unexported_clGetExtensionFunctionAddress},
    [SLOT(clGetExtensionFunctionAddressForPlatform)] = {"clGetExtensionFunctionAddressForPlatform", (void *)clGetExtensionFunctionAddressForPlatform, (void *)unexported_clGetExtensionFunctionAddressForPlatform},
    [SLOT(clCreateBuffer)] = {"clCreateBuffer", (void *)clCreateBuffer, (void *)unexported_clCreateBuffer},
    [SLOT(clCreateBufferWithProperties)] = {"clCreateBufferWithProperties", (void *)clCreateBufferWithProperties, (void *)unexported_clCreateBufferWithProperties},
    [SLOT(clCreateSubBuffer)] = {"clCreateSubBuffer", (void *)clCreateSubBuffer, (void *)unexported_clCreateSubBuffer},
    [SLOT(clEnqueueReadBuffer)] = {"clEnqueueReadBuffer", (void *)clEnqueueReadBuffer, (void *)unexported_clEnqueueReadBuffer},
    [SLOT(clEnqueueWriteBuffer)] = {"clEnqueueWriteBuffer", (void *)clEnqueueWriteBuffer, (void *)unexported_clEnqueueWriteBuffer},
    [SLOT(clEnqueueReadBufferRect)] = {"clEnqueueReadBufferRect", (void *)clEnqueueReadBufferRect, (void *)unexported_clEnqueueReadBufferRect},
    [SLOT(clEnqueueWriteBufferRect)] = {"clEnqueueWriteBufferRect", (void *)clEnqueueWriteBufferRect, (void *)unexported_clEnqueueWriteBufferRect},
    [SLOT(clEnqueueCopyBuffer)] = {"clEnqueueCopyBuffer", (void *)clEnqueueCopyBuffer, (void *)unexported_clEnqueueCopyBuffer},
    [SLOT(clEnqueueCopyBufferRect)] = {"clEnqueueCopyBufferRect", (void *)clEnqueueCopyBufferRect, (void *)unexported_clEnqueueCopyBufferRect},
    [SLOT(clEnqueueFillBuffer)] = {"clEnqueueFillBuffer", (void *)clEnqueueFillBuffer, (void *)unexported_clEnqueueFillBuffer},
    [SLOT(clEnqueueMapBuffer)] = {"clEnqueueMapBuffer", (void *)clEnqueueMapBuffer, (void *)unexported_clEnqueueMapBuffer},
    [SLOT(clEnqueueUnmapMemObject)] = {"clEnqueueUnmapMemObject", (void *)clEnqueueUnmapMemObject, (void *)unexported_clEnqueueUnmapMemObject},
    [SLOT(clEnqueueMigrateMemObjects)] = {"clEnqueueMigrateMemObjects", (void *)clEnqueueMigrateMemObjects, (void *)unexported_clEnqueueMigrateMemObjects},
    [SLOT(clCreateImage)] = {"clCreateImage", (void *)clCreateImage, (void *)unexported_clCreateImage},
    [SLOT(clCreateImageWithProperties)] = {"clCreateImageWithProperties", (void *)clCreateImageWithProperties, (void *)unexported_clCreateImageWithProperties},
    [SLOT(clCreateImage2D)] = {"clCreateImage2D", (void *)clCreateImage2D, (void *)unexported_clCreateImage2D},
    [SLOT(clCreateImage3D)] = {"clCreateImage3D", (void *)clCreateImage3D, (void *)unexported_clCreateImage3D},
    [SLOT(clGetSupportedImageFormats)] = {"clGetSupportedImageFormats", (void *)clGetSupportedImageFormats, (void *)unexported_clGetSupportedImageFormats},
    [SLOT(clEnqueueReadImage)] = {"clEnqueueReadImage", (void *)clEnqueueReadImage, (void *)unexported_clEnqueueReadImage},
    [SLOT(clEnqueueWriteImage)] = {"clEnqueueWriteImage", (void *)clEnqueueWriteImage, (void *)unexported_clEnqueueWriteImage},
    [SLOT(clEnqueueCopyImage)] = {"clEnqueueCopyImage", (void *)clEnqueueCopyImage, (void *)unexported_clEnqueueCopyImage},
    [SLOT(clEnqueueFillImage)] = {"clEnqueueFillImage", (void *)clEnqueueFillImage, (void *)unexported_clEnqueueFillImage},
    [SLOT(clEnqueueCopyImageToBuffer)] = {"clEnqueueCopyImageToBuffer", (void *)clEnqueueCopyImageToBuffer, (void *)unexported_clEnqueueCopyImageToBuffer},
    [SLOT(clEnqueueCopyBufferToImage)] = {"clEnqueueCopyBufferToImage", (void *)clEnqueueCopyBufferToImage, (void *)unexported_clEnqueueCopyBufferToImage},
    [SLOT(clEnqueueMapImage)] = {"clEnqueueMapImage", (void *)clEnqueueMapImage, (void *)unexported_clEnqueueMapImage},
    [SLOT(clGetImageInfo)] = {"clGetImageInfo", (void *)clGetImageInfo, (void *)unexported_clGetImageInfo},
    [SLOT(clCreatePipe)] = {"clCreatePipe", (void *)clCreatePipe, (void *)unexported_clCreatePipe},
    [SLOT(clGetPipeInfo)] = {"clGetPipeInfo", (void *)clGetPipeInfo, (void *)unexported_clGetPipeInfo},
    [SLOT(clRetainMemObject)] = {"clRetainMemObject", (void *)clRetainMemObject, (void *)unexported_clRetainMemObject},
    [SLOT(clReleaseMemObject)] = {"clReleaseMemObject", (void *)clReleaseMemObject, (void *)unexported_clReleaseMemObject},
    [SLOT(clSetMemObjectDestructorCallback)] = {"clSetMemObjectDestructorCallback", (void *)clSetMemObjectDestructorCallback, (void *)unexported_clSetMemObjectDestructorCallback},
    [SLOT(clGetMemObjectInfo)] = {"clGetMemObjectInfo", (void *)clGetMemObjectInfo, (void *)unexported_clGetMemObjectInfo},
    [SLOT(clCreateSampler)] = {"clCreateSampler", (void *)clCreateSampler, (void *)unexported_clCreateSampler},
    [SLOT(clCreateSamplerWithProperties)] = {"clCreateSamplerWithProperties", (void *)clCreateSamplerWithProperties, (void *)unexported_clCreateSamplerWithProperties},
    [SLOT(clRetainSampler)] = {"clRetainSampler", (void *)clRetainSampler, (void *)unexported_clRetainSampler},
    [SLOT(clReleaseSampler)] = {"clReleaseSampler", (void *)clReleaseSampler, (void *)unexported_clReleaseSampler},
    [SLOT(clGetSamplerInfo)] = {"clGetSamplerInfo", (void *)clGetSamplerInfo, (void *)unexported_clGetSamplerInfo},
    [SLOT(clSVMAlloc)] = {"clSVMAlloc", (void *)clSVMAlloc, (void *)unexported_clSVMAlloc},
    [SLOT(clSVMFree)] = {"clSVMFree", (void *)clSVMFree, (void *)unexported_clSVMFree},
    [SLOT(clEnqueueSVMFree)] = {"clEnqueueSVMFree", (void *)clEnqueueSVMFree, (void *)unexported_clEnqueueSVMFree},
    [SLOT(clEnqueueSVMMemcpy)] = {"clEnqueueSVMMemcpy", (void *)clEnqueueSVMMemcpy, (void *)unexported_clEnqueueSVMMemcpy},
    [SLOT(clEnqueueSVMMemFill)] = {"clEnqueueSVMMemFill", (void *)clEnqueueSVMMemFill, (void *)unexported_clEnqueueSVMMemFill},
    [SLOT(clEnqueueSVMMap)] = {"clEnqueueSVMMap", (void *)clEnqueueSVMMap, (void *)unexported_clEnqueueSVMMap},
    [SLOT(clEnqueueSVMUnmap)] = {"clEnqueueSVMUnmap", (void *)clEnqueueSVMUnmap, (void *)unexported_clEnqueueSVMUnmap},
    [SLOT(clEnqueueSVMMigrateMem)] = {"clEnqueueSVMMigrateMem", (void *)clEnqueueSVMMigrateMem, (void *)unexported_clEnqueueSVMMigrateMem},
    [SLOT(clCreateProgramWithSource)] = {"clCreateProgramWithSource", (void *)clCreateProgramWithSource, (void *)unexported_clCreateProgramWithSource},
    [SLOT(clCreateProgramWithIL)] = {"clCreateProgramWithIL", (void *)clCreateProgramWithIL, (void *)unexported_clCreateProgramWithIL},
    [SLOT(clCreateProgramWithBinary)] = {"clCreateProgramWithBinary", (void *)clCreateProgramWithBinary, (void *)unexported_clCreateProgramWithBinary},
    [SLOT(clCreateProgramWithBuiltInKernels)] = {"clCreateProgramWithBuiltInKernels", (void *)clCreateProgramWithBuiltInKernels, (void *)unexported_clCreateProgramWithBuiltInKernels},
    [SLOT(clRetainProgram)] = {"clRetainProgram", (void *)clRetainProgram, (void *)unexported_clRetainProgram},
    [SLOT(clReleaseProgram)] = {"clReleaseProgram", (void *)clReleaseProgram, (void *)unexported_clReleaseProgram},
    [SLOT(clSetProgramReleaseCallback)] = {"clSetProgramReleaseCallback", (void *)clSetProgramReleaseCallback, (void *)unexported_clSetProgramReleaseCallback},
    [SLOT(clSetProgramSpecializationConstant)] = {"clSetProgramSpecializationConstant", (void *)clSetProgramSpecializationConstant, (void *)unexported_clSetProgramSpecializationConstant},
    [SLOT(clBuildProgram)] = {"clBuildProgram", (void *)clBuildProgram, (void *)unexported_clBuildProgram},
    [SLOT(clCompileProgram)] = {"clCompileProgram", (void *)clCompileProgram, (void *)unexported_clCompileProgram},
    [SLOT(clLinkProgram)] = {"clLinkProgram", (void *)clLinkProgram, (void *)unexported_clLinkProgram},
    [SLOT(clUnloadPlatformCompiler)] = {"clUnloadPlatformCompiler", (void *)clUnloadPlatformCompiler, (void *)unexported_clUnloadPlatformCompiler},
    [SLOT(clUnloadCompiler)] = {"clUnloadCompiler", (void *)clUnloadCompiler, (void *)unexported_clUnloadCompiler},
    [SLOT(clGetProgramInfo)] = {"clGetProgramInfo", (void *)clGetProgramInfo, (void *)unexported_clGetProgramInfo},
    [SLOT(clGetProgramBuildInfo)] = {"clGetProgramBuildInfo", (void *)clGetProgramBuildInfo, (void *)unexported_clGetProgramBuildInfo},
    [SLOT(clCreateKernel)] = {"clCreateKernel", (void *)clCreateKernel, (void *)unexported_clCreateKernel},
    [SLOT(clCreateKernelsInProgram)] = {"clCreateKernelsInProgram", (void *)clCreateKernelsInProgram, (void *)unexported_clCreateKernelsInProgram},
    [SLOT(clCloneKernel)] = {"clCloneKernel", (void *)clCloneKernel, (void *)unexported_clCloneKernel},
    [SLOT(clRetainKernel)] = {"clRetainKernel", (void *)clRetainKernel, (void *)unexported_clRetainKernel},
    [SLOT(clReleaseKernel)] = {"clReleaseKernel", (void *)clReleaseKernel, (void *)unexported_clReleaseKernel},
    [SLOT(clSetKernelArg)] = {"clSetKernelArg", (void *)clSetKernelArg, (void *)unexported_clSetKernelArg},
    [SLOT(clSetKernelArgSVMPointer)] = {"clSetKernelArgSVMPointer", (void *)clSetKernelArgSVMPointer, (void *)unexported_clSetKernelArgSVMPointer},
    [SLOT(clSetKernelExecInfo)] = {"clSetKernelExecInfo", (void *)clSetKernelExecInfo, (void *)unexported_clSetKernelExecInfo},
    [SLOT(clGetKernelInfo)] = {"clGetKernelInfo", (void *)clGetKernelInfo, (void *)unexported_clGetKernelInfo},
    [SLOT(clGetKernelArgInfo)] = {"clGetKernelArgInfo", (void *)clGetKernelArgInfo, (void *)unexported_clGetKernelArgInfo},
    [SLOT(clGetKernelWorkGroupInfo)] = {"clGetKernelWorkGroupInfo", (void *)clGetKernelWorkGroupInfo, (void *)unexported_clGetKernelWorkGroupInfo},
    [SLOT(clGetKernelSubGroupInfo)] = {"clGetKernelSubGroupInfo", (void *)clGetKernelSubGroupInfo, (void *)unexported_clGetKernelSubGroupInfo},
    [SLOT(clGetKernelSubGroupInfoKHR)] = {"clGetKernelSubGroupInfoKHR", (void *)clGetKernelSubGroupInfoKHR, (void *)unexported_clGetKernelSubGroupInfoKHR},
    [SLOT(clGetKernelSuggestedLocalWorkSize)] = {"clGetKernelSuggestedLocalWorkSize", (void *)clGetKernelSuggestedLocalWorkSize, (void *)unexported_clGetKernelSuggestedLocalWorkSize},
    [SLOT(clEnqueueNDRangeKernel)] = {"clEnqueueNDRangeKernel", (void *)clEnqueueNDRangeKernel, (void *)unexported_clEnqueueNDRangeKernel},
    [SLOT(clEnqueueTask)] = {"clEnqueueTask", (void *)clEnqueueTask, (void *)unexported_clEnqueueTask},
    [SLOT(clEnqueueNativeKernel)] = {"clEnqueueNativeKernel", (void *)clEnqueueNativeKernel, (void *)unexported_clEnqueueNativeKernel},
    [SLOT(clCreateUserEvent)] = {"clCreateUserEvent", (void *)clCreateUserEvent, (void *)unexported_clCreateUserEvent},
    [SLOT(clSetUserEventStatus)] = {"clSetUserEventStatus", (void *)clSetUserEventStatus, (void *)unexported_clSetUserEventStatus},
    [SLOT(clWaitForEvents)] = {"clWaitForEvents", (void *)clWaitForEvents, (void *)unexported_clWaitForEvents},
    [SLOT(clGetEventInfo)] = {"clGetEventInfo", (void *)clGetEventInfo, (void *)unexported_clGetEventInfo},
    [SLOT(clSetEventCallback)] = {"clSetEventCallback", (void *)clSetEventCallback, (void *)unexported_clSetEventCallback},
    [SLOT(clRetainEvent)] = {"clRetainEvent", (void *)clRetainEvent, (void *)unexported_clRetainEvent},
    [SLOT(clReleaseEvent)] = {"clReleaseEvent", (void *)clReleaseEvent, (void *)unexported_clReleaseEvent},
    [SLOT(clGetEventProfilingInfo)] = {"clGetEventProfilingInfo", (void *)clGetEventProfilingInfo, (void *)unexported_clGetEventProfilingInfo},
    [SLOT(clEnqueueMarkerWithWaitList)] = {"clEnqueueMarkerWithWaitList", (void *)clEnqueueMarkerWithWaitList, (void *)unexported_clEnqueueMarkerWithWaitList},
    [SLOT(clEnqueueBarrierWithWaitList)] = {"clEnqueueBarrierWithWaitList", (void *)clEnqueueBarrierWithWaitList, (void *)unexported_clEnqueueBarrierWithWaitList},
    [SLOT(clEnqueueMarker)] = {"clEnqueueMarker", (void *)clEnqueueMarker, (void *)unexported_clEnqueueMarker},
    [SLOT(clEnqueueBarrier)] = {"clEnqueueBarrier", (void *)clEnqueueBarrier, (void *)unexported_clEnqueueBarrier},
    [SLOT(clEnqueueWaitForEvents)] = {"clEnqueueWaitForEvents", (void *)clEnqueueWaitForEvents, (void *)unexported_clEnqueueWaitForEvents},
    [SLOT(clGetGLContextInfoKHR)] = {"clGetGLContextInfoKHR", (void *)clGetGLContextInfoKHR, (void *)unexported_clGetGLContextInfoKHR},
    [SLOT(clCreateFromGLBuffer)] = {"clCreateFromGLBuffer", (void *)clCreateFromGLBuffer, (void *)unexported_clCreateFromGLBuffer},
    [SLOT(clCreateFromGLTexture)] = {"clCreateFromGLTexture", (void *)clCreateFromGLTexture, (void *)unexported_clCreateFromGLTexture},
    [SLOT(clCreateFromGLTexture2D)] = {"clCreateFromGLTexture2D", (void *)clCreateFromGLTexture2D, (void *)unexported_clCreateFromGLTexture2D},
    [SLOT(clCreateFromGLTexture3D)] = {"clCreateFromGLTexture3D", (void *)clCreateFromGLTexture3D, (void *)unexported_clCreateFromGLTexture3D},
    [SLOT(clCreateFromGLRenderbuffer)] = {"clCreateFromGLRenderbuffer", (void *)clCreateFromGLRenderbuffer, (void *)unexported_clCreateFromGLRenderbuffer},
    [SLOT(clGetGLObjectInfo)] = {"clGetGLObjectInfo", (void *)clGetGLObjectInfo, (void *)unexported_clGetGLObjectInfo},
    [SLOT(clGetGLTextureInfo)] = {"clGetGLTextureInfo", (void *)clGetGLTextureInfo, (void *)unexported_clGetGLTextureInfo},
    [SLOT(clEnqueueAcquireGLObjects)] = {"clEnqueueAcquireGLObjects", (void *)clEnqueueAcquireGLObjects, (void *)unexported_clEnqueueAcquireGLObjects},
    [SLOT(clEnqueueReleaseGLObjects)] = {"clEnqueueReleaseGLObjects", (void *)clEnqueueReleaseGLObjects, (void *)unexported_clEnqueueReleaseGLObjects},
    [SLOT(clCreateEventFromGLsyncKHR)] = {"clCreateEventFromGLsyncKHR", (void *)clCreateEventFromGLsyncKHR, (void *)unexported_clCreateEventFromGLsyncKHR},
    [SLOT(clCreateFromEGLImageKHR)] = {"clCreateFromEGLImageKHR", (void *)clCreateFromEGLImageKHR, (void *)unexported_clCreateFromEGLImageKHR},
    [SLOT(clEnqueueAcquireEGLObjectsKHR)] = {"clEnqueueAcquireEGLObjectsKHR", (void *)clEnqueueAcquireEGLObjectsKHR, (void *)unexported_clEnqueueAcquireEGLObjectsKHR},
    [SLOT(clEnqueueReleaseEGLObjectsKHR)] = {"clEnqueueReleaseEGLObjectsKHR", (void *)clEnqueueReleaseEGLObjectsKHR, (void *)unexported_clEnqueueReleaseEGLObjectsKHR},
    [SLOT(clCreateEventFromEGLSyncKHR)] = {"clCreateEventFromEGLSyncKHR", (void *)clCreateEventFromEGLSyncKHR, (void *)unexported_clCreateEventFromEGLSyncKHR},
};
