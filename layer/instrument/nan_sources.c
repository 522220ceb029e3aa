#include "layer/instrument/nan_sources.h"

#include "layer/base/unchecked.h"
#include "layer/source/builtin_types.h"

static bool type_starts(const struct parameter *parameter, const char *stem)
{
    return parameter->type && !strncmp(parameter->type, stem, strlen(stem));
}

static bool is_integer(const struct parameter *parameter)
{
    char name[16] = "";
    size_t length = parameter->type ? strcspn(parameter->type, "*") : 0;
    if (parameter->kind == PARAMETER_POINTER && !parameter->read.padded_element)
        return !parameter->read.element_size && !type_starts(parameter, "half");
    return length && length < sizeof name &&
           builtin_type_size(memcpy(name, parameter->type, length)) &&
           !type_starts(parameter, "float") && !type_starts(parameter, "double") &&
           !type_starts(parameter, "half");
}

bool nan_can_be_blamed(const struct parameter *parameter)
{
    /* The fourth lane of a 3-vector holds anything. */
    return parameter->read.element_size && !parameter->read.padded_element;
}

size_t nan_word_size(const struct parameter *parameter)
{
    if (parameter->read.element_size)
        return parameter->read.element_size;
    /* The upper half of a double's NaN is a float's. */
    return is_integer(parameter) ? 0 : sizeof(cl_float);
}

static bool is_float_nan(uint64_t bits)
{
    return (bits & INT32_MAX) > 0x7f800000;
}

static bool value_may_be_nan(const struct parameter *parameter, const struct argument *argument)
{
    if (is_integer(parameter))
        return false;
    return is_float_nan(argument->value >> 32) ||
           (!type_starts(parameter, "double") && is_float_nan(argument->value));
}

static bool is_unread_source(const struct access *access)
{
    const struct memory *memory = access->memory;
    cl_channel_type channel = memory->image.format.image_channel_data_type;
    if (memory->image.type)
        return (channel == CL_FLOAT || channel == CL_HALF_FLOAT) &&
               access->parameter->access != CL_KERNEL_ARG_ACCESS_WRITE_ONLY;
    return type_starts(access->parameter, "half") ||
           (memory_is_allocation(memory) && !is_integer(access->parameter));
}

bool launch_may_be_given_nan(const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    const struct signature *signature = kernel->signature;
    bool has_unread_source = kernel->reaches_beyond_arguments, has_floats = false;
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        const struct parameter *parameter = &signature->parameters[i];
        const struct argument *argument = &kernel->arguments[i];
        if (!argument->object.object && !argument->is_pointer &&
            parameter->kind != PARAMETER_LOCAL && value_may_be_nan(parameter, argument))
            return true;
        has_floats |= parameter->kind == PARAMETER_POINTER &&
                      (type_starts(parameter, "float") || type_starts(parameter, "double") ||
                       parameter->read.element_size);
        has_unread_source |=
            parameter->kind == PARAMETER_PIPE || (argument->is_pointer && !argument->object.object);
    }
    for (size_t i = 0; i < command->access_count; i++)
        has_unread_source |= is_unread_source(&command->accesses[i]);
    if (has_floats && !signature->was_read)
        note_unchecked("guard.nan", "without its source, kernel '%s' may mean its NaN",
                       kernel->name);
    else if (has_floats && has_unread_source)
        note_unchecked("guard.nan", "kernel '%s' may read NaN from an image, SVM, a pipe or halves",
                       kernel->name);
    return !signature->was_read || signature->may_mean_nan || has_unread_source;
}
