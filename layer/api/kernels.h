/* Records kernels and their arguments. */
#ifndef CLDIAG_API_KERNELS_H
#define CLDIAG_API_KERNELS_H

#include "layer/base/options.h"
#include "layer/report/stacks.h"
#include "layer/state/kept_arguments.h"
#include "layer/state/signatures.h"

void record_kernel(struct call *call, struct program *program, cl_kernel handle);
void record_kernels(struct call *call, struct program *program, const cl_kernel *handles,
                    size_t count);
void record_clone(struct call *call, const struct kernel *original, cl_kernel handle);

/* What the layer keeps of arg_value. */
struct argument_value {
    uint64_t bits;
    struct object *object;
};

/* Whether no check could object, judging by an earlier setting of the same argument. */
ALWAYS_INLINE bool argument_is_routine(const struct kernel *kernel, const struct argument *argument,
                                       size_t size, const void *bytes, struct argument_value *value)
{
    if (UNLIKELY(size != argument->proven_size || !bytes))
        return false;
    if (size == sizeof(uint32_t) && argument->kind == PARAMETER_VALUE && sizeof(void *) != size) {
        uint32_t narrow;
        memcpy(&narrow, bytes, sizeof narrow);
        *value = (struct argument_value){narrow, NULL};
        return true;
    }
    if (size != sizeof(void *))
        return false;
    const void *handle = argument_handle(size, bytes);
    struct memory *memory = (struct memory *)argument->object.object;
    if ((uintptr_t)handle != argument->value || !memory ||
        !object_answers_to(&memory->object, handle, OBJECT_MEMORY))
        memory = (struct memory *)object_glimpse(handle);
    *value = (struct argument_value){(uintptr_t)handle, (struct object *)memory};
    if (!memory)
        return argument->kind == PARAMETER_VALUE;

    return argument->kind == PARAMETER_POINTER && LOAD(memory->object.usable_as) == OBJECT_MEMORY &&
           !(memory->traits & argument->suspect_traits) &&
           memory->object.context == kernel->object.context;
}

ALWAYS_INLINE void store_argument(const struct kernel *kernel, struct argument *argument,
                                  const struct argument_value *value)
{
    argument->launches = LOAD(kernel->launches);
    argument->value = value->bits;
    argument->object = value->object ? reference_to(value->object) : (struct reference){0};
}

void examine_argument(struct call *call, const struct kernel *kernel, cl_uint index, size_t size,
                      const void *bytes, struct argument_value *value);
void record_argument(struct call *call, struct kernel *kernel, cl_uint index, size_t size,
                     const struct argument_value *value);
void record_pointer_argument(struct call *call, struct kernel *kernel, cl_uint index,
                             const void *pointer);
/* It is set, but the layer does not know to what. */
void record_opaque_argument(struct kernel *kernel, cl_uint index);
void record_device_address(struct kernel *kernel, cl_uint index);
void record_exec_info(struct call *call, struct kernel *kernel, cl_uint name, size_t size,
                      const void *bytes);

static inline void record_argument_bytes(const struct call *call, struct kernel *kernel,
                                         cl_uint index, size_t size, const void *bytes)
{
    if (LIKELY(!options.keeps_arguments))
        return;
    /* With a wrong size, the bytes may not all be there. */
    if (call->invalid)
        forget_kept_argument(kernel, index);
    else
        keep_argument(kernel, index, size, bytes);
}

#endif
