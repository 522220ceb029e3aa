#include "layer/checks/svm.h"

#include "layer/base/region.h"
#include "layer/checks/handles.h"
#include "layer/checks/memory_objects.h"
#include "layer/checks/portability.h"
#include "layer/checks/transfers.h"
#include "layer/state/memory.h"
#include "layer/state/unseen.h"
#include "os/probes.h"

static bool is_usm_call(const struct call *call)
{
    return strstr(functions[call->function].name, "INTEL") != NULL;
}

/* What such a device can do is not among its OpenCL 2.0 features. */
static bool is_extension_call(const struct call *call)
{
    return is_usm_call(call) || strstr(functions[call->function].name, "ARM");
}

static void check_alignment(struct call *call, cl_uint alignment, cl_int invalid)
{
    /* The limit is the device's largest type, which drivers commonly exceed; so only this. */
    if (alignment & (alignment - 1))
        violation(call, RULE_MEMORY_ALIGNMENT, invalid,
                  "alignment is %u, but must be 0 or a power of two", alignment);
}

void check_svm_allocation(struct call *call, const struct context *context, cl_svm_mem_flags flags,
                          size_t size, cl_uint alignment)
{
    const cl_mem_flags foreign =
        HOST_ACCESS_FLAGS | HOST_POINTER_FLAGS | CL_MEM_KERNEL_READ_AND_WRITE;
    check_feature(call, context->features, FEATURE_SVM, RULE_MEMORY_SVM, STATUS_RETURNED_NULL);
    check_memory_flags(call, flags);
    if (flags & foreign)
        violation(call, RULE_MEMORY_FLAGS, STATUS_RETURNED_NULL,
                  "flags has %s, which clSVMAlloc does not take",
                  NAMED(FORM_MEM_FLAGS, flags & foreign));
    if ((flags & CL_MEM_SVM_ATOMICS) && !(flags & CL_MEM_SVM_FINE_GRAIN_BUFFER))
        violation(call, RULE_MEMORY_FLAGS, STATUS_RETURNED_NULL,
                  "flags has CL_MEM_SVM_ATOMICS without CL_MEM_SVM_FINE_GRAIN_BUFFER");
    if (flags & CL_MEM_SVM_FINE_GRAIN_BUFFER)
        check_feature(call, context->features, FEATURE_SVM_FINE_BUFFER, RULE_MEMORY_FLAGS,
                      STATUS_RETURNED_NULL);
    if (flags & CL_MEM_SVM_ATOMICS)
        check_feature(call, context->features, FEATURE_SVM_ATOMICS, RULE_MEMORY_FLAGS,
                      STATUS_RETURNED_NULL);
    check_allocation_size(call, context, size, flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS,
                          STATUS_RETURNED_NULL);
    check_alignment(call, alignment, STATUS_RETURNED_NULL);
}

void check_usm_allocation(struct call *call, const struct context *context,
                          const struct device *device, const cl_properties *properties, size_t size,
                          cl_uint alignment)
{
    if (device)
        check_device_in_context(call, context, device, "device");
    check_allocation_size(call, context, size, properties && *properties, CL_INVALID_BUFFER_SIZE);
    check_alignment(call, alignment, CL_INVALID_VALUE);
}

/* The freed allocation that started here, while it is remembered. */
static const struct memory *freed_at(const void *pointer)
{
    const struct object *object = object_find(allocation_key(pointer));
    return object && object->type == OBJECT_ALLOCATION && object->references <= 0
               ? (const struct memory *)object
               : NULL;
}

static void report_stranger(struct call *call, const char *name, const void *pointer,
                            cl_int invalid, bool crashes_driver)
{
    const struct memory *freed = freed_at(pointer);
    violation_function *open = crashes_driver ? refusal : urgent_violation;
    if (freed)
        report_object(open(call, RULE_MEMORY_SVM, invalid, "%s is %s, which was freed already",
                           name, NAME(freed)),
                      freed);
    else
        report_help(open(call, RULE_MEMORY_SVM, invalid,
                         "%s is %p, which is in no live allocation of %s", name, pointer,
                         is_usm_call(call) ? "unified shared memory" : "clSVMAlloc"),
                    "pass a pointer that an allocation gave, and that is not freed yet");
}

static bool may_be_unseen(const void *pointer)
{
    const struct memory *freed = freed_at(pointer);
    return may_be_unseen_object(OBJECT_ALLOCATION, freed ? &freed->object : NULL);
}

static void check_owner(struct call *call, const struct context *context, const char *name,
                        const struct memory *block, cl_int invalid)
{
    if (block->object.context != context)
        report_urgent(report_object(
            violation(call, RULE_MEMORY_SVM, invalid, "%s is in %s of %s, which is foreign to %s",
                      name, NAME(block), NAME(block->object.context), NAME(context)),
            block));
}

struct memory *check_svm_pointer(struct call *call, const struct context *context, const char *name,
                                 const void *pointer, cl_int invalid)
{
    struct memory *block = ranges_find_allocation(pointer, 1);
    /* C allows a pointer just past the end. */
    if (!block)
        block = ranges_find_allocation((const char *)pointer - 1, 1);
    bool takes_host_memory =
        (context->features & FEATURE_SVM_FINE_SYSTEM) || is_extension_call(call);
    const struct memory *freed = block ? NULL : freed_at(pointer);
    if (block && !takes_host_memory)
        check_owner(call, context, name, block, invalid);
    else if (block && block->object.context != context)
        report_object(hazard(call, RULE_MEMORY_SVM, LEVEL_WARNING,
                             "%s is in %s of %s, which is foreign to %s", name, NAME(block),
                             NAME(block->object.context), NAME(context)),
                      block);
    else if (block || may_be_unseen(pointer))
        return block;
    else if ((freed && !takes_host_memory) || !os_is_mapped(pointer, 1))
        report_stranger(call, name, pointer, invalid,
                        call->function == API_clEnqueueSVMMemFill && !os_is_mapped(pointer, 1));
    else if (!takes_host_memory)
        report_help(report_urgent(violation(
                        call, RULE_MEMORY_SVM, invalid,
                        "%s is %p, which is in no live allocation of clSVMAlloc", name, pointer)),
                    "plain host memory works here only with CL_DEVICE_SVM_FINE_GRAIN_SYSTEM");
    else if (freed)
        report_object(hazard(call, RULE_MEMORY_SVM, LEVEL_WARNING,
                             "%s is the address of %s, which was freed already", name, NAME(freed)),
                      freed);
    else if (checks_portability())
        portable_feature(call, FEATURE_SVM_FINE_SYSTEM);
    return block;
}

/* Any value is valid from revision 1.1, and drivers of earlier ones say so if they disagree. */
void check_usm_argument(struct call *call, const struct context *context, const char *name,
                        const void *pointer, bool is_used)
{
    if (is_used && (ranges_find_allocation(pointer, 1) || freed_at(pointer)))
        check_svm_pointer(call, context, name, pointer, CL_INVALID_ARG_VALUE);
}

void explain_usm_argument(struct call *call, const void *pointer)
{
    if (call->status == CL_INVALID_ARG_VALUE && pointer && !ranges_find_allocation(pointer, 1))
        report_stranger(call, "arg_value", pointer, CL_INVALID_ARG_VALUE, false);
}

struct memory *check_freed_pointer(struct call *call, const struct context *context,
                                   const char *name, const void *pointer)
{
    struct memory *block = pointer ? ranges_find_allocation(pointer, 1) : NULL;
    /* Only a queued free goes to the C library unchecked. */
    bool crashes_driver = call->function == API_clEnqueueSVMFree;
    if (block && block->host != pointer)
        report_object((crashes_driver ? refusal : urgent_violation)(
                          call, RULE_MEMORY_SVM, CL_INVALID_VALUE,
                          "%s is %zu bytes into %s, but only an allocation's start can be freed",
                          name, (size_t)((const char *)pointer - block->host), NAME(block)),
                      block);
    else if (block)
        check_owner(call, context, name, block, CL_INVALID_VALUE);
    else if (pointer && !may_be_unseen(pointer))
        report_stranger(call, name, pointer, CL_INVALID_VALUE, crashes_driver);
    return block && block->host == pointer && !call->refused ? block : NULL;
}

static void check_support(struct command *command)
{
    if (!is_extension_call(command->call))
        check_feature(command->call, command->queue->device->facts.profile.features, FEATURE_SVM,
                      RULE_MEMORY_SVM, CL_INVALID_OPERATION);
}

static void check_bounds(struct call *call, const char *name, const struct memory *block,
                         const void *pointer, size_t size)
{
    size_t offset = (size_t)((const char *)pointer - block->host);
    /* Drivers don't check this, and the host's heap lies behind the block. */
    if (size > block->size - offset)
        report_urgent(report_object(
            violation(call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                      "size %zu at %s, which is byte %zu of %s, does not fit in its %zu bytes",
                      size, name, offset, NAME(block), block->size),
            block));
}

struct memory *check_svm_range(struct command *command, const char *name, const void *pointer,
                               size_t size)
{
    check_support(command);
    struct memory *block = check_svm_pointer(command->call, command->queue->object.context, name,
                                             pointer, CL_INVALID_VALUE);
    if (block)
        check_bounds(command->call, name, block, pointer, size);
    return block;
}

static void touch(struct command *command, const char *name, struct memory *block, unsigned use,
                  const void *pointer, size_t size)
{
    if (command->call->invalid)
        return;
    if (block)
        command_access(command, block, use,
                       region_range((size_t)((const char *)pointer - block->host), size), NULL);
    else if (!(use & USE_MAP))
        command_host_access(
            command, name, use,
            region_range((size_t)pointer, smaller(size, SIZE_MAX - (size_t)pointer)));
}

struct memory *check_svm_map(struct command *command, cl_map_flags flags, const void *pointer,
                             size_t size)
{
    struct memory *block = check_svm_range(command, "svm_ptr", pointer, size);
    unsigned use = check_map_flags(command, flags);
    if (!size)
        violation(command->call, RULE_MEMORY_SIZE, CL_INVALID_VALUE,
                  "size is 0, and an empty range can't be mapped");
    bool is_fine = block && (block->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
    touch(command, "svm_ptr", block, use | (is_fine ? USE_SHARED : 0), pointer, size);
    return block;
}

void check_svm_queued_free(struct command *command, cl_uint count, void *const *pointers,
                           bool has_callback)
{
    check_support(command);
    if (!count != !pointers)
        violation(command->call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "num_svm_pointers is %u, but svm_pointers is %sNULL", count,
                  pointers ? "not " : "");
    /* The callback does the freeing, in any way it likes. */
    if (has_callback || !pointers || !command_reserve(command, count))
        return;
    for (cl_uint i = 0; i < count; i++) {
        struct memory *block = check_freed_pointer(command->call, command->queue->object.context,
                                                   ELEMENT("svm_pointers", i), pointers[i]);
        if (block)
            command_access(command, block, USE_WRITE | USE_UNMAP, memory_whole(block), NULL);
    }
}

/* Either side of a copy may be plain host memory, even at an address that was once SVM. */
static void check_copy_side(struct command *command, const char *name, unsigned use,
                            const void *pointer, size_t size)
{
    struct memory *block = ranges_find_allocation(pointer, 1);
    if (block)
        check_bounds(command->call, name, block, pointer, size);
    else if (size && freed_at(pointer) && !os_is_mapped(pointer, 1) && !may_be_unseen(pointer))
        report_stranger(command->call, name, pointer, CL_INVALID_VALUE, true);
    touch(command, name, block, use, pointer, size);
}

void check_svm_copy(struct command *command, const void *target, const void *source, size_t size)
{
    size_t distance =
        larger((size_t)target, (size_t)source) - smaller((size_t)target, (size_t)source);
    check_support(command);
    if (distance < size && (!ranges_find_allocation(source, 1) ||
                            ranges_find_allocation(source, 1) == ranges_find_allocation(target, 1)))
        report_help(violation(command->call, RULE_MEMORY_OVERLAP, CL_MEM_COPY_OVERLAP,
                              "dst_ptr and src_ptr are %zu bytes apart, but size is %zu", distance,
                              size),
                    "a copy is no memmove: go through a second allocation");
    check_copy_side(command, "src_ptr", USE_READ, source, size);
    check_copy_side(command, "dst_ptr", USE_WRITE, target, size);
}

void check_svm_fill(struct command *command, const void *pointer, size_t pattern_size, size_t size)
{
    const char *name = is_usm_call(command->call) ? "dst_ptr" : "svm_ptr";
    struct memory *block = check_svm_range(command, name, pointer, size);
    check_pattern(command->call, pattern_size, name, (size_t)pointer, size);
    touch(command, name, block, USE_WRITE, pointer, size);
}

void check_svm_migration(struct command *command, cl_uint count, const void *const *pointers,
                         const size_t *sizes)
{
    for (cl_uint i = 0; i < count && !command->call->invalid; i++) {
        if (pointers[i])
            check_svm_range(command, ELEMENT("svm_pointers", i), pointers[i], sizes ? sizes[i] : 0);
        else
            violation(command->call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                      "svm_pointers[%u] is NULL", i);
    }
}
