/* Notes what a launch's parameters were given, since the objects may be gone before its report. */
#include "layer/twin/checked.h"

#include "layer/base/driver.h"

static bool is_integer_type(const char *type)
{
    static const char *const others[] = {"float", "double", "half"};
    for (size_t i = 0; type && i < COUNT_OF(others); i++)
        if (strstr(type, others[i]))
            return false;
    return true;
}

static void describe_value(struct operand *operand, const struct parameter *parameter,
                           const struct kept_argument *kept)
{
    uint16_t narrow;
    uint32_t word;
    if (kept->size == sizeof narrow)
        operand->number = *(uint16_t *)memcpy(&narrow, kept->small, sizeof narrow);
    else if (kept->size == sizeof word)
        operand->number = *(uint32_t *)memcpy(&word, kept->small, sizeof word);
    else if (kept->size == sizeof operand->number)
        memcpy(&operand->number, kept->small, sizeof operand->number);
    operand->is_integer = operand->number && is_integer_type(parameter->type) &&
                          (parameter->kind == PARAMETER_VALUE || kept->size < sizeof(void *));
    operand->size = operand->number ? UNKNOWN_SIZE : 0;
}

static void describe_sampler(struct operand *operand, cl_sampler sampler)
{
    cl_addressing_mode mode = CL_ADDRESS_CLAMP;
    cl_bool is_normalized = CL_FALSE;
    driver.clGetSamplerInfo(sampler, CL_SAMPLER_ADDRESSING_MODE, sizeof mode, &mode, NULL);
    driver.clGetSamplerInfo(sampler, CL_SAMPLER_NORMALIZED_COORDS, sizeof is_normalized,
                            &is_normalized, NULL);
    operand->number = (mode == CL_ADDRESS_NONE ? CLD_SAMPLER_UNCLAMPED : 0) |
                      (is_normalized ? CLD_SAMPLER_NORMALIZED : 0);
}

static void describe_memory(struct operand *operand, struct memory *memory)
{
    const struct memory *root = memory->root;
    operand->memory = reference_to(&memory->object);
    operand->created = memory->object.created;
    operand->flags = memory->flags;
    operand->image = memory->image;
    operand->origin = memory->origin;
    operand->owner = root->host ? NULL : root;
    operand->start = (size_t)root->host + memory->origin;
    operand->size = memory->size;
    lock_take(LOCK_ORDER);
    if ((operand->storage = storage_of(memory)))
        operand->last_writer = operand->storage->last_writer;
    lock_drop(LOCK_ORDER);
}

static void describe_pointer(struct operand *operand, const void *pointer, struct object *object)
{
    struct memory *block = (struct memory *)object;
    operand->number = (uintptr_t)pointer;
    operand->size = pointer ? UNKNOWN_SIZE : 0;
    if (object && object->type == OBJECT_ALLOCATION &&
        (size_t)pointer - (size_t)block->host <= block->size) {
        describe_memory(operand, block);
        operand->before = (size_t)pointer - (size_t)block->host;
    }
}

bool operands_describe(struct launch *launch, const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    for (cl_uint i = 0; i < launch->operand_count; i++) {
        const struct kept_argument *kept = &launch->kept->items[i];
        const struct parameter *parameter = &kernel->signature->parameters[i];
        struct object *object = reference_target(kernel->arguments[i].object);
        struct operand *operand = &launch->operands[i];
        /* Another thread may have replaced the argument since it was copied. */
        bool is_handle = object && kept->form == KEPT_BYTES &&
                         argument_handle(kept->size, kept_bytes(kept)) == LOAD(object->handle);
        operand->name = parameter->name;
        if (kept->form == KEPT_NOTHING)
            return false;
        if (kept->form == KEPT_POINTER)
            describe_pointer(operand, kept->pointer, object);
        else if (kept->form == KEPT_SIZE)
            operand->number = kept->size;
        else if (is_handle && object->type == OBJECT_MEMORY)
            describe_memory(operand, (struct memory *)object);
        else if (is_handle && object->type == OBJECT_SAMPLER)
            describe_sampler(operand, LOAD(object->handle));
        else
            describe_value(operand, parameter, kept);
    }
    return true;
}

bool operands_overlap(const struct operand *a, const struct operand *b)
{
    return a->memory.object && b->memory.object && !a->image.type && !b->image.type &&
           a->owner == b->owner && a->start < b->start + b->size && b->start < a->start + a->size;
}

enum cld_channels image_channels(const struct image_shape *image)
{
    switch (image->format.image_channel_data_type) {
    case CL_SIGNED_INT8:
    case CL_SIGNED_INT16:
    case CL_SIGNED_INT32:
        return CLD_CHANNELS_INT;
    case CL_UNSIGNED_INT8:
    case CL_UNSIGNED_INT16:
    case CL_UNSIGNED_INT32:
        return CLD_CHANNELS_UINT;
    case CL_SNORM_INT8:
    case CL_SNORM_INT16:
    case CL_UNORM_INT8:
    case CL_UNORM_INT16:
    case CL_UNORM_SHORT_565:
    case CL_UNORM_SHORT_555:
    case CL_UNORM_INT_101010:
    case CL_UNORM_INT_101010_2:
    case CL_HALF_FLOAT:
    case CL_FLOAT:
        return CLD_CHANNELS_FLOAT;
    default:
        return CLD_CHANNELS_UNKNOWN;
    }
}
