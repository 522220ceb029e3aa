/* Any shape is legal, and one kernel often serves several. So the arguments must also show that the
 * launch leaves a part of its data untouched. */
#include "layer/checks/dimensions.h"

#include "layer/report/report.h"
#include "layer/source/builtin_types.h"

/* 0 if the type's size is unknown. */
static size_t element_count(const struct parameter *parameter, const struct memory *memory)
{
    const size_t *extent = memory->image.extent;
    if (memory->image.type)
        return multiply_sizes(multiply_sizes(extent[0], extent[1]), extent[2]);
    char name[32] = "";
    size_t length = parameter->type ? strcspn(parameter->type, "*") : 0;
    if (length && length < sizeof name)
        memcpy(name, parameter->type, length - (parameter->type[length - 1] == ' '));
    size_t size = builtin_type_size(name);
    return size ? memory->size / size : 0;
}

/* Of the smallest memory object that the kernel may write; 0 if none is known. */
static size_t output_elements(const struct command *command)
{
    size_t least = 0;
    for (size_t i = 0; i < command->access_count; i++) {
        const struct access *access = &command->accesses[i];
        size_t count = access->parameter && access->use & (USE_WRITE | USE_MAYBE_WRITE)
                           ? element_count(access->parameter, access->memory)
                           : 0;
        least = count && (!least || count < least) ? count : least;
    }
    return least;
}

/* How many arguments are this integer, as a width or a height would be. */
static unsigned arguments_equal_to(const struct kernel *kernel, uint64_t value)
{
    unsigned count = 0;
    for (cl_uint i = 0; i < kernel->argument_count; i++)
        count +=
            kernel->arguments[i].kind == PARAMETER_VALUE && kernel->arguments[i].value == value;
    return count;
}

/* Whether the kernel is told a width and a height, and the range is their product. */
static bool is_flattened(const struct kernel *kernel, size_t items)
{
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        uint64_t width = kernel->arguments[i].value;
        if (kernel->arguments[i].kind == PARAMETER_VALUE && width > 1 && items % width == 0 &&
            width < items && arguments_equal_to(kernel, items / width) > (items / width == width))
            return true;
    }
    return false;
}

static void check_missing(const struct command *command, size_t items)
{
    const struct kernel *kernel = command->kernel;
    size_t elements = output_elements(command);
    /* An argument that spans the whole output may be the length of its only row. */
    bool leaves_rows =
        elements > items && elements % items == 0 && !arguments_equal_to(kernel, elements);
    /* A 1 may be the extent of the dimension that was left out. */
    if (arguments_equal_to(kernel, 1) ||
        !(leaves_rows || (command->range->dimensions == 1 && is_flattened(kernel, items))))
        return;
    report_help(
        hazard(command->call, RULE_LAUNCH_DIMENSIONS, LEVEL_WARNING,
               "kernel '%s' calls get_global_id(%u), which is always 0, since work_dim is %u",
               kernel->name, kernel->signature->dimensions - 1, command->range->dimensions),
        "pass %u for work_dim, with a global size for each dimension",
        kernel->signature->dimensions);
}

static void check_ignored(const struct command *command, size_t items, cl_uint dimension)
{
    const struct range *range = command->range;
    if (output_elements(command) < items)
        return;
    report_help(hazard(command->call, RULE_LAUNCH_DIMENSIONS, LEVEL_WARNING,
                       "global_work_size is %s with work_dim %u, but kernel '%s' never reads "
                       "get_global_id(%u), so %zu work-items at a time do the same work",
                       SIZES(range->global, range->dimensions), range->dimensions,
                       command->kernel->name, dimension, range->global[dimension]),
                "launch one dimension of %zu, or use that id in the kernel's index", items);
}

void check_dimensions(const struct command *command)
{
    const struct signature *signature = command->kernel->signature;
    const struct range *range = command->range;
    size_t items = 1;
    if (command->call->invalid || !range->global || range->dimensions > 3)
        return;
    for (cl_uint i = 0; i < range->dimensions; i++)
        items = multiply_sizes(items, range->global[i]);
    if (items && signature->dimensions > range->dimensions) {
        check_missing(command, items);
        return;
    }
    for (cl_uint i = 0; items && i < range->dimensions; i++) {
        if (signature->ignored_dimensions >> i & 1 && range->global[i] > 1) {
            check_ignored(command, items, i);
            return;
        }
    }
}
