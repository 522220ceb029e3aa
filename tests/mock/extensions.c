/* Functions that are fetched by name. */
#include "tests/mock/mock.h"

/* A function fetched for one platform refuses the other's contexts. It knows one property. */
static cl_command_queue create_queue(int platform, cl_context context, cl_device_id device,
                                     const cl_queue_properties *list, cl_int *error)
{
    cl_int status = enter("clCreateCommandQueueWithPropertiesKHR", context, CONTEXT);
    if (!status && ((cl_platform_id)context->base.parent)->index != platform)
        status = CL_INVALID_PLATFORM;
    if (!status && list && list[0] && list[0] != CL_QUEUE_PROPERTIES)
        status = CL_INVALID_VALUE;
    return leave_with(status ? NULL : new_queue(context, device, list), status, error);
}

static cl_command_queue create_queue_on_first(cl_context context, cl_device_id device,
                                              const cl_queue_properties *list, cl_int *error)
{
    return create_queue(0, context, device, list, error);
}

static cl_command_queue create_queue_on_second(cl_context context, cl_device_id device,
                                               const cl_queue_properties *list, cl_int *error)
{
    return create_queue(1, context, device, list, error);
}

static cl_program mock_clCreateProgramWithILKHR(cl_context context, const void *il, size_t size,
                                                cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_program program = status ? NULL : load_program(context, il, size);
    return leave_with(program, status || program ? status : CL_INVALID_VALUE, error);
}

static void *finish_allocation(cl_int status, size_t size, cl_int *error)
{
    void *block = status ? NULL : svm_allocate(size);
    return leave_with(block, status || block ? status : CL_INVALID_BUFFER_SIZE, error);
}

static void *mock_clHostMemAllocINTEL(cl_context context, const void *list, size_t size,
                                      cl_uint alignment, cl_int *error)
{
    return finish_allocation(ENTER(context, CONTEXT), size, error);
}

static void *mock_clSharedMemAllocINTEL(cl_context context, cl_device_id device, const void *list,
                                        size_t size, cl_uint alignment, cl_int *error)
{
    return finish_allocation(ENTER(context, CONTEXT), size, error);
}

static cl_int mock_clMemFreeINTEL(cl_context context, void *pointer)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave(status ? status : svm_free(pointer));
}

static cl_int mock_clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint index,
                                                 const void *pointer)
{
    cl_int status = ENTER(kernel, KERNEL);
    return leave(status ? status : set_argument(kernel, index));
}

static cl_int mock_clEnqueueMemcpyINTEL(cl_command_queue queue, cl_bool blocking, void *to,
                                        const void *from, size_t size, EVENT_PARAMETERS)
{
    return finish_svm_copy(ENTER(queue, QUEUE), queue, blocking, to, from, size, EVENTS);
}

static cl_mem mock_clCreateBufferMOCK(cl_context context, size_t size)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_mem buffer = new_memory(context, 0, size, NULL, &status);
    return leave_with(buffer, status, NULL);
}

static cl_int mock_clEnqueueJoinMOCK(cl_command_queue queue, cl_bool blocking, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return status ? leave(status) : leave(submit(queue, CL_COMMAND_MARKER, blocking, NULL, EVENTS));
}

static double mock_sum;

static double *mock_clWeighMOCK(cl_char a, float x, long b, long c, long d, long e, long f, long g,
                                long h, double y, long i, long j, long k, long l, long m, long n,
                                long o, cl_short p)
{
    const long numbers[] = {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p};
    mock_sum = x + 2 * y;
    for (int place = 0; place < 16; place++)
        mock_sum += (double)(numbers[place] * (place + 1));
    return &mock_sum;
}

static cl_mem mock_clImportMemoryARM(cl_context context, cl_mem_flags flags, const void *list,
                                     void *memory, size_t size, cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_mem buffer = new_memory(context, CL_MEM_USE_HOST_PTR, size, memory, &status);
    return leave_with(buffer, status, error);
}

static cl_mem mock_clCreateBufferNV(cl_context context, cl_mem_flags flags, cl_bitfield flags_nv,
                                    size_t size, void *host, cl_int *error)
{
    return dispatch.clCreateBuffer(context, flags, size, host, error);
}

static cl_mem mock_clCreateBufferFromImageQCOM(cl_mem image, cl_mem_flags flags, cl_int *error)
{
    return dispatch.clCreateBuffer(image->base.context, flags, image->size, NULL, error);
}

static cl_int mock_clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint index, cl_ulong address)
{
    return mock_clSetKernelArgMemPointerINTEL(kernel, index, NULL);
}

/* A semaphore or a command buffer is only a count of references. */
static void *create_token(cl_context context, cl_int *error)
{
    return dispatch.clCreateSampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, error);
}

static void *mock_clCreateSemaphore(cl_context context, const void *list, cl_int *error)
{
    return create_token(context, error);
}

static cl_int enqueue_semaphores(cl_command_queue queue, cl_uint count, const void *semaphores,
                                 const void *payloads, EVENT_PARAMETERS)
{
    return mock_clEnqueueJoinMOCK(queue, CL_FALSE, EVENTS);
}

static cl_int enqueue_objects(cl_command_queue queue, cl_uint count, const void *objects,
                              EVENT_PARAMETERS)
{
    return mock_clEnqueueJoinMOCK(queue, CL_FALSE, EVENTS);
}

static void *mock_clCreateCommandBuffer(cl_uint count, const cl_command_queue *queues,
                                        const void *list, cl_int *error)
{
    return create_token(queues[0]->base.context, error);
}

static cl_int mock_clFinalizeCommandBuffer(void *buffer)
{
    return CL_SUCCESS;
}

static cl_int mock_clCommandNDRangeKernel(void *buffer, void *queue, const void *list, void *kernel,
                                          cl_uint dimensions, const size_t *offset,
                                          const size_t *global, const size_t *local, cl_uint count,
                                          const cl_uint *points, cl_uint *point, void **handle)
{
    static char commands[256];
    static cl_uint recorded;
    recorded++;
    if (point)
        *point = recorded;
    if (handle)
        *handle = &commands[recorded % sizeof commands];
    return CL_SUCCESS;
}

static cl_int mock_clUpdateMutableCommands(void *buffer, cl_uint count, const cl_uint *types,
                                           const void *configs)
{
    /* The extension has one type of configuration, which is 0. */
    return count && types && types[0] ? CL_INVALID_VALUE : CL_SUCCESS;
}

static cl_int mock_clEnqueueCommandBuffer(cl_uint count, const void *queues, void *buffer,
                                          EVENT_PARAMETERS)
{
    return event ? CL_INVALID_VALUE : CL_SUCCESS;
}

void *extension_function(int platform, const char *name)
{
    const struct {
        const char *name;
        void *function;
    } functions[] = {
        {"clCreateCommandQueueWithPropertiesKHR",
         platform ? create_queue_on_second : create_queue_on_first},
        {"clCreateProgramWithILKHR", mock_clCreateProgramWithILKHR},
        {"clHostMemAllocINTEL", mock_clHostMemAllocINTEL},
        {"clSharedMemAllocINTEL", mock_clSharedMemAllocINTEL},
        {"clDeviceMemAllocINTEL", mock_clSharedMemAllocINTEL},
        {"clMemFreeINTEL", mock_clMemFreeINTEL},
        {"clMemBlockingFreeINTEL", mock_clMemFreeINTEL},
        {"clSetKernelArgMemPointerINTEL", mock_clSetKernelArgMemPointerINTEL},
        {"clEnqueueMemcpyINTEL", mock_clEnqueueMemcpyINTEL},
        {"clCreateBufferMOCK", mock_clCreateBufferMOCK},
        {"clEnqueueJoinMOCK", mock_clEnqueueJoinMOCK},
        {"clSetKernelArgMOCK", mock_clSetKernelArgMemPointerINTEL},
        {"clWeighMOCK", mock_clWeighMOCK},
        {"clImportMemoryARM", mock_clImportMemoryARM},
        {"clSVMAllocARM", dispatch.clSVMAlloc},
        {"clSVMFreeARM", dispatch.clSVMFree},
        {"clEnqueueSVMMemcpyARM", dispatch.clEnqueueSVMMemcpy},
        {"clCreateBufferNV", mock_clCreateBufferNV},
        {"clCreateBufferFromImageQCOM", mock_clCreateBufferFromImageQCOM},
        {"clSetKernelArgDevicePointerEXT", mock_clSetKernelArgDevicePointerEXT},
        {"clCreateSemaphoreWithPropertiesKHR", mock_clCreateSemaphore},
        {"clReleaseSemaphoreKHR", dispatch.clReleaseSampler},
        {"clEnqueueWaitSemaphoresKHR", enqueue_semaphores},
        {"clEnqueueSignalSemaphoresKHR", enqueue_semaphores},
        {"clEnqueueAcquireExternalMemObjectsKHR", enqueue_objects},
        {"clCreateCommandBufferKHR", mock_clCreateCommandBuffer},
        {"clReleaseCommandBufferKHR", dispatch.clReleaseSampler},
        {"clFinalizeCommandBufferKHR", mock_clFinalizeCommandBuffer},
        {"clCommandNDRangeKernelKHR", mock_clCommandNDRangeKernel},
        {"clUpdateMutableCommandsKHR", mock_clUpdateMutableCommands},
        {"clEnqueueCommandBufferKHR", mock_clEnqueueCommandBuffer},
    };
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (!strcmp(name, functions[i].name))
            return functions[i].function;
    return NULL;
}
