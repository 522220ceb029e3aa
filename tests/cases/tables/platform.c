// Platforms, devices, contexts and queues.
#include "table.h"

#define PROPERTIES(...) LIST(cl_context_properties, __VA_ARGS__)
#define PARTITION(...) LIST(cl_device_partition_property, __VA_ARGS__)

static void CL_CALLBACK on_message(const char *message, const void *data, size_t size, void *user)
{
    (void)message, (void)data, (void)size, (void)user;
}

static void CL_CALLBACK on_destroy(cl_context context, void *user)
{
    (void)context, (void)user;
}

static void discovery(void)
{
    cl_platform_id platform;
    cl_device_id device;
    cl_uint count;
    cl_ulong ticks;
    /* The loader answers clGetPlatformIDs, but only after the layers. */
    BAD("api.parameter", "num_entries", clGetPlatformIDs(0, &platform, NULL));
    BAD("api.parameter", "num_platforms|platforms", clGetPlatformIDs(1, NULL, NULL));
    GOOD(clGetPlatformIDs(0, NULL, &count));
    BAD("api.parameter", "device_type", clGetDeviceIDs(e.platform, 0, 1, &device, NULL));
    REFUSED("api.parameter", "device_type", clGetDeviceIDs(e.platform, 1 << 20, 1, &device, NULL));
    BAD("api.parameter", "num_entries",
        clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_ALL, 0, &device, NULL));
    BAD("api.parameter", "num_devices|devices",
        clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_ALL, 1, NULL, NULL));
    GOOD(clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count));
    GOOD(clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU, 0, NULL, &count));
    PROBE(clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_ACCELERATOR, 1, &device, &count));
    BAD("api.parameter", "host_timestamp", clGetHostTimer(dev, NULL));
    BAD("api.parameter", "device_timestamp", clGetDeviceAndHostTimer(dev, NULL, &ticks));
    BAD("api.parameter", "host_timestamp", clGetDeviceAndHostTimer(dev, &ticks, NULL));
    GOOD(clRetainDevice(dev));
    GOOD(clReleaseDevice(dev));
    /* A root device has no reference count. */
    GOOD(clReleaseDevice(dev));
    GOOD(clGetDeviceInfo(dev, CL_DEVICE_NAME, sizeof host, host, NULL));
}

static cl_int partition(const cl_device_partition_property *properties, cl_uint room)
{
    static cl_device_id parts[1024];
    cl_uint count = 0;
    cl_int status = clCreateSubDevices(dev, properties, room, parts, &count);
    for (cl_uint i = 0; status == CL_SUCCESS && i < count && i < room; i++)
        clReleaseDevice(parts[i]);
    return status;
}

static void sub_devices(void)
{
    enum { EQUALLY = CL_DEVICE_PARTITION_EQUALLY, COUNTS = CL_DEVICE_PARTITION_BY_COUNTS };
    cl_device_partition_property units = device_number(CL_DEVICE_MAX_COMPUTE_UNITS);
    if (device_number(CL_DEVICE_PARTITION_MAX_SUB_DEVICES) < 2 || units < 2)
        return;
    GOOD(partition(PARTITION(EQUALLY, 1, 0), units));
    GOOD(partition(PARTITION(COUNTS, 1, units - 1, 0, 0), 2));
    BAD("api.parameter", "properties", partition(NULL, 2));
    REFUSED("api.parameter", "properties", partition(PARTITION(0x7777, 1, 0), 2));
    BAD("api.parameter", "CL_DEVICE_PARTITION_EQUALLY", partition(PARTITION(EQUALLY, 0, 0), 2));
    BAD("api.parameter", "num_devices", partition(PARTITION(EQUALLY, 1, 0), 1));
    BAD("api.parameter", "CL_DEVICE_MAX_COMPUTE_UNITS",
        partition(PARTITION(COUNTS, units, 1, 0, 0), 2));
    BAD("api.parameter", "-1", partition(PARTITION(COUNTS, -1, 0, 0), 2));
}

static void contexts(void)
{
    enum { PLATFORM = CL_CONTEXT_PLATFORM };
    cl_context_properties mine = (cl_context_properties)e.platform;
    GOOD(clCreateContext(PROPERTIES(PLATFORM, mine, 0), 1, &dev, on_message, host, &err));
    GOOD(clCreateContext(NULL, 2, LIST(cl_device_id, dev, dev), NULL, NULL, &err));
    BAD("api.parameter", "devices", clCreateContext(NULL, 1, NULL, NULL, NULL, &err));
    BAD("api.parameter", "num_devices", clCreateContext(NULL, 0, &dev, NULL, NULL, &err));
    BAD("api.parameter", "pfn_notify|user_data", clCreateContext(NULL, 1, &dev, NULL, host, &err));
    BAD("api.parameter", "CL_CONTEXT_PLATFORM",
        clCreateContext(PROPERTIES(PLATFORM, mine, PLATFORM, mine, 0), 1, &dev, NULL, NULL, &err));
    REFUSED("api.parameter", "properties",
            clCreateContext(PROPERTIES(0x7777, 1, 0), 1, &dev, NULL, NULL, &err));
    BLOCK("object.invalid", "CL_CONTEXT_PLATFORM", CL_INVALID_PLATFORM,
          clCreateContext(PROPERTIES(PLATFORM, 64, 0), 1, &dev, NULL, NULL, &err));
    BLOCK("object.invalid", "devices[1]", CL_INVALID_DEVICE,
          clCreateContext(NULL, 2, LIST(cl_device_id, dev, (cl_device_id)host), NULL, NULL, &err));
    cl_context_properties *here = PROPERTIES(PLATFORM, mine, 0);
    GOOD(clCreateContextFromType(here, CL_DEVICE_TYPE_ALL, NULL, NULL, &err));
    PROBE(clCreateContextFromType(here, CL_DEVICE_TYPE_ACCELERATOR, NULL, NULL, &err));
    BAD("api.parameter", "device_type", clCreateContextFromType(here, 0, NULL, NULL, &err));
    BAD("api.parameter", "user_data",
        clCreateContextFromType(here, CL_DEVICE_TYPE_ALL, NULL, host, &err));
    GOOD(clSetContextDestructorCallback(ctx, on_destroy, NULL));
    BAD("api.parameter", "pfn_notify", clSetContextDestructorCallback(ctx, NULL, NULL));
}

#define QUEUE(...)                                                                                 \
    clCreateCommandQueueWithProperties(ctx, dev, LIST(cl_queue_properties, __VA_ARGS__), &err)

static void queues(void)
{
    enum { BITS = CL_QUEUE_PROPERTIES, UNORDERED = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE };
    GOOD(clCreateCommandQueue(ctx, dev, CL_QUEUE_PROFILING_ENABLE, &err));
    BAD("api.parameter", "properties", clCreateCommandQueue(ctx, dev, 1 << 20, &err));
    GOOD(clCreateCommandQueueWithProperties(ctx, dev, NULL, &err));
    GOOD(QUEUE(0));
    GOOD(QUEUE(BITS, 0, 0));
    REFUSED("api.parameter", "properties", QUEUE(0x7777, 1, 0));
    BAD("api.parameter", "CL_QUEUE_PROPERTIES", QUEUE(BITS, 0, BITS, 0, 0));
    BAD("api.parameter", "CL_QUEUE_PROPERTIES/properties", QUEUE(BITS, 1 << 20, 0));
    BAD("api.parameter", "CL_QUEUE_ON_DEVICE", QUEUE(BITS, CL_QUEUE_ON_DEVICE, 0));
    BAD("api.parameter", "CL_QUEUE_ON_DEVICE_DEFAULT", QUEUE(BITS, CL_QUEUE_ON_DEVICE_DEFAULT, 0));
    BAD("api.parameter", "CL_QUEUE_SIZE", QUEUE(CL_QUEUE_SIZE, 1024, 0));
    if (device_number(CL_DEVICE_QUEUE_PROPERTIES) & UNORDERED)
        GOOD(QUEUE(BITS, UNORDERED, 0));
    if (!(device_number(CL_DEVICE_QUEUE_PROPERTIES) & UNORDERED)) {
        EITHER("api.parameter", "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE",
               QUEUE(BITS, UNORDERED, 0));
    }
    if (!device_number(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES)) {
        EITHER("api.parameter", "CL_QUEUE_ON_DEVICE",
               QUEUE(BITS, UNORDERED | CL_QUEUE_ON_DEVICE, 0));
        BAD("api.parameter", "", clSetDefaultDeviceCommandQueue(ctx, dev, q));
    }
    GOOD(clFlush(q));
}

int main(void)
{
    table_open();
    discovery();
    sub_devices();
    contexts();
    queues();
    return table_close();
}
