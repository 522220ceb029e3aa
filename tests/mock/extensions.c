/* Functions that are fetched by name. */
#include "tests/mock/mock.h"

/* A function fetched for one platform refuses the other's contexts. */
static cl_command_queue create_queue(int platform, cl_context context, cl_device_id device,
                                     const cl_queue_properties *list, cl_int *error)
{
    cl_int status = enter("clCreateCommandQueueWithPropertiesKHR", context, CONTEXT);
    if (!status && ((cl_platform_id)context->base.parent)->index != platform)
        status = CL_INVALID_PLATFORM;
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
    };
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (!strcmp(name, functions[i].name))
            return functions[i].function;
    return NULL;
}
