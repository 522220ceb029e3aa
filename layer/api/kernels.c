#include "layer/api/kernels.h"

#include "layer/api/entry_points.h"
#include "layer/api/lifetimes.h"
#include "layer/base/driver.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/checks/argument_types.h"
#include "layer/checks/arguments.h"
#include "layer/instrument/argument_sizes.h"
#include "layer/state/kernels.h"
#include "layer/state/memory.h"
#include "layer/trace/stats.h"

static struct kernel *adopt(struct call *call, struct program *program, struct signature *signature,
                            cl_kernel handle)
{
    struct kernel *kernel =
        signature && handle ? kernel_create(handle, program, signature, call_stack(call)) : NULL;
    if (!kernel) {
        lose_track("the driver would not describe a kernel");
        return NULL;
    }
    if (options.times_devices)
        stats_note_kernel(kernel->name);
    note_creation(call, &kernel->object);
    return kernel;
}

void record_kernel(struct call *call, struct program *program, cl_kernel handle)
{
    /* The driver has the last word on whether there is an executable. */
    if (!program->executable)
        program->executable = program->devices;
    adopt(call, program, handle ? signature_of(program, handle) : NULL, handle);
}

void record_kernels(struct call *call, struct program *program, const cl_kernel *handles,
                    size_t count)
{
    for (size_t i = 0; handles && i < count; i++)
        record_kernel(call, program, handles[i]);
}

void record_clone(struct call *call, const struct kernel *original, cl_kernel handle)
{
    struct kernel *clone = adopt(call, kernel_program(original), original->signature, handle);
    if (!clone)
        return;
    clone->kept = options.keeps_arguments ? kept_arguments_copy(original) : NULL;
    clone->reaches_beyond_arguments = original->reaches_beyond_arguments;
    for (cl_uint i = 0; i < clone->argument_count; i++) {
        clone->arguments[i] = original->arguments[i];
        clone->arguments[i].kernel = clone;
        /* Its values are defaults, which any thread may replace. */
        clone->arguments[i].setter = clone->arguments[i].displaced_thread = 0;
    }
}

/* Of a vector or struct only this is kept, for guard.nan: a float's NaN among its words, or 0. */
static uint32_t nan_among(const char *bytes, size_t size)
{
    for (uint32_t word; rule_is_on(RULE_GUARD_NAN) && size >= sizeof word;
         bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        if ((word & INT32_MAX) > 0x7f800000)
            return word;
    }
    return 0;
}

static struct argument_value value_of(const struct call *call, const struct argument *argument,
                                      size_t size, const void *bytes)
{
    void *handle =
        call->refused || argument->kind == PARAMETER_VALUE ? NULL : argument_handle(size, bytes);
    struct object *object = handle ? object_find(handle) : NULL;
    bool is_argument = object && (object->type == OBJECT_MEMORY || object->type == OBJECT_SAMPLER ||
                                  object->type == OBJECT_QUEUE);
    if (is_argument &&
        (LOAD(object->usable_as) || (object->holds > 0 && argument->kind != PARAMETER_UNKNOWN)))
        return (struct argument_value){(uintptr_t)handle, object};
    /* With a wrong size, the bytes may not all be there. */
    if (!bytes || call->invalid)
        return (struct argument_value){size, NULL};
    uint16_t half;
    uint32_t narrow;
    if (size == 1)
        return (struct argument_value){*(const uint8_t *)bytes, NULL};
    if (size == sizeof half)
        return (struct argument_value){*(uint16_t *)memcpy(&half, bytes, size), NULL};
    if (size == sizeof narrow)
        return (struct argument_value){*(uint32_t *)memcpy(&narrow, bytes, size), NULL};
    return (struct argument_value){size == sizeof(void *) ? (uintptr_t)argument_handle(size, bytes)
                                                          : nan_among(bytes, size),
                                   NULL};
}

void examine_argument(struct call *call, const struct kernel *kernel, cl_uint index, size_t size,
                      const void *bytes, struct argument_value *value)
{
    const struct argument *argument =
        index < kernel->argument_count ? &kernel->arguments[index] : NULL;
    if (LIKELY(argument && argument_is_routine(kernel, argument, size, bytes, value)))
        return;
    learn_argument_size(kernel, index, size, bytes);
    check_argument(call, kernel, index, size, bytes);
    if (options.checks_types && argument && !call->invalid)
        check_argument_type(call, kernel, index, size, bytes);
    if (argument)
        *value = value_of(call, argument, size, bytes);
}

/* Notes whose value goes unused, for sync.thread. */
RARE static void change_hands(struct call *call, const struct kernel *kernel,
                              struct argument *argument, bool is_same_value)
{
    uint32_t thread = call->thread->number;
    if (argument->setter && argument->launches == LOAD(kernel->launches) && !is_same_value) {
        argument->displaced_thread = argument->setter;
        argument->replaced = call_stack(call);
    } else if (argument->displaced_thread == thread) {
        argument->displaced_thread = 0;
    }
    argument->setter = thread;
}

void record_argument(struct call *call, struct kernel *kernel, cl_uint index, size_t size,
                     const struct argument_value *value)
{
    if (index >= kernel->argument_count)
        return;
    struct argument *argument = &kernel->arguments[index];
    if (UNLIKELY(argument->setter != call->thread->number))
        change_hands(call, kernel, argument,
                     argument->value == value->bits && size <= sizeof value->bits);
    argument->is_set = true;
    argument->is_pointer = false;
    argument->is_plain = !argument->displaced_thread &&
                         !kernel->signature->parameters[index].is_constant &&
                         argument->kind != PARAMETER_LOCAL &&
                         (!value->object || value->object->type == OBJECT_MEMORY);
    argument->proven_size = call->invalid ? 0 : (uint32_t)size;
    /* The same size may come from a variable of another type the next time. */
    if (UNLIKELY(options.checks_types) && argument->kind == PARAMETER_VALUE)
        argument->proven_size = 0;
    if (!takes_fast_paths()) {
        argument->is_plain = false;
        argument->proven_size = 0;
    }
    store_argument(kernel, argument, value);
}

void record_pointer_argument(struct call *call, struct kernel *kernel, cl_uint index,
                             const void *pointer)
{
    struct memory *block = pointer && !call->invalid ? ranges_find_allocation(pointer, 1) : NULL;
    record_argument(call, kernel, index, 0,
                    &(struct argument_value){(uintptr_t)pointer, block ? &block->object : NULL});
    if (options.keeps_arguments)
        keep_pointer_argument(kernel, index, pointer,
                              call->function == API_clSetKernelArgSVMPointer
                                  ? driver.clSetKernelArgSVMPointer
                                  : (pointer_setter)extension_entry(call));
    if (index < kernel->argument_count) {
        kernel->arguments[index].is_pointer = pointer != NULL;
        kernel->arguments[index].is_plain = false;
    }
}

void record_opaque_argument(struct kernel *kernel, cl_uint index)
{
    if (index >= kernel->argument_count)
        return;
    struct argument *argument = &kernel->arguments[index];
    store_argument(kernel, argument, &(struct argument_value){0});
    argument->is_set = true;
    argument->is_pointer = argument->is_plain = false;
    argument->proven_size = argument->setter = argument->displaced_thread = 0;
    if (options.keeps_arguments)
        forget_kept_argument(kernel, index);
    kernel->reaches_beyond_arguments = true;
}

void record_device_address(struct kernel *kernel, cl_uint index)
{
    record_opaque_argument(kernel, index);
    note_unchecked("what a kernel does behind a device address",
                   "the program called clSetKernelArgDevicePointerEXT");
}

void record_exec_info(struct call *call, struct kernel *kernel, cl_uint name, size_t size,
                      const void *bytes)
{
    kernel->reaches_beyond_arguments = true;
    if (options.keeps_arguments)
        keep_exec_info(kernel, name, size, bytes,
                       call->function == API_clSetKernelExecInfo
                           ? driver.clSetKernelExecInfo
                           : (exec_info_setter)extension_entry(call));
}
