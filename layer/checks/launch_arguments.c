/* A kernel's arguments as they stand at its launch: arg.unset, arg.released, sync.thread. */
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/checks/images.h"
#include "layer/checks/launches.h"
#include "layer/checks/transfers.h"
#include "layer/state/memory.h"
#include "layer/state/unseen.h"
#include "os/probes.h"

void report_unset_arguments(struct call *call, const struct kernel *kernel)
{
    struct text list = {0};
    cl_uint count = 0, first = 0;
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        const char *name = kernel->signature->parameters[i].name;
        if (kernel->arguments[i].is_set)
            continue;
        first = count++ ? first : i;
        text_format(&list, name ? "%s%u '%s'" : "%s%u", list.length ? ", " : "", i, name);
    }
    if (count && sees_everything()) {
        call_about_parameter(call, first);
        struct report *report =
            violation(call, RULE_ARG_UNSET, CL_INVALID_KERNEL_ARGS,
                      "kernel '%s' is launched with %u argument%s never successfully set: %s",
                      kernel->name, count, plural(count), text_string(&list));
        report_help(
            report,
            kernel->arguments[first].kind == PARAMETER_LOCAL
                ? "a local pointer needs clSetKernelArg too, with its size in bytes and NULL"
                : "call clSetKernelArg for each, and check its status");
    }
    text_free(&list);
}

RARE static void report_released(struct call *call, const struct kernel *kernel, cl_uint index)
{
    const struct argument *argument = &kernel->arguments[index];
    const struct object *object = reference_target(argument->object);
    struct report *report;
    call_about_parameter(call, index);
    if (object && object->holds > 0)
        report = hazard(call, RULE_ARG_RELEASED, LEVEL_WARNING,
                        "%s is %s, which was released since it was set, and lives on only for "
                        "objects made from it",
                        ARGUMENT(kernel, index), NAME_OF(argument->object.name));
    else
        report = refusal(call, RULE_ARG_RELEASED, CL_INVALID_KERNEL_ARGS,
                         "%s is %s, which was released since it was set", ARGUMENT(kernel, index),
                         NAME_OF(argument->object.name));
    report_help(report_object(report, object),
                "a kernel does not keep its arguments alive: keep this one until the launch is "
                "enqueued, or set another");
    call->parameter = 0;
}

/* Most drivers only pass the address on, so it is the kernel that may crash. */
RARE static void report_freed(const struct command *command, cl_uint index)
{
    struct call *call = command->call;
    const struct kernel *kernel = command->kernel;
    const struct argument *argument = &kernel->arguments[index];
    bool is_used = parameter_is_always_used(&kernel->signature->parameters[index]);
    const struct device_facts *device = &command->queue->device->facts;
    bool crashes = (device->quirks & QUIRK_DIES_OF_FREED_ARGUMENT) ||
                   (is_used && device->shares_host_memory &&
                    !os_is_mapped(host_address((size_t)argument->value), 1));
    /* With USM any value is a valid argument, as long as the kernel leaves it alone. */
    if (name_noun(argument->object.name) == NOUN_USM && kernel->signature->was_read && !is_used &&
        !crashes)
        return;
    call_about_parameter(call, index);
    struct report *report = (crashes ? refusal : urgent_violation)(
        call, RULE_MEMORY_SVM, CL_INVALID_KERNEL_ARGS, "%s is %s, which was freed since it was set",
        ARGUMENT(kernel, index), NAME_OF(argument->object.name));
    report_help(report_object(report, reference_target(argument->object)),
                "a kernel does not keep its arguments alive: keep this one until the launch is "
                "complete, or set another");
    call->parameter = 0;
}

static void check_image_is_bound_once(struct call *call, const struct kernel *kernel,
                                      const struct parameter *parameter, const struct memory *image)
{
    for (const struct parameter *other = kernel->signature->parameters; other < parameter;
         other++) {
        if (other->kind != PARAMETER_IMAGE || other->access == parameter->access ||
            reference_target(kernel->arguments[other->index].object) != image)
            continue;
        call_about_parameter(call, parameter->index);
        struct report *report =
            hazard(call, RULE_ARG_ACCESS, LEVEL_ERROR,
                   "kernel '%s' is given %s both as '%s' and as '%s', which is undefined",
                   kernel->name, NAME(image), other->declaration, parameter->declaration);
        report_help(report_object(report, image),
                    "write to a second image, or use one read_write parameter (OpenCL C 2.0)");
        call->parameter = 0;
    }
}

RARE static void report_replaced(struct call *call, const struct kernel *kernel, cl_uint index)
{
    const struct argument *argument = &kernel->arguments[index];
    call_about_parameter(call, index);
    struct report *report =
        hazard(call, RULE_SYNC_THREAD, LEVEL_WARNING,
               "thread %u set %s, but thread %u replaced it with clSetKernelArg before this launch",
               argument->displaced_thread, ARGUMENT(kernel, index), argument->setter);
    report_related(report, argument->replaced, "replaced by thread %u", argument->setter);
    report_help(report, "give each thread a kernel object of its own, or hold one lock from the "
                        "first clSetKernelArg to the launch");
    call->parameter = 0;
}

RARE static void report_write_only(struct call *call, const struct kernel *kernel, cl_uint index,
                                   const struct memory *memory)
{
    call_about_parameter(call, index);
    report_help(
        report_object(hazard(call, RULE_GUARD_WRITE_ONLY, LEVEL_WARNING,
                             "the source reads %s, but %s was created with CL_MEM_WRITE_ONLY",
                             ARGUMENT(kernel, index), NAME(memory)),
                      memory),
        "+=, ++ and atomics read too; create it with CL_MEM_READ_WRITE");
    call->parameter = 0;
}

static bool reads_write_only(const struct memory *memory, const struct parameter *parameter)
{
    return UNLIKELY(memory->flags & CL_MEM_WRITE_ONLY) && parameter->read.loaded &&
           !parameter->is_const && rule_is_on(RULE_GUARD_WRITE_ONLY);
}

void check_write_only_arguments(const struct command *command)
{
    for (const struct access *access = command->accesses;
         access < command->accesses + command->access_count; access++)
        if (!(access->use & USE_CHECKED) && object_noun(&access->memory->object) == NOUN_BUFFER &&
            reads_write_only(access->memory, access->parameter))
            report_write_only(command->call, command->kernel, access->parameter->index,
                              access->memory);
}

/* Programs carve many arrays from one allocation, so only the byte pointed at is taken as used. */
static void use_allocation(struct command *command, struct memory *block,
                           const struct parameter *parameter, uint64_t pointer)
{
    unsigned use = command->kernel->arguments[parameter->index].use |
                   (block->flags & CL_MEM_SVM_ATOMICS ? USE_SHARED : 0);
    command_access(command, block, use, region_range((size_t)pointer - (size_t)block->host, 1),
                   parameter);
}

static void use_memory(struct command *command, struct demands *demands, struct memory *memory,
                       const struct parameter *parameter)
{
    const struct kernel *kernel = command->kernel;
    if (UNLIKELY(memory->origin))
        check_sub_buffer_on_device(command->call, "an argument", memory, command->queue->device);
    if (UNLIKELY(memory->image.type)) {
        check_image_on_device(command->call, memory, command->queue->device);
        if (parameter->kind == PARAMETER_IMAGE)
            check_image_is_bound_once(command->call, kernel, parameter, memory);
        demands->read_images += parameter->access == CL_KERNEL_ARG_ACCESS_READ_ONLY;
        demands->write_images += parameter->access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY;
    } else if (reads_write_only(memory, parameter) &&
               (!options.checks_kernels || command->is_recorded)) {
        report_write_only(command->call, kernel, parameter->index, memory);
    }
    if (UNLIKELY(parameter->is_constant) && memory->size > demands->largest_constant) {
        demands->largest_constant = memory->size;
        demands->largest_constant_index = parameter->index;
    }
    if (object_noun(&memory->object) != NOUN_PIPE)
        command_access(command, memory, kernel->arguments[parameter->index].use,
                       memory_whole(memory), parameter);
}

OUT_OF_LINE static void check_closely(struct command *command, struct demands *demands,
                                      cl_uint index)
{
    struct call *call = command->call;
    const struct kernel *kernel = command->kernel;
    const struct argument *argument = &kernel->arguments[index];
    const struct parameter *parameter = &kernel->signature->parameters[index];
    demands->are_any = true;
    if (!argument->is_set && !call->invalid)
        report_unset_arguments(call, kernel);
    if (argument->displaced_thread && argument->displaced_thread == call->thread->number)
        report_replaced(call, kernel, index);
    if (argument->kind == PARAMETER_LOCAL)
        demands->local_bytes = add_sizes(demands->local_bytes, (size_t)argument->value);
    command->reaches_anywhere |= argument->is_pointer;
    if (!argument->object.object)
        return;

    struct object *object = reference_target(argument->object);
    enum object_type type = object ? LOAD(object->usable_as) : OBJECT_NONE;
    /* A pointer argument is only an address, which a later allocation may have. */
    struct memory *successor =
        argument->is_pointer && type == OBJECT_NONE
            ? ranges_find_allocation(host_address((size_t)argument->value), 1)
            : NULL;
    demands->constants += parameter->is_constant;
    if (type == OBJECT_MEMORY)
        use_memory(command, demands, (struct memory *)object, parameter);
    else if (type == OBJECT_ALLOCATION)
        use_allocation(command, (struct memory *)object, parameter, argument->value);
    else if (successor)
        use_allocation(command, successor, parameter, argument->value);
    else if (type != OBJECT_NONE)
        demands->samplers += type == OBJECT_SAMPLER;
    else if (argument->is_pointer && !may_be_unseen_object(OBJECT_ALLOCATION, object))
        report_freed(command, index);
    else if (!argument->is_pointer && sees_everything())
        report_released(call, kernel, index);
}

/* With a count of 0, no store or load of the kernel is certain. */
RARE static void doubt_accesses(struct command *command)
{
    for (size_t i = 0; i < command->access_count; i++) {
        struct access *access = &command->accesses[i];
        access->use = USE_SHARED | (access->use & USE_ANY_WRITE ? USE_READ | USE_MAYBE_WRITE : 0);
    }
}

void check_launch_arguments(struct command *command, struct demands *demands)
{
    const struct kernel *kernel = command->kernel;
    const struct argument *argument = kernel->arguments, *end = argument + kernel->argument_count;
    if (UNLIKELY(kernel->argument_count > INLINE_ACCESSES) &&
        !command_reserve(command, kernel->argument_count))
        return;
    command->reaches_anywhere = kernel->reaches_beyond_arguments;
    bool has_empty_count = false;
    for (const struct parameter *parameter = kernel->signature->parameters; argument < end;
         argument++, parameter++) {
        struct memory *memory = (struct memory *)argument->object.object;
        if (LIKELY(argument->is_plain) && !memory) {
            if (UNLIKELY(!argument->value))
                has_empty_count |= parameter->read.is_count;
            continue;
        }
        if (LIKELY(argument->is_plain && LOAD(memory->object.name) == argument->object.name &&
                   LOAD(memory->object.usable_as) && !(memory->traits & TRAIT_LOOK_AT_LAUNCH))) {
            command_access_root(command, memory, argument->use, parameter);
        } else {
            check_closely(command, demands, parameter->index);
            has_empty_count |= parameter->read.is_count && !argument->value;
        }
    }
    if (UNLIKELY(has_empty_count))
        doubt_accesses(command);
}
