/* Kernels, their arguments and launches. */
#include "tests/mock/mock.h"

struct _cl_kernel {
    struct object base;
    struct signature *signature;
    uint64_t unset;
    size_t local_sizes[MOST_PARAMETERS];
};

bool is_executable(cl_program program)
{
    return program->status == CL_BUILD_SUCCESS &&
           program->binary_type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
}

static cl_program program_of(cl_kernel kernel)
{
    return (cl_program)kernel->base.parent;
}

static void detach(void *self)
{
    cl_kernel kernel = self;
    program_of(kernel)->kernels--;
    free(kernel->signature);
}

static cl_kernel new_kernel(cl_program program, const struct signature *signature)
{
    size_t size =
        offsetof(struct signature, parameters) + signature->count * sizeof(struct parameter);
    cl_kernel kernel = create(KERNEL, sizeof *kernel, program);
    kernel->base.destroy = detach;
    kernel->signature = memcpy(allocate(sizeof *signature), signature, size);
    kernel->unset = ((uint64_t)1 << signature->count) - 1;
    program->kernels++;
    return kernel;
}

static cl_kernel mock_clCreateKernel(cl_program program, const char *name, cl_int *error)
{
    struct signature signature;
    cl_int status = ENTER(program, PROGRAM);
    if (status || !is_executable(program))
        return leave_with(NULL, status ? status : CL_INVALID_PROGRAM_EXECUTABLE, error);
    for (const char *at = program->source;
         name && (at = next_kernel(program->source, at, &signature));)
        if (!strcmp(name, signature.name))
            return leave_with(new_kernel(program, &signature), CL_SUCCESS, error);
    return leave_with(NULL, name ? CL_INVALID_KERNEL_NAME : CL_INVALID_VALUE, error);
}

static cl_int mock_clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel *kernels,
                                            cl_uint *count_ret)
{
    struct signature signature;
    cl_uint count = 0;
    cl_int status = ENTER(program, PROGRAM);
    if (status || !is_executable(program))
        return leave(status ? status : CL_INVALID_PROGRAM_EXECUTABLE);
    for (const char *at = program->source; (at = next_kernel(program->source, at, &signature));)
        count++;
    if (kernels && room < count)
        return leave(CL_INVALID_VALUE);
    for (const char *at = program->source;
         kernels && (at = next_kernel(program->source, at, &signature));)
        *kernels++ = new_kernel(program, &signature);
    if (count_ret)
        *count_ret = count;
    return leave(CL_SUCCESS);
}

static cl_kernel mock_clCloneKernel(cl_kernel kernel, cl_int *error)
{
    cl_int status = ENTER(kernel, KERNEL);
    cl_kernel clone = status ? NULL : new_kernel(program_of(kernel), kernel->signature);
    if (clone) {
        clone->unset = kernel->unset;
        memcpy(clone->local_sizes, kernel->local_sizes, sizeof clone->local_sizes);
    }
    return leave_with(clone, status, error);
}

cl_int set_argument(cl_kernel kernel, cl_uint index)
{
    if (index >= kernel->signature->count)
        return CL_INVALID_ARG_INDEX;
    kernel->unset &= ~((uint64_t)1 << index);
    return CL_SUCCESS;
}

static cl_int mock_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    cl_int status = ENTER(kernel, KERNEL);
    if (status || index >= kernel->signature->count)
        return leave(status ? status : CL_INVALID_ARG_INDEX);
    const struct parameter *parameter = &kernel->signature->parameters[index];
    if (parameter->address == CL_KERNEL_ARG_ADDRESS_LOCAL)
        kernel->local_sizes[index] = size;
    else if (size != parameter->size && number_setting("MOCK_CHECK_SIZES", 0))
        return leave(CL_INVALID_ARG_SIZE);
    return leave(set_argument(kernel, index));
}

static cl_int mock_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *pointer)
{
    cl_int status = ENTER(kernel, KERNEL);
    return leave(status ? status : set_argument(kernel, index));
}

static cl_int mock_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size,
                                       const void *value)
{
    return leave(ENTER(kernel, KERNEL));
}

static cl_int describe_kernel(void *handle, struct query query)
{
    cl_kernel kernel = handle;
    switch (query.name) {
    case CL_KERNEL_FUNCTION_NAME:
        return answer_text(query, kernel->signature->name);
    case CL_KERNEL_NUM_ARGS:
        return ANSWER(cl_uint, kernel->signature->count);
    case CL_KERNEL_REFERENCE_COUNT:
        return ANSWER(cl_uint, kernel->base.references);
    case CL_KERNEL_CONTEXT:
        return ANSWER(cl_context, kernel->base.context);
    case CL_KERNEL_PROGRAM:
        return ANSWER(cl_program, program_of(kernel));
    case CL_KERNEL_ATTRIBUTES:
        return answer_text(query, "");
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetKernelInfo(cl_kernel kernel, QUERY_PARAMETERS)
{
    return query_object("clGetKernelInfo", kernel, KERNEL, QUERY, describe_kernel);
}

static cl_int describe_parameter(void *handle, struct query query)
{
    cl_kernel kernel = handle;
    const char *when = setting("MOCK_ARG_INFO", "option");
    if (query.index >= kernel->signature->count)
        return CL_INVALID_ARG_INDEX;
    if (!strcmp(when, "never") || (!strcmp(when, "option") && !program_of(kernel)->has_arg_info))
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    const struct parameter *parameter = &kernel->signature->parameters[query.index];
    switch (query.name) {
    case CL_KERNEL_ARG_NAME:
        return answer_text(query, parameter->name);
    case CL_KERNEL_ARG_TYPE_NAME:
        return answer_text(query, parameter->type);
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
        return ANSWER(cl_uint, parameter->address);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
        return ANSWER(cl_uint, parameter->access);
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
        return ANSWER(cl_kernel_arg_type_qualifier, parameter->qualifier);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, QUERY_PARAMETERS)
{
    struct query query = QUERY;
    query.index = index;
    return query_object("clGetKernelArgInfo", kernel, KERNEL, query, describe_parameter);
}

static cl_int describe_work_group(void *handle, struct query query)
{
    cl_kernel kernel = handle;
    cl_ulong local = 0;
    switch (query.name) {
    case CL_KERNEL_WORK_GROUP_SIZE:
        return ANSWER(size_t, 1024);
    case CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
        return ANSWER(size_t, 8);
    case CL_KERNEL_COMPILE_WORK_GROUP_SIZE:
        return answer(query, kernel->signature->required, sizeof kernel->signature->required);
    case CL_KERNEL_LOCAL_MEM_SIZE:
        for (cl_uint i = 0; i < kernel->signature->count; i++)
            local += kernel->local_sizes[i];
        return ANSWER(cl_ulong, local);
    case CL_KERNEL_PRIVATE_MEM_SIZE:
        return ANSWER(cl_ulong, 0);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, QUERY_PARAMETERS)
{
    return query_object("clGetKernelWorkGroupInfo", kernel, KERNEL, QUERY, describe_work_group);
}

static cl_int mock_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name,
                                           size_t input_size, const void *input, size_t size,
                                           void *value, size_t *size_ret)
{
    cl_int status = ENTER(kernel, KERNEL);
    if (status || !strstr(setting("MOCK_EXTENSIONS", ""), "cl_khr_subgroups"))
        return leave(status ? status : CL_INVALID_OPERATION);
    if (value && size >= sizeof(size_t))
        *(size_t *)value = 1;
    return leave(CL_SUCCESS);
}

static cl_int finish_launch(cl_int status, cl_command_queue queue, cl_kernel kernel,
                            EVENT_PARAMETERS)
{
    if (status || !is(kernel, KERNEL))
        return leave(status ? status : CL_INVALID_KERNEL);
    if (kernel->unset)
        return leave(CL_INVALID_KERNEL_ARGS);
    return leave(submit(queue, CL_COMMAND_NDRANGE_KERNEL, false, NULL, EVENTS));
}

static cl_int mock_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                                          cl_uint dimensions, const size_t *offset,
                                          const size_t *global, const size_t *local,
                                          EVENT_PARAMETERS)
{
    return finish_launch(ENTER(queue, QUEUE), queue, kernel, EVENTS);
}

static cl_int mock_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, EVENT_PARAMETERS)
{
    return finish_launch(ENTER(queue, QUEUE), queue, kernel, EVENTS);
}

static cl_int mock_clEnqueueNativeKernel(cl_command_queue queue, void (*function)(void *),
                                         void *block, size_t size, cl_uint count,
                                         const cl_mem *list, const void **places, EVENT_PARAMETERS)
{
    cl_int status = ENTER(queue, QUEUE);
    return leave(status ? status : CL_INVALID_OPERATION);
}

void add_kernel_slots(cl_icd_dispatch *table)
{
    SLOT(clCreateKernel), SLOT(clCreateKernelsInProgram), SLOT(clCloneKernel);
    SLOT(clSetKernelArg), SLOT(clSetKernelArgSVMPointer), SLOT(clSetKernelExecInfo);
    SLOT(clGetKernelInfo), SLOT(clGetKernelArgInfo);
    SLOT(clGetKernelWorkGroupInfo), SLOT(clGetKernelSubGroupInfo);
    SLOT(clEnqueueNDRangeKernel), SLOT(clEnqueueTask), SLOT(clEnqueueNativeKernel);
}
