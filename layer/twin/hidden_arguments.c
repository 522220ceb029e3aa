/* Tells a twin about the objects of one launch: through its report, and its added parameters. */
#include "layer/twin/checked.h"

#include "layer/base/driver.h"

static uint64_t size_of_image(const struct image_shape *image)
{
    uint64_t width = image->extent[0] ? smaller(image->extent[0], UINT32_MAX) : UINT32_MAX;
    return width << 32 | image_channels(image);
}

static uint64_t size_of(const struct twin_object *object, const struct operand *operand)
{
    if (!operand)
        return UNKNOWN_SIZE;
    if (object->kind == TWIN_IMAGE)
        return size_of_image(&operand->image);
    if (object->kind == TWIN_SAMPLER)
        return operand->size ? 0 : operand->number;
    return object->space == SPACE_LOCAL ? operand->number : operand->size;
}

static uint32_t report_flags(const struct command *command)
{
    return command->reaches_anywhere ? CLD_REACHES_ANYWHERE : 0;
}

static uint32_t binding_flags(const struct operand *operand, const struct command *command)
{
    bool is_read_only = (operand->flags & CL_MEM_READ_ONLY) && rule_is_on(RULE_GUARD_READ_ONLY);
    bool is_write_only = (operand->flags & CL_MEM_WRITE_ONLY) && rule_is_on(RULE_GUARD_WRITE_ONLY);
    /* Behind a user event, it may run after writes that are yet to be enqueued. */
    return (is_read_only ? CLD_IS_READ_ONLY : 0) | (is_write_only ? CLD_IS_WRITE_ONLY : 0) |
           (command->awaits_user_event ? CLD_TRUSTS_CONTENTS : 0);
}

void bind_objects(struct launch *launch, const struct command *command)
{
    const struct twin_plan *plan = plan_of(launch);
    report_of(launch)->flags = report_flags(command);
    for (uint32_t i = 0; i < plan->header->binding_count; i++) {
        const struct operand *operand = operand_of(launch, i);
        struct cld_binding *binding = &bindings_of(launch)[i];
        binding->size = size_of(&plan->objects[i], operand);
        if (operand && plan->objects[i].kind == TWIN_POINTER) {
            binding->before = operand->before;
            binding->flags = binding_flags(operand, command);
        }
    }
}

size_t hidden_local_bytes(const struct launch *launch)
{
    const struct twin_plan *plan = plan_of(launch);
    for (uint32_t i = 0; i < plan->header->argument_count; i++) {
        if (plan->arguments[i].kind != ARGUMENT_LOCAL)
            continue;
        size_t shadow =
            launch->features & TWIN_LOCAL_SHADOW_IN_GLOBAL ? 0 : group_shadow_words(launch);
        return multiply_sizes(add_sizes(CLD_LOCAL_HEADER_WORDS, shadow), sizeof(cld_u64));
    }
    return 0;
}

static cl_int set_buffer(cl_kernel kernel, cl_uint index, const struct shadow_buffer *buffer)
{
    cl_mem handle = buffer ? buffer->handle : NULL;
    return driver.clSetKernelArg(kernel, index, sizeof(cl_mem), &handle);
}

static cl_int set_hidden(const struct launch *launch, const struct command *command,
                         struct shadow_buffer *const *maps, uint32_t nth)
{
    const struct twin_plan *plan = plan_of(launch);
    const struct twin_argument *argument = &plan->arguments[nth];
    const struct operand *operand = operand_of(launch, argument->object);
    cl_kernel kernel = launch->attempt.kernel->handle;
    cl_uint index = launch->operand_count + nth;
    switch (argument->kind) {
    case ARGUMENT_REPORT:
        return driver.clSetKernelArg(kernel, index, sizeof(cl_mem),
                                     &launch->attempt.report->handle);
    case ARGUMENT_EXTENT:
        return driver.clSetKernelArg(
            kernel, index, sizeof(cl_ulong2),
            &(cl_ulong2){{operand ? operand->before : 0,
                          size_of(&plan->objects[argument->object], operand)}});
    case ARGUMENT_FLAGS:
        return driver.clSetKernelArg(kernel, index, sizeof(cl_uint),
                                     &(cl_uint){report_flags(command)});
    case ARGUMENT_CELLS:
        return set_buffer(kernel, index, launch->attempt.cells);
    case ARGUMENT_LOCAL:
        return driver.clSetKernelArg(kernel, index, hidden_local_bytes(launch), NULL);
    case ARGUMENT_WRITTEN:
        return set_buffer(kernel, index, operand && maps ? maps[operand - launch->operands] : NULL);
    default:
        return CL_INVALID_ARG_INDEX;
    }
}

cl_int set_hidden_arguments(const struct launch *launch, const struct command *command,
                            struct shadow_buffer *const *maps)
{
    cl_int status = CL_SUCCESS;
    for (uint32_t i = 0; i < plan_of(launch)->header->argument_count && status == CL_SUCCESS; i++)
        status = set_hidden(launch, command, maps, i);
    return status;
}
