/* Made by scripts/generate.py from layer/api/description. */
/* clang-format off */
#include "layer/trace/decode.h"

static const struct logged_parameter clGetPlatformIDs_parameters[] = {
    {"num_entries=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"platforms=", 10, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_platform_id), 0, -1, true},
    {"num_platforms=", 14, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clGetPlatformInfo_parameters[] = {
    {"platform=", 9, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetDeviceIDs_parameters[] = {
    {"platform=", 9, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device_type=", 12, FORM_DEVICE_TYPE, SHAPE_VALUE, 0, 0, -1, false},
    {"num_entries=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"devices=", 8, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 2, -1, true},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clGetDeviceInfo_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetDeviceAndHostTimer_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device_timestamp=", 17, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"host_timestamp=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetHostTimer_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"host_timestamp=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateSubDevices_parameters[] = {
    {"in_device=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_PARTITION, SHAPE_VALUE, 0, 0, -1, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"out_devices=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 2, -1, true},
    {"num_devices_ret=", 16, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clRetainDevice_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseDevice_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clCreateSubDevicesEXT_parameters[] = {
    {"in_device=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_ulong), 0, -1, false},
    {"num_entries=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"out_devices=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 2, -1, true},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clRetainDeviceEXT_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseDeviceEXT_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clCreateContext_parameters[] = {
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"devices=", 8, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 0, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateContextFromType_parameters[] = {
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"device_type=", 12, FORM_DEVICE_TYPE, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clRetainContext_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseContext_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetContextInfo_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSetContextDestructorCallback_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateCommandQueue_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_COMMAND_QUEUE_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateCommandQueueWithProperties_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetDefaultDeviceCommandQueue_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
};
static const struct logged_parameter clRetainCommandQueue_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseCommandQueue_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetCommandQueueInfo_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSetCommandQueueProperty_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_COMMAND_QUEUE_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"enable=", 7, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"old_properties=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clFlush_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clFinish_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetExtensionFunctionAddress_parameters[] = {
    {"func_name=", 10, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetExtensionFunctionAddressForPlatform_parameters[] = {
    {"platform=", 9, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"func_name=", 10, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateBuffer_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateBufferWithProperties_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateSubBuffer_parameters[] = {
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_create_type=", 19, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_create_info=", 19, FORM_BUFFER_REGION, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueReadBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_read=", 14, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"offset=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueWriteBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_write=", 15, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"offset=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueReadBufferRect_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_read=", 14, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_origin=", 14, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"host_origin=", 12, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"buffer_row_pitch=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_slice_pitch=", 19, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_row_pitch=", 15, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_slice_pitch=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 11, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueWriteBufferRect_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_write=", 15, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_origin=", 14, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"host_origin=", 12, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"buffer_row_pitch=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer_slice_pitch=", 19, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_row_pitch=", 15, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_slice_pitch=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 11, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueCopyBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"src_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueCopyBufferRect_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"src_row_pitch=", 14, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"src_slice_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_row_pitch=", 14, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_slice_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 10, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueFillBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"offset=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMapBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_map=", 13, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"map_flags=", 10, FORM_MAP_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"offset=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueUnmapMemObject_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"mapped_ptr=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMigrateMemObjects_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_mem_objects=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"flags=", 6, FORM_MEM_MIGRATION_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateImage_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"image_format=", 13, FORM_IMAGE_FORMAT, SHAPE_VALUE, 0, 0, -1, false},
    {"image_desc=", 11, FORM_IMAGE_DESC, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateImageWithProperties_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"image_format=", 13, FORM_IMAGE_FORMAT, SHAPE_VALUE, 0, 0, -1, false},
    {"image_desc=", 11, FORM_IMAGE_DESC, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateImage2D_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"image_format=", 13, FORM_IMAGE_FORMAT, SHAPE_VALUE, 0, 0, -1, false},
    {"image_width=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_height=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_row_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateImage3D_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"image_format=", 13, FORM_IMAGE_FORMAT, SHAPE_VALUE, 0, 0, -1, false},
    {"image_width=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_height=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_depth=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_row_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_slice_pitch=", 18, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetSupportedImageFormats_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"image_type=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"num_entries=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_formats=", 14, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_image_formats=", 18, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clEnqueueReadImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_read=", 14, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"origin=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"row_pitch=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"slice_pitch=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 8, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueWriteImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_write=", 15, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"origin=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"input_row_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"input_slice_pitch=", 18, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 8, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueCopyImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"src_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"dst_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueFillImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"fill_color=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"origin=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueCopyImageToBuffer_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"src_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueCopyBufferToImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"dst_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"src_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMapImage_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"blocking_map=", 13, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"map_flags=", 10, FORM_MAP_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"origin=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"image_row_pitch=", 16, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
    {"image_slice_pitch=", 18, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 8, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clGetImageInfo_parameters[] = {
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clCreatePipe_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"pipe_packet_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"pipe_max_packets=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetPipeInfo_parameters[] = {
    {"pipe=", 5, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clRetainMemObject_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseMemObject_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clSetMemObjectDestructorCallback_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetMemObjectInfo_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clCreateSampler_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"normalized_coords=", 18, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"addressing_mode=", 16, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"filter_mode=", 12, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateSamplerWithProperties_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"sampler_properties=", 19, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clRetainSampler_parameters[] = {
    {"sampler=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseSampler_parameters[] = {
    {"sampler=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetSamplerInfo_parameters[] = {
    {"sampler=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSVMAlloc_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"alignment=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSVMFree_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_pointer=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueSVMFree_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_svm_pointers=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_pointers=", 13, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_free_func=", 14, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMemcpy_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"blocking_copy=", 14, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"src_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMemFill_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMap_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"blocking_map=", 13, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MAP_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMUnmap_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 2, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMigrateMem_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_svm_pointers=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_pointers=", 13, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"sizes=", 6, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 1, -1, false},
    {"flags=", 6, FORM_MEM_MIGRATION_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateProgramWithSource_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"count=", 6, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"strings=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"lengths=", 8, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 1, -1, false},
};
static const struct logged_parameter clCreateProgramWithIL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"il=", 3, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"length=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateProgramWithBinary_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"device_list=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 1, false},
    {"lengths=", 8, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 1, -1, false},
    {"binaries=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"binary_status=", 14, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateProgramWithBuiltInKernels_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"device_list=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 1, false},
    {"kernel_names=", 13, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clRetainProgram_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseProgram_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clSetProgramReleaseCallback_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetProgramSpecializationConstant_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"spec_id=", 8, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"spec_size=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"spec_value=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clBuildProgram_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"device_list=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 1, false},
    {"options=", 8, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCompileProgram_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"device_list=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 1, false},
    {"options=", 8, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
    {"num_input_headers=", 18, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"input_headers=", 14, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_program), 4, 2, false},
    {"header_include_names=", 21, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clLinkProgram_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_devices=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"device_list=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_device_id), 1, 1, false},
    {"options=", 8, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
    {"num_input_programs=", 19, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"input_programs=", 15, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_program), 4, 2, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clUnloadPlatformCompiler_parameters[] = {
    {"platform=", 9, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetProgramInfo_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetProgramBuildInfo_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clCreateKernel_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"kernel_name=", 12, FORM_STRING, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateKernelsInProgram_parameters[] = {
    {"program=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_kernels=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"kernels=", 8, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_kernel), 1, -1, true},
    {"num_kernels_ret=", 16, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clCloneKernel_parameters[] = {
    {"source_kernel=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clRetainKernel_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseKernel_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clSetKernelArg_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_size=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_value=", 10, FORM_ARGUMENT, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetKernelArgSVMPointer_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_value=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetKernelExecInfo_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetKernelInfo_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetKernelArgInfo_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetKernelWorkGroupInfo_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetKernelSubGroupInfo_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"input_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"input_value=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetKernelSubGroupInfoKHR_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"input_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"input_value=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clGetKernelSuggestedLocalWorkSize_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"work_dim=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"global_work_offset=", 19, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"global_work_size=", 17, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"suggested_local_work_size=", 26, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, true},
};
static const struct logged_parameter clEnqueueNDRangeKernel_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"work_dim=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"global_work_offset=", 19, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"global_work_size=", 17, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"local_work_size=", 16, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 6, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueTask_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 2, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueNativeKernel_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"user_func=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"args=", 5, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"cb_args=", 8, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_mem_objects=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_list=", 9, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 4, 1, false},
    {"args_mem_loc=", 13, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 7, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateUserEvent_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clSetUserEventStatus_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"execution_status=", 17, FORM_EXECUTION_STATUS, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clWaitForEvents_parameters[] = {
    {"num_events=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_list=", 11, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 0, 0, false},
};
static const struct logged_parameter clGetEventInfo_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSetEventCallback_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_exec_callback_type=", 27, FORM_EXECUTION_STATUS, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_notify=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clRetainEvent_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseEvent_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetEventProfilingInfo_parameters[] = {
    {"event=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clEnqueueMarkerWithWaitList_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 1, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueBarrierWithWaitList_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 1, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMarker_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueBarrier_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clEnqueueWaitForEvents_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_events=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_list=", 11, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 1, -1, false},
};
static const struct logged_parameter clGetGLContextInfoKHR_parameters[] = {
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clCreateFromGLBuffer_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"bufobj=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateFromGLTexture_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"target=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"miplevel=", 9, FORM_SIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"texture=", 8, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateFromGLTexture2D_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"target=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"miplevel=", 9, FORM_SIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"texture=", 8, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateFromGLTexture3D_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"target=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"miplevel=", 9, FORM_SIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"texture=", 8, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateFromGLRenderbuffer_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"renderbuffer=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetGLObjectInfo_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"gl_object_type=", 15, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"gl_object_name=", 15, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
};
static const struct logged_parameter clGetGLTextureInfo_parameters[] = {
    {"memobj=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clEnqueueAcquireGLObjects_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_objects=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueReleaseGLObjects_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_objects=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateEventFromGLsyncKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"sync=", 5, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateFromEGLImageKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"egldisplay=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"eglimage=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"properties=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueAcquireEGLObjectsKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_objects=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueReleaseEGLObjectsKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_objects=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateEventFromEGLSyncKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"sync=", 5, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"display=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateCommandQueueWithPropertiesKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateProgramWithILKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"il=", 3, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"length=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetKernelSuggestedLocalWorkSizeKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"work_dim=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"global_work_offset=", 19, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"global_work_size=", 17, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, false},
    {"suggested_local_work_size=", 26, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 2, -1, true},
};
static const struct logged_parameter clCreateCommandBufferKHR_parameters[] = {
    {"num_queues=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"queues=", 7, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_command_queue), 0, 0, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clRemapCommandBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"automatic=", 10, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"num_queues=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"queues=", 7, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_command_queue), 2, 1, false},
    {"num_handles=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"handles=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"handles_ret=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clFinalizeCommandBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clRetainCommandBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseCommandBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetCommandBufferInfoKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clEnqueueCommandBufferKHR_parameters[] = {
    {"num_queues=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"queues=", 7, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_command_queue), 0, 0, false},
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clUpdateMutableCommandsKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_configs=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"config_types=", 13, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(cl_uint), 1, -1, false},
    {"configs=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetMutableCommandInfoKHR_parameters[] = {
    {"command=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clCommandBarrierWithWaitListKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandCopyBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 3, false},
    {"src_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandCopyBufferRectKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 3, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"src_row_pitch=", 14, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"src_slice_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_row_pitch=", 14, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_slice_pitch=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandCopyBufferToImageKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"src_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"dst_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 3, false},
    {"src_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandCopyImageKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"src_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"dst_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 3, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandCopyImageToBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"src_image=", 10, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"dst_buffer=", 11, FORM_HANDLE, SHAPE_VALUE, 0, 0, 3, false},
    {"src_origin=", 11, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"dst_offset=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandFillBufferKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"buffer=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"offset=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandFillImageKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"fill_color=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"origin=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"region=", 7, FORM_UNSIGNED, SHAPE_TRIPLE, sizeof(size_t), 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandNDRangeKernelKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 2, false},
    {"work_dim=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"global_work_offset=", 19, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 4, -1, false},
    {"global_work_size=", 17, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 4, -1, false},
    {"local_work_size=", 16, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(size_t), 4, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandSVMMemcpyKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"src_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCommandSVMMemFillKHR_parameters[] = {
    {"command_buffer=", 15, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_sync_points_in_wait_list=", 29, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sync_point_wait_list=", 21, FORM_UNSIGNED, SHAPE_OPAQUE, sizeof(cl_uint), 0, -1, false},
    {"sync_point=", 11, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(cl_uint), 0, -1, true},
    {"mutable_handle=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clHostMemAllocINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"alignment=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clDeviceMemAllocINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"alignment=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSharedMemAllocINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"alignment=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clMemFreeINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clMemBlockingFreeINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetMemAllocInfoINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSetKernelArgMemPointerINTEL_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_value=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueMemcpyINTEL_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"blocking=", 9, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"src_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMemFillINTEL_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMemsetINTEL_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"value=", 6, FORM_SIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMigrateMemINTEL_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MEM_MIGRATION_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueMemAdviseINTEL_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"ptr=", 4, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"advice=", 7, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateBufferWithPropertiesINTEL_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"properties=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateBufferNV_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"flags_NV=", 9, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"host_ptr=", 9, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clImportMemoryARM_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"properties=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"memory=", 7, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clCreateBufferFromImageQCOM_parameters[] = {
    {"image=", 6, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clGetDeviceImageInfoQCOM_parameters[] = {
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"image_width=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_height=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"image_format=", 13, FORM_IMAGE_FORMAT, SHAPE_VALUE, 0, 0, -1, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clSetPerfHintQCOM_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"perf_hint=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueMigrateMemObjectEXT_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_mem_objects=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"flags=", 6, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clSVMAllocARM_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"flags=", 6, FORM_MEM_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"alignment=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSVMFreeARM_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_pointer=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueSVMFreeARM_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_svm_pointers=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_pointers=", 13, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pfn_free_func=", 14, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"user_data=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMemcpyARM_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"blocking_copy=", 14, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"dst_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"src_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMemFillARM_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"pattern_size=", 13, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMMapARM_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"blocking_map=", 13, FORM_BOOL, SHAPE_VALUE, 0, 0, -1, false},
    {"flags=", 6, FORM_MAP_FLAGS, SHAPE_VALUE, 0, 0, -1, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"size=", 5, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 5, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSVMUnmapARM_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"svm_ptr=", 8, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 2, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clSetKernelArgSVMPointerARM_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_value=", 10, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetKernelExecInfoARM_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clSetKernelArgDevicePointerEXT_parameters[] = {
    {"kernel=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"arg_index=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"arg_value=", 10, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueAcquireExternalMemObjectsKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_mem_objects=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueReleaseExternalMemObjectsKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_mem_objects=", 16, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"mem_objects=", 12, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_mem), 1, 1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 3, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clCreateSemaphoreWithPropertiesKHR_parameters[] = {
    {"context=", 8, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"sema_props=", 11, FORM_PROPERTIES, SHAPE_VALUE, 0, 0, -1, false},
};
static const struct logged_parameter clEnqueueWaitSemaphoresKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_sema_objects=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sema_objects=", 13, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_semaphore), 1, 1, false},
    {"sema_payload_list=", 18, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(cl_ulong), 1, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clEnqueueSignalSemaphoresKHR_parameters[] = {
    {"command_queue=", 14, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"num_sema_objects=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"sema_objects=", 13, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_semaphore), 1, 1, false},
    {"sema_payload_list=", 18, FORM_UNSIGNED, SHAPE_ARRAY, sizeof(cl_ulong), 1, -1, false},
    {"num_events_in_wait_list=", 24, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"event_wait_list=", 16, FORM_HANDLE, SHAPE_ARRAY, sizeof(cl_event), 4, -1, false},
    {"event=", 6, FORM_HANDLE, SHAPE_POINTED_AT, sizeof(cl_event), 0, -1, true},
};
static const struct logged_parameter clGetSemaphoreInfoKHR_parameters[] = {
    {"sema_object=", 12, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"param_name=", 11, FORM_ENUM, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size=", 17, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value=", 12, FORM_ANSWER, SHAPE_VALUE, 0, 0, -1, false},
    {"param_value_size_ret=", 21, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clRetainSemaphoreKHR_parameters[] = {
    {"sema_object=", 12, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clReleaseSemaphoreKHR_parameters[] = {
    {"sema_object=", 12, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
};
static const struct logged_parameter clGetSemaphoreHandleForTypeKHR_parameters[] = {
    {"sema_object=", 12, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"device=", 7, FORM_HANDLE, SHAPE_VALUE, 0, 0, 1, false},
    {"handle_type=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"handle_size=", 12, FORM_UNSIGNED, SHAPE_VALUE, 0, 0, -1, false},
    {"handle_ptr=", 11, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"handle_size_ret=", 16, FORM_UNSIGNED, SHAPE_POINTED_AT, sizeof(size_t), 0, -1, true},
};
static const struct logged_parameter clReImportSemaphoreSyncFdKHR_parameters[] = {
    {"sema_object=", 12, FORM_HANDLE, SHAPE_VALUE, 0, 0, 0, false},
    {"reimport_props=", 15, FORM_POINTER, SHAPE_VALUE, 0, 0, -1, false},
    {"fd=", 3, FORM_SIGNED, SHAPE_VALUE, 0, 0, -1, false},
};

const struct logged_function logged_functions[API_COUNT] = {
    [API_clGetPlatformIDs] = {clGetPlatformIDs_parameters, 3, FORM_SIGNED},
    [API_clGetPlatformInfo] = {clGetPlatformInfo_parameters, 5, FORM_SIGNED},
    [API_clGetDeviceIDs] = {clGetDeviceIDs_parameters, 5, FORM_SIGNED},
    [API_clGetDeviceInfo] = {clGetDeviceInfo_parameters, 5, FORM_SIGNED},
    [API_clGetDeviceAndHostTimer] = {clGetDeviceAndHostTimer_parameters, 3, FORM_SIGNED},
    [API_clGetHostTimer] = {clGetHostTimer_parameters, 2, FORM_SIGNED},
    [API_clCreateSubDevices] = {clCreateSubDevices_parameters, 5, FORM_SIGNED},
    [API_clRetainDevice] = {clRetainDevice_parameters, 1, FORM_SIGNED},
    [API_clReleaseDevice] = {clReleaseDevice_parameters, 1, FORM_SIGNED},
    [API_clCreateSubDevicesEXT] = {clCreateSubDevicesEXT_parameters, 5, FORM_SIGNED},
    [API_clRetainDeviceEXT] = {clRetainDeviceEXT_parameters, 1, FORM_SIGNED},
    [API_clReleaseDeviceEXT] = {clReleaseDeviceEXT_parameters, 1, FORM_SIGNED},
    [API_clCreateContext] = {clCreateContext_parameters, 5, FORM_HANDLE},
    [API_clCreateContextFromType] = {clCreateContextFromType_parameters, 4, FORM_HANDLE},
    [API_clRetainContext] = {clRetainContext_parameters, 1, FORM_SIGNED},
    [API_clReleaseContext] = {clReleaseContext_parameters, 1, FORM_SIGNED},
    [API_clGetContextInfo] = {clGetContextInfo_parameters, 5, FORM_SIGNED},
    [API_clSetContextDestructorCallback] = {clSetContextDestructorCallback_parameters, 3, FORM_SIGNED},
    [API_clCreateCommandQueue] = {clCreateCommandQueue_parameters, 3, FORM_HANDLE},
    [API_clCreateCommandQueueWithProperties] = {clCreateCommandQueueWithProperties_parameters, 3, FORM_HANDLE},
    [API_clSetDefaultDeviceCommandQueue] = {clSetDefaultDeviceCommandQueue_parameters, 3, FORM_SIGNED},
    [API_clRetainCommandQueue] = {clRetainCommandQueue_parameters, 1, FORM_SIGNED},
    [API_clReleaseCommandQueue] = {clReleaseCommandQueue_parameters, 1, FORM_SIGNED},
    [API_clGetCommandQueueInfo] = {clGetCommandQueueInfo_parameters, 5, FORM_SIGNED},
    [API_clSetCommandQueueProperty] = {clSetCommandQueueProperty_parameters, 4, FORM_SIGNED},
    [API_clFlush] = {clFlush_parameters, 1, FORM_SIGNED},
    [API_clFinish] = {clFinish_parameters, 1, FORM_SIGNED},
    [API_clGetExtensionFunctionAddress] = {clGetExtensionFunctionAddress_parameters, 1, FORM_POINTER},
    [API_clGetExtensionFunctionAddressForPlatform] = {clGetExtensionFunctionAddressForPlatform_parameters, 2, FORM_POINTER},
    [API_clCreateBuffer] = {clCreateBuffer_parameters, 4, FORM_HANDLE},
    [API_clCreateBufferWithProperties] = {clCreateBufferWithProperties_parameters, 5, FORM_HANDLE},
    [API_clCreateSubBuffer] = {clCreateSubBuffer_parameters, 4, FORM_HANDLE},
    [API_clEnqueueReadBuffer] = {clEnqueueReadBuffer_parameters, 9, FORM_SIGNED},
    [API_clEnqueueWriteBuffer] = {clEnqueueWriteBuffer_parameters, 9, FORM_SIGNED},
    [API_clEnqueueReadBufferRect] = {clEnqueueReadBufferRect_parameters, 14, FORM_SIGNED},
    [API_clEnqueueWriteBufferRect] = {clEnqueueWriteBufferRect_parameters, 14, FORM_SIGNED},
    [API_clEnqueueCopyBuffer] = {clEnqueueCopyBuffer_parameters, 9, FORM_SIGNED},
    [API_clEnqueueCopyBufferRect] = {clEnqueueCopyBufferRect_parameters, 13, FORM_SIGNED},
    [API_clEnqueueFillBuffer] = {clEnqueueFillBuffer_parameters, 9, FORM_SIGNED},
    [API_clEnqueueMapBuffer] = {clEnqueueMapBuffer_parameters, 9, FORM_POINTER},
    [API_clEnqueueUnmapMemObject] = {clEnqueueUnmapMemObject_parameters, 6, FORM_SIGNED},
    [API_clEnqueueMigrateMemObjects] = {clEnqueueMigrateMemObjects_parameters, 7, FORM_SIGNED},
    [API_clCreateImage] = {clCreateImage_parameters, 5, FORM_HANDLE},
    [API_clCreateImageWithProperties] = {clCreateImageWithProperties_parameters, 6, FORM_HANDLE},
    [API_clCreateImage2D] = {clCreateImage2D_parameters, 7, FORM_HANDLE},
    [API_clCreateImage3D] = {clCreateImage3D_parameters, 9, FORM_HANDLE},
    [API_clGetSupportedImageFormats] = {clGetSupportedImageFormats_parameters, 6, FORM_SIGNED},
    [API_clEnqueueReadImage] = {clEnqueueReadImage_parameters, 11, FORM_SIGNED},
    [API_clEnqueueWriteImage] = {clEnqueueWriteImage_parameters, 11, FORM_SIGNED},
    [API_clEnqueueCopyImage] = {clEnqueueCopyImage_parameters, 9, FORM_SIGNED},
    [API_clEnqueueFillImage] = {clEnqueueFillImage_parameters, 8, FORM_SIGNED},
    [API_clEnqueueCopyImageToBuffer] = {clEnqueueCopyImageToBuffer_parameters, 9, FORM_SIGNED},
    [API_clEnqueueCopyBufferToImage] = {clEnqueueCopyBufferToImage_parameters, 9, FORM_SIGNED},
    [API_clEnqueueMapImage] = {clEnqueueMapImage_parameters, 11, FORM_POINTER},
    [API_clGetImageInfo] = {clGetImageInfo_parameters, 5, FORM_SIGNED},
    [API_clCreatePipe] = {clCreatePipe_parameters, 5, FORM_HANDLE},
    [API_clGetPipeInfo] = {clGetPipeInfo_parameters, 5, FORM_SIGNED},
    [API_clRetainMemObject] = {clRetainMemObject_parameters, 1, FORM_SIGNED},
    [API_clReleaseMemObject] = {clReleaseMemObject_parameters, 1, FORM_SIGNED},
    [API_clSetMemObjectDestructorCallback] = {clSetMemObjectDestructorCallback_parameters, 3, FORM_SIGNED},
    [API_clGetMemObjectInfo] = {clGetMemObjectInfo_parameters, 5, FORM_SIGNED},
    [API_clCreateSampler] = {clCreateSampler_parameters, 4, FORM_HANDLE},
    [API_clCreateSamplerWithProperties] = {clCreateSamplerWithProperties_parameters, 2, FORM_HANDLE},
    [API_clRetainSampler] = {clRetainSampler_parameters, 1, FORM_SIGNED},
    [API_clReleaseSampler] = {clReleaseSampler_parameters, 1, FORM_SIGNED},
    [API_clGetSamplerInfo] = {clGetSamplerInfo_parameters, 5, FORM_SIGNED},
    [API_clSVMAlloc] = {clSVMAlloc_parameters, 4, FORM_POINTER},
    [API_clSVMFree] = {clSVMFree_parameters, 2, FORM_SIGNED},
    [API_clEnqueueSVMFree] = {clEnqueueSVMFree_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMemcpy] = {clEnqueueSVMMemcpy_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMemFill] = {clEnqueueSVMMemFill_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMap] = {clEnqueueSVMMap_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMUnmap] = {clEnqueueSVMUnmap_parameters, 5, FORM_SIGNED},
    [API_clEnqueueSVMMigrateMem] = {clEnqueueSVMMigrateMem_parameters, 8, FORM_SIGNED},
    [API_clCreateProgramWithSource] = {clCreateProgramWithSource_parameters, 4, FORM_HANDLE},
    [API_clCreateProgramWithIL] = {clCreateProgramWithIL_parameters, 3, FORM_HANDLE},
    [API_clCreateProgramWithBinary] = {clCreateProgramWithBinary_parameters, 6, FORM_HANDLE},
    [API_clCreateProgramWithBuiltInKernels] = {clCreateProgramWithBuiltInKernels_parameters, 4, FORM_HANDLE},
    [API_clRetainProgram] = {clRetainProgram_parameters, 1, FORM_SIGNED},
    [API_clReleaseProgram] = {clReleaseProgram_parameters, 1, FORM_SIGNED},
    [API_clSetProgramReleaseCallback] = {clSetProgramReleaseCallback_parameters, 3, FORM_SIGNED},
    [API_clSetProgramSpecializationConstant] = {clSetProgramSpecializationConstant_parameters, 4, FORM_SIGNED},
    [API_clBuildProgram] = {clBuildProgram_parameters, 6, FORM_SIGNED},
    [API_clCompileProgram] = {clCompileProgram_parameters, 9, FORM_SIGNED},
    [API_clLinkProgram] = {clLinkProgram_parameters, 8, FORM_HANDLE},
    [API_clUnloadPlatformCompiler] = {clUnloadPlatformCompiler_parameters, 1, FORM_SIGNED},
    [API_clUnloadCompiler] = {NULL, 0, FORM_SIGNED},
    [API_clGetProgramInfo] = {clGetProgramInfo_parameters, 5, FORM_SIGNED},
    [API_clGetProgramBuildInfo] = {clGetProgramBuildInfo_parameters, 6, FORM_SIGNED},
    [API_clCreateKernel] = {clCreateKernel_parameters, 2, FORM_HANDLE},
    [API_clCreateKernelsInProgram] = {clCreateKernelsInProgram_parameters, 4, FORM_SIGNED},
    [API_clCloneKernel] = {clCloneKernel_parameters, 1, FORM_HANDLE},
    [API_clRetainKernel] = {clRetainKernel_parameters, 1, FORM_SIGNED},
    [API_clReleaseKernel] = {clReleaseKernel_parameters, 1, FORM_SIGNED},
    [API_clSetKernelArg] = {clSetKernelArg_parameters, 4, FORM_SIGNED},
    [API_clSetKernelArgSVMPointer] = {clSetKernelArgSVMPointer_parameters, 3, FORM_SIGNED},
    [API_clSetKernelExecInfo] = {clSetKernelExecInfo_parameters, 4, FORM_SIGNED},
    [API_clGetKernelInfo] = {clGetKernelInfo_parameters, 5, FORM_SIGNED},
    [API_clGetKernelArgInfo] = {clGetKernelArgInfo_parameters, 6, FORM_SIGNED},
    [API_clGetKernelWorkGroupInfo] = {clGetKernelWorkGroupInfo_parameters, 6, FORM_SIGNED},
    [API_clGetKernelSubGroupInfo] = {clGetKernelSubGroupInfo_parameters, 8, FORM_SIGNED},
    [API_clGetKernelSubGroupInfoKHR] = {clGetKernelSubGroupInfoKHR_parameters, 8, FORM_SIGNED},
    [API_clGetKernelSuggestedLocalWorkSize] = {clGetKernelSuggestedLocalWorkSize_parameters, 6, FORM_SIGNED},
    [API_clEnqueueNDRangeKernel] = {clEnqueueNDRangeKernel_parameters, 9, FORM_SIGNED},
    [API_clEnqueueTask] = {clEnqueueTask_parameters, 5, FORM_SIGNED},
    [API_clEnqueueNativeKernel] = {clEnqueueNativeKernel_parameters, 10, FORM_SIGNED},
    [API_clCreateUserEvent] = {clCreateUserEvent_parameters, 1, FORM_HANDLE},
    [API_clSetUserEventStatus] = {clSetUserEventStatus_parameters, 2, FORM_SIGNED},
    [API_clWaitForEvents] = {clWaitForEvents_parameters, 2, FORM_SIGNED},
    [API_clGetEventInfo] = {clGetEventInfo_parameters, 5, FORM_SIGNED},
    [API_clSetEventCallback] = {clSetEventCallback_parameters, 4, FORM_SIGNED},
    [API_clRetainEvent] = {clRetainEvent_parameters, 1, FORM_SIGNED},
    [API_clReleaseEvent] = {clReleaseEvent_parameters, 1, FORM_SIGNED},
    [API_clGetEventProfilingInfo] = {clGetEventProfilingInfo_parameters, 5, FORM_SIGNED},
    [API_clEnqueueMarkerWithWaitList] = {clEnqueueMarkerWithWaitList_parameters, 4, FORM_SIGNED},
    [API_clEnqueueBarrierWithWaitList] = {clEnqueueBarrierWithWaitList_parameters, 4, FORM_SIGNED},
    [API_clEnqueueMarker] = {clEnqueueMarker_parameters, 2, FORM_SIGNED},
    [API_clEnqueueBarrier] = {clEnqueueBarrier_parameters, 1, FORM_SIGNED},
    [API_clEnqueueWaitForEvents] = {clEnqueueWaitForEvents_parameters, 3, FORM_SIGNED},
    [API_clGetGLContextInfoKHR] = {clGetGLContextInfoKHR_parameters, 5, FORM_SIGNED},
    [API_clCreateFromGLBuffer] = {clCreateFromGLBuffer_parameters, 3, FORM_HANDLE},
    [API_clCreateFromGLTexture] = {clCreateFromGLTexture_parameters, 5, FORM_HANDLE},
    [API_clCreateFromGLTexture2D] = {clCreateFromGLTexture2D_parameters, 5, FORM_HANDLE},
    [API_clCreateFromGLTexture3D] = {clCreateFromGLTexture3D_parameters, 5, FORM_HANDLE},
    [API_clCreateFromGLRenderbuffer] = {clCreateFromGLRenderbuffer_parameters, 3, FORM_HANDLE},
    [API_clGetGLObjectInfo] = {clGetGLObjectInfo_parameters, 3, FORM_SIGNED},
    [API_clGetGLTextureInfo] = {clGetGLTextureInfo_parameters, 5, FORM_SIGNED},
    [API_clEnqueueAcquireGLObjects] = {clEnqueueAcquireGLObjects_parameters, 6, FORM_SIGNED},
    [API_clEnqueueReleaseGLObjects] = {clEnqueueReleaseGLObjects_parameters, 6, FORM_SIGNED},
    [API_clCreateEventFromGLsyncKHR] = {clCreateEventFromGLsyncKHR_parameters, 2, FORM_HANDLE},
    [API_clCreateFromEGLImageKHR] = {clCreateFromEGLImageKHR_parameters, 5, FORM_HANDLE},
    [API_clEnqueueAcquireEGLObjectsKHR] = {clEnqueueAcquireEGLObjectsKHR_parameters, 6, FORM_SIGNED},
    [API_clEnqueueReleaseEGLObjectsKHR] = {clEnqueueReleaseEGLObjectsKHR_parameters, 6, FORM_SIGNED},
    [API_clCreateEventFromEGLSyncKHR] = {clCreateEventFromEGLSyncKHR_parameters, 3, FORM_HANDLE},
    [API_clCreateCommandQueueWithPropertiesKHR] = {clCreateCommandQueueWithPropertiesKHR_parameters, 3, FORM_HANDLE},
    [API_clCreateProgramWithILKHR] = {clCreateProgramWithILKHR_parameters, 3, FORM_HANDLE},
    [API_clGetKernelSuggestedLocalWorkSizeKHR] = {clGetKernelSuggestedLocalWorkSizeKHR_parameters, 6, FORM_SIGNED},
    [API_clCreateCommandBufferKHR] = {clCreateCommandBufferKHR_parameters, 3, FORM_HANDLE},
    [API_clRemapCommandBufferKHR] = {clRemapCommandBufferKHR_parameters, 7, FORM_HANDLE},
    [API_clFinalizeCommandBufferKHR] = {clFinalizeCommandBufferKHR_parameters, 1, FORM_SIGNED},
    [API_clRetainCommandBufferKHR] = {clRetainCommandBufferKHR_parameters, 1, FORM_SIGNED},
    [API_clReleaseCommandBufferKHR] = {clReleaseCommandBufferKHR_parameters, 1, FORM_SIGNED},
    [API_clGetCommandBufferInfoKHR] = {clGetCommandBufferInfoKHR_parameters, 5, FORM_SIGNED},
    [API_clEnqueueCommandBufferKHR] = {clEnqueueCommandBufferKHR_parameters, 6, FORM_SIGNED},
    [API_clUpdateMutableCommandsKHR] = {clUpdateMutableCommandsKHR_parameters, 4, FORM_SIGNED},
    [API_clGetMutableCommandInfoKHR] = {clGetMutableCommandInfoKHR_parameters, 5, FORM_SIGNED},
    [API_clCommandBarrierWithWaitListKHR] = {clCommandBarrierWithWaitListKHR_parameters, 7, FORM_SIGNED},
    [API_clCommandCopyBufferKHR] = {clCommandCopyBufferKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandCopyBufferRectKHR] = {clCommandCopyBufferRectKHR_parameters, 16, FORM_SIGNED},
    [API_clCommandCopyBufferToImageKHR] = {clCommandCopyBufferToImageKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandCopyImageKHR] = {clCommandCopyImageKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandCopyImageToBufferKHR] = {clCommandCopyImageToBufferKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandFillBufferKHR] = {clCommandFillBufferKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandFillImageKHR] = {clCommandFillImageKHR_parameters, 11, FORM_SIGNED},
    [API_clCommandNDRangeKernelKHR] = {clCommandNDRangeKernelKHR_parameters, 12, FORM_SIGNED},
    [API_clCommandSVMMemcpyKHR] = {clCommandSVMMemcpyKHR_parameters, 10, FORM_SIGNED},
    [API_clCommandSVMMemFillKHR] = {clCommandSVMMemFillKHR_parameters, 11, FORM_SIGNED},
    [API_clHostMemAllocINTEL] = {clHostMemAllocINTEL_parameters, 4, FORM_POINTER},
    [API_clDeviceMemAllocINTEL] = {clDeviceMemAllocINTEL_parameters, 5, FORM_POINTER},
    [API_clSharedMemAllocINTEL] = {clSharedMemAllocINTEL_parameters, 5, FORM_POINTER},
    [API_clMemFreeINTEL] = {clMemFreeINTEL_parameters, 2, FORM_SIGNED},
    [API_clMemBlockingFreeINTEL] = {clMemBlockingFreeINTEL_parameters, 2, FORM_SIGNED},
    [API_clGetMemAllocInfoINTEL] = {clGetMemAllocInfoINTEL_parameters, 6, FORM_SIGNED},
    [API_clSetKernelArgMemPointerINTEL] = {clSetKernelArgMemPointerINTEL_parameters, 3, FORM_SIGNED},
    [API_clEnqueueMemcpyINTEL] = {clEnqueueMemcpyINTEL_parameters, 8, FORM_SIGNED},
    [API_clEnqueueMemFillINTEL] = {clEnqueueMemFillINTEL_parameters, 8, FORM_SIGNED},
    [API_clEnqueueMemsetINTEL] = {clEnqueueMemsetINTEL_parameters, 7, FORM_SIGNED},
    [API_clEnqueueMigrateMemINTEL] = {clEnqueueMigrateMemINTEL_parameters, 7, FORM_SIGNED},
    [API_clEnqueueMemAdviseINTEL] = {clEnqueueMemAdviseINTEL_parameters, 7, FORM_SIGNED},
    [API_clCreateBufferWithPropertiesINTEL] = {clCreateBufferWithPropertiesINTEL_parameters, 5, FORM_HANDLE},
    [API_clCreateBufferNV] = {clCreateBufferNV_parameters, 5, FORM_HANDLE},
    [API_clImportMemoryARM] = {clImportMemoryARM_parameters, 5, FORM_HANDLE},
    [API_clCreateBufferFromImageQCOM] = {clCreateBufferFromImageQCOM_parameters, 2, FORM_HANDLE},
    [API_clGetDeviceImageInfoQCOM] = {clGetDeviceImageInfoQCOM_parameters, 8, FORM_SIGNED},
    [API_clSetPerfHintQCOM] = {clSetPerfHintQCOM_parameters, 2, FORM_SIGNED},
    [API_clEnqueueMigrateMemObjectEXT] = {clEnqueueMigrateMemObjectEXT_parameters, 7, FORM_SIGNED},
    [API_clSVMAllocARM] = {clSVMAllocARM_parameters, 4, FORM_POINTER},
    [API_clSVMFreeARM] = {clSVMFreeARM_parameters, 2, FORM_SIGNED},
    [API_clEnqueueSVMFreeARM] = {clEnqueueSVMFreeARM_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMemcpyARM] = {clEnqueueSVMMemcpyARM_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMemFillARM] = {clEnqueueSVMMemFillARM_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMMapARM] = {clEnqueueSVMMapARM_parameters, 8, FORM_SIGNED},
    [API_clEnqueueSVMUnmapARM] = {clEnqueueSVMUnmapARM_parameters, 5, FORM_SIGNED},
    [API_clSetKernelArgSVMPointerARM] = {clSetKernelArgSVMPointerARM_parameters, 3, FORM_SIGNED},
    [API_clSetKernelExecInfoARM] = {clSetKernelExecInfoARM_parameters, 4, FORM_SIGNED},
    [API_clSetKernelArgDevicePointerEXT] = {clSetKernelArgDevicePointerEXT_parameters, 3, FORM_SIGNED},
    [API_clEnqueueAcquireExternalMemObjectsKHR] = {clEnqueueAcquireExternalMemObjectsKHR_parameters, 6, FORM_SIGNED},
    [API_clEnqueueReleaseExternalMemObjectsKHR] = {clEnqueueReleaseExternalMemObjectsKHR_parameters, 6, FORM_SIGNED},
    [API_clCreateSemaphoreWithPropertiesKHR] = {clCreateSemaphoreWithPropertiesKHR_parameters, 2, FORM_HANDLE},
    [API_clEnqueueWaitSemaphoresKHR] = {clEnqueueWaitSemaphoresKHR_parameters, 7, FORM_SIGNED},
    [API_clEnqueueSignalSemaphoresKHR] = {clEnqueueSignalSemaphoresKHR_parameters, 7, FORM_SIGNED},
    [API_clGetSemaphoreInfoKHR] = {clGetSemaphoreInfoKHR_parameters, 5, FORM_SIGNED},
    [API_clRetainSemaphoreKHR] = {clRetainSemaphoreKHR_parameters, 1, FORM_SIGNED},
    [API_clReleaseSemaphoreKHR] = {clReleaseSemaphoreKHR_parameters, 1, FORM_SIGNED},
    [API_clGetSemaphoreHandleForTypeKHR] = {clGetSemaphoreHandleForTypeKHR_parameters, 6, FORM_SIGNED},
    [API_clReImportSemaphoreSyncFdKHR] = {clReImportSemaphoreSyncFdKHR_parameters, 3, FORM_SIGNED},
};
