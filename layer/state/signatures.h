/* A kernel function's parameters and limits, learnt once per build. Its strings are interned. */
#ifndef CLDIAG_SIGNATURES_H
#define CLDIAG_SIGNATURES_H

#include "layer/state/builds.h"

enum parameter_kind {
    PARAMETER_UNKNOWN, /* The driver gives no argument information. */
    PARAMETER_VALUE,
    PARAMETER_POINTER, /* To global or constant memory. */
    PARAMETER_LOCAL,
    PARAMETER_IMAGE,
    PARAMETER_PIPE,
    PARAMETER_SAMPLER,
    PARAMETER_QUEUE,
};

struct parameter {
    const char *name; /* These three may be NULL. */
    const char *type;
    const char *declaration;
    enum parameter_kind kind;
    cl_uint index;
    cl_kernel_arg_access_qualifier access;
    bool is_constant; /* In the constant address space. */
    bool is_const;
    _Atomic size_t size;           /* From the language, the driver or the compiler; else 0. */
    _Atomic bool was_sized;        /* The driver and the compiler have been asked. */
    struct outline_parameter read; /* From the source, without its strings; else zeros. */
};

static inline bool parameter_is_always_used(const struct parameter *parameter)
{
    return parameter->read.loaded || parameter->read.stored;
}

struct kernel_limits {
    size_t work_group_size; /* 0 if unknown. */
    size_t required[3];
    cl_ulong local_bytes; /* Without the arguments'. */
};

struct signature {
    struct signature *next;
    struct build *build;
    const char *name;
    const char *declaration;
    size_t unit;         /* The one of the recipe that defines it. */
    unsigned dimensions; /* See struct outline_kernel for these two. */
    unsigned ignored_dimensions;
    bool was_read; /* Its source was found and understood. */
    bool may_mean_nan;
    bool may_follow_pointers;
    _Atomic int kernel_count;
    struct kernel_limits *limits; /* For each of the context's devices. */
    struct twin_set *twins;       /* twin/twins.c, with the next two */
    void (*free_twins)(struct twin_set *twins);
    _Atomic uint8_t is_twin_wanted;
    _Atomic bool has_met_unwritten; /* A launch had a buffer that was not all written. */
    cl_uint parameter_count;
    struct parameter parameters[];
};

/* `kernel` has no argument set yet. NULL if the driver won't give its name and argument count. */
struct signature *signature_of(struct program *program, cl_kernel kernel);
void signature_free(struct signature *signature);

/* The handle in an argument's bytes; NULL if they can't be one. */
static inline void *argument_handle(size_t size, const void *value)
{
    void *handle = NULL;
    if (value && size == sizeof handle)
        memcpy(&handle, value, sizeof handle);
    return handle;
}

#endif
