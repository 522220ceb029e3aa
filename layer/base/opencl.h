/* The OpenCL types, and the few constants that older headers lack. */
#ifndef CLDIAG_OPENCL_H
#define CLDIAG_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

/* Declared here because the extensions' headers change. */
typedef struct command_buffer_handle *cl_command_buffer;
typedef struct semaphore_handle *cl_semaphore;

enum {
    COMMAND_BUFFER_QUEUES = 0x1294,
    COMMAND_BUFFER_CONTEXT = 0x1299,
    SEMAPHORE_CONTEXT = 0x2039,
};

enum {
    STATUS_PLATFORM_NOT_FOUND = -1001,
    STATUS_INVALID_COMMAND_BUFFER = -1138,
    STATUS_INVALID_SYNC_POINT_WAIT_LIST = -1139,
    STATUS_INCOMPATIBLE_COMMAND_QUEUE = -1140,
    STATUS_INVALID_MUTABLE_COMMAND = -1141,
    STATUS_INVALID_SEMAPHORE = -1142,
    /* The failure of a call that returns no code, such as clSVMAlloc. */
    STATUS_RETURNED_NULL = 1,
};

typedef void(CL_CALLBACK *context_callback)(const char *, const void *, size_t, void *);
typedef void(CL_CALLBACK *context_destructor)(cl_context, void *);
typedef void(CL_CALLBACK *memory_destructor)(cl_mem, void *);
typedef void(CL_CALLBACK *program_callback)(cl_program, void *);
typedef void(CL_CALLBACK *event_callback)(cl_event, cl_int, void *);
typedef void(CL_CALLBACK *native_kernel)(void *);
typedef void(CL_CALLBACK *svm_free_callback)(cl_command_queue, cl_uint, void **, void *);

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define RARE __attribute__((cold, noinline))
#define OUT_OF_LINE __attribute__((noinline))
/* Inlines everything below that is not RARE or OUT_OF_LINE. */
#define HOT __attribute__((flatten))

/* memset for a small constant size, for which compilers choose a slow string instruction. */
ALWAYS_INLINE void clear_small(void *start, size_t size)
{
#pragma GCC unroll 8
    for (size_t done = 0; done < size; done += 32)
        __builtin_memset((char *)start + done, 0, size - done < 32 ? size - done : 32);
}

/* For fields that threads may share without any order between them. */
#define LOAD(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define STORE(field, value) atomic_store_explicit(&(field), (value), memory_order_relaxed)
/* For a field that leads to other data: who reads the value also sees what was written before it.
 * On x86 these cost the same as the two above; Arm would reorder those. */
#define PUBLISH(field, value) atomic_store_explicit(&(field), (value), memory_order_release)
#define LOAD_PUBLISHED(field) atomic_load_explicit(&(field), memory_order_acquire)

#endif
