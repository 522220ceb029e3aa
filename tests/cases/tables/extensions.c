// Functions that a program fetches by name, which would otherwise bypass every layer.
#include "table.h"

#include <CL/cl_ext.h>

#define FETCH(name) ((name##_fn)clGetExtensionFunctionAddressForPlatform(e.platform, #name))

/* Spelt out, because the headers changed these while the extension was provisional. */
typedef void *(CL_API_CALL *clCreateCommandBufferKHR_type)(cl_uint, const cl_command_queue *,
                                                           const cl_properties *, cl_int *);
typedef cl_int(CL_API_CALL *command_buffer_function)(void *);

static void *fetch(const char *name)
{
    return clGetExtensionFunctionAddressForPlatform(e.platform, name);
}

static void queues(void)
{
    clCreateCommandQueueWithPropertiesKHR_fn create = FETCH(clCreateCommandQueueWithPropertiesKHR);
    cl_command_queue queue = create(ctx, dev, NULL, NULL);
    GOOD(clFinish(queue) || clReleaseCommandQueue(queue));
    BLOCK("object.released", "clCreateCommandQueueWithPropertiesKHR", CL_INVALID_COMMAND_QUEUE,
          clFinish(queue));
    BLOCK("object.invalid", "context", CL_INVALID_CONTEXT, create((void *)64, dev, NULL, &err));
    REFUSED("api.parameter", "properties",
            create(ctx, dev, LIST(cl_queue_properties_khr, 0x7777, 1, 0), &err));
}

static void command_buffers(void)
{
    clCreateCommandBufferKHR_type create =
        (clCreateCommandBufferKHR_type)fetch("clCreateCommandBufferKHR");
    command_buffer_function finalize = (command_buffer_function)fetch("clFinalizeCommandBufferKHR");
    command_buffer_function release = (command_buffer_function)fetch("clReleaseCommandBufferKHR");
    void *commands = create(1, &q, NULL, NULL);
    GOOD(finalize(commands));
    BAD("api.failed|api.parameter", "clFinalizeCommandBufferKHR|CL_INVALID_OPERATION",
        finalize(commands));
    GOOD(release(commands));
    BLOCK("object.released", "clCreateCommandBufferKHR", CL_INVALID_COMMAND_BUFFER_KHR,
          release(commands));
    BLOCK("object.invalid", "queues[0]", CL_INVALID_COMMAND_QUEUE,
          (create(1, LIST(cl_command_queue, (void *)64), NULL, &err), err));
}

static void unified_memory(void)
{
    clSharedMemAllocINTEL_fn allocate = FETCH(clSharedMemAllocINTEL);
    clMemBlockingFreeINTEL_fn release = FETCH(clMemBlockingFreeINTEL);
    clSetKernelArgMemPointerINTEL_fn set = FETCH(clSetKernelArgMemPointerINTEL);
    clEnqueueMemcpyINTEL_fn copy = FETCH(clEnqueueMemcpyINTEL);
    cl_kernel put = new_kernel(
        new_program("kernel void put(global int *out, int value) { *out = value; }", NULL), "put");
    char *block = allocate(ctx, dev, NULL, 1000, 0, NULL);
    BAD("memory.size", "clSharedMemAllocINTEL|0", (allocate(ctx, dev, NULL, 0, 0, &err), err));
    BAD("arg.index", "put|2", set(put, 2, block));
    BAD("arg.kind", "value", set(put, 1, block));
    GOOD(set(put, 0, block + 1));
    PROBE(set(put, 0, (void *)64));
    GOOD(set(put, 0, block + 4) || clSetKernelArg(put, 1, sizeof(cl_int), host));
    GOOD(launch_on(q, put, 1));
    GOOD(copy(q, CL_TRUE, host, block, 1000, NO_EVENTS));
    BAD("memory.bounds", "1001|1000", copy(q, CL_TRUE, host, block, 1001, NO_EVENTS));
    BAD("event.wait-list", "event_wait_list", copy(q, CL_TRUE, host, block, 8, 1, NULL, NULL));
    GOOD(release(ctx, block));
    BAD("memory.svm|arg.released", "out", launch_on(q, put, 1));
    BAD("memory.svm", "", release(ctx, block));
}

int main(void)
{
    table_open();
    GOOD(fetch("clNoSuchFunction") ? CL_INVALID_VALUE : CL_SUCCESS);
    if (device_says(CL_DEVICE_EXTENSIONS, "cl_khr_create_command_queue"))
        queues();
    if (device_says(CL_DEVICE_EXTENSIONS, "cl_khr_command_buffer"))
        command_buffers();
    if (device_says(CL_DEVICE_EXTENSIONS, "cl_intel_unified_shared_memory"))
        unified_memory();
    /* Having fetched only functions that the layer knows, the program is still checked in full. */
    BLOCK("object.invalid", "command_queue", CL_INVALID_COMMAND_QUEUE, clFinish((void *)host));
    return table_close();
}
