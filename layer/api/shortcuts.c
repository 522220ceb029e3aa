/* A shortcut touches nothing until it knows that the call is routine; otherwise it jumps to the
 * general wrapper. If the driver fails a routine call after all, it ends like any other. */
#include "layer/api/shortcuts.h"

#include "layer/analysis/mappings.h"
#include "layer/api/calls.h"
#include "layer/api/kernels.h"
#include "layer/api/lifetimes.h"
#include "layer/api/wrappers.h"
#include "layer/checks/arguments.h"
#include "layer/checks/queries.h"

#include <errno.h>

#define CALLERS_FRAME __builtin_dwarf_cfa()

/* A copy, so that the compiler can't inline the wrappers into their shortcuts. */
static struct dispatch general;

/* Takes up a call that a shortcut has forwarded already. */
static struct call resume(struct thread *thread, enum function function, const void *frame,
                          struct object *object, cl_int status)
{
    return (struct call){.thread = thread,
                         .frame = frame,
                         .function = function,
                         .saved_errno = errno,
                         .status = status,
                         .objects = {object}};
}

static cl_int conclude(struct call *call, const uint64_t *words)
{
    call_conclude(call, words);
    call_end(call);
    return call->status;
}

ALWAYS_INLINE bool ends_quietly(struct thread *thread, cl_int status)
{
    if (UNLIKELY(status != CL_SUCCESS || thread->attention))
        return false;
    thread_leave(thread);
    return true;
}

ALWAYS_INLINE void *routine_object(const void *handle, enum object_type type)
{
    struct object *object = object_glimpse(handle);
    return LIKELY(object && LOAD(object->usable_as) == type) ? object : NULL;
}

/* A kernel's arguments are mostly set in a row. */
ALWAYS_INLINE struct kernel *routine_kernel(struct thread *thread, cl_kernel handle)
{
    struct object *last = thread->last_kernel;
    if (UNLIKELY(!last || !object_answers_to(last, handle, OBJECT_KERNEL)))
        thread->last_kernel = last = routine_object(handle, OBJECT_KERNEL);
    return (struct kernel *)last;
}

RARE static cl_int conclude_argument(const void *frame, struct argument *argument, cl_int status)
{
    struct kernel *kernel = argument->kernel;
    struct call call = resume(current_thread, API_clSetKernelArg, frame, &kernel->object, status);
    cl_uint index = (cl_uint)(argument - kernel->arguments);
    size_t size = argument->proven_size;
    uint32_t narrow = (uint32_t)argument->value;
    const void *bytes = size == sizeof narrow ? (const void *)&narrow : &argument->value;
    call_about_parameter(&call, index);
    if (status != CL_SUCCESS) {
        /* The driver has kept the old value, and the shadow no longer knows it. */
        argument->object = (struct reference){0};
        argument->proven_size = 0;
        explain_argument(&call, kernel, index, size, bytes);
    }
    return conclude(
        &call, (const uint64_t[]){(uintptr_t)HANDLE(kernel), index, size, (uintptr_t)bytes, 0});
}

static cl_int CL_API_CALL set_argument(cl_kernel handle, cl_uint index, size_t size,
                                       const void *bytes)
{
    struct thread *thread = current_thread;
    struct kernel *kernel = LIKELY(thread) ? routine_kernel(thread, handle) : NULL;
    struct argument_value value;
    if (UNLIKELY(!kernel || index >= kernel->argument_count))
        return general.clSetKernelArg(handle, index, size, bytes);
    struct argument *argument = &kernel->arguments[index];
    if (UNLIKELY(argument->setter != thread->number ||
                 !argument_is_routine(kernel, argument, size, bytes, &value)))
        return general.clSetKernelArg(handle, index, size, bytes);

    store_argument(kernel, argument, &value);
    thread_enter(thread, API_clSetKernelArg);
    cl_int status = driver.clSetKernelArg(handle, index, size, bytes);
    return ends_quietly(current_thread, status)
               ? status
               : conclude_argument(CALLERS_FRAME, argument, status);
}

RARE static cl_int conclude_count(const void *frame, enum function function, struct object *object,
                                  cl_int status, int change, bool is_last)
{
    struct call call = resume(current_thread, function, frame, object, status);
    uint64_t handle = (uintptr_t)LOAD(object->handle);
    if (change < 0)
        release_end(&call, object, is_last);
    else if (status != CL_SUCCESS)
        object->references--;
    return conclude(&call, (const uint64_t[]){handle, 0});
}

/* The object, with the program's count changed; NULL if that is no routine matter. */
ALWAYS_INLINE struct object *recount(const void *handle, enum object_type type, int change,
                                     bool *is_last)
{
    struct object *object = LIKELY(current_thread) ? routine_object(handle, type) : NULL;
    int32_t count = object ? LOAD(object->references) : 0;
    *is_last = count + change == 0;
    if (count <= 0 || (*is_last && type != OBJECT_EVENT &&
                       (type != OBJECT_MEMORY || LOAD(open_mappings) || options.pads_buffers)))
        return NULL;
    return atomic_compare_exchange_strong(&object->references, &count, count + change) ? object
                                                                                       : NULL;
}

typedef cl_int(CL_API_CALL *counting_function)(void *handle);

ALWAYS_INLINE cl_int count(const void *frame, enum function function, void *handle,
                           enum object_type type, int change, counting_function wrapper,
                           counting_function forward)
{
    bool is_last;
    struct object *object = recount(handle, type, change, &is_last);
    if (UNLIKELY(!object))
        return wrapper(handle);
    if (is_last) {
        PUBLISH(object->released, stack_capture(current_thread, function, frame));
        STORE(object->usable_as, OBJECT_NONE);
    }
    thread_enter(current_thread, function);
    cl_int status = forward(handle);
    if (!ends_quietly(current_thread, status))
        return conclude_count(frame, function, object, status, change, is_last);
    if (is_last)
        object_drop(object);
    return status;
}

#define COUNTED_TYPES(X)                                                                           \
    X(MemObject, cl_mem, OBJECT_MEMORY)                                                            \
    X(Event, cl_event, OBJECT_EVENT)                                                               \
    X(Kernel, cl_kernel, OBJECT_KERNEL)                                                            \
    X(Context, cl_context, OBJECT_CONTEXT)

#define COUNTING_SHORTCUT(function, handle_type, type, change)                                     \
    HOT static cl_int CL_API_CALL short_##function(handle_type handle)                             \
    {                                                                                              \
        return count(CALLERS_FRAME, API_##function, handle, type, change,                          \
                     (counting_function)general.function, (counting_function)driver.function);     \
    }
#define COUNTING_SHORTCUTS(name, handle_type, type)                                                \
    COUNTING_SHORTCUT(clRetain##name, handle_type, type, 1)                                        \
    COUNTING_SHORTCUT(clRelease##name, handle_type, type, -1)
COUNTED_TYPES(COUNTING_SHORTCUTS)

RARE static cl_int conclude_query(const void *frame, struct memory *memory, cl_int status,
                                  cl_uint name, size_t size, void *value, size_t *size_ret)
{
    struct call call =
        resume(current_thread, API_clGetMemObjectInfo, frame, &memory->object, status);
    if (status != CL_SUCCESS)
        explain_query(&call, name, size, value, status, 0);
    return conclude(&call, (const uint64_t[]){(uintptr_t)HANDLE(memory), name, size,
                                              (uintptr_t)value, (uintptr_t)size_ret, 0});
}

static cl_int CL_API_CALL get_memory_info(cl_mem handle, cl_uint name, size_t size, void *value,
                                          size_t *size_ret)
{
    struct memory *memory = routine_object(handle, OBJECT_MEMORY);
    if (UNLIKELY(!current_thread || !memory || memory->padding ||
                 name - CL_MEM_TYPE > CL_MEM_REFERENCE_COUNT - CL_MEM_TYPE ||
                 scalar_query_sizes[name - FIRST_CONSTANT] != size))
        return general.clGetMemObjectInfo(handle, name, size, value, size_ret);
    thread_enter(current_thread, API_clGetMemObjectInfo);
    cl_int status = driver.clGetMemObjectInfo(handle, name, size, value, size_ret);
    return ends_quietly(current_thread, status)
               ? status
               : conclude_query(CALLERS_FRAME, memory, status, name, size, value, size_ret);
}

void shortcuts_install(struct dispatch *table)
{
    if (options.observed || logs_lifecycle() || !takes_fast_paths())
        return;
    general = *table;
    if (!options.keeps_arguments && !options.checks_types)
        table->clSetKernelArg = set_argument;
    table->clGetMemObjectInfo = get_memory_info;
#define INSTALL(name, handle_type, type)                                                           \
    table->clRetain##name = short_clRetain##name;                                                  \
    table->clRelease##name = short_clRelease##name;
    COUNTED_TYPES(INSTALL)
}
