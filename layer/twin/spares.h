/* What a twin keeps from one launch for the next. Call these with no lock held. */
#ifndef CLDIAG_TWIN_SPARES_H
#define CLDIAG_TWIN_SPARES_H

#include "layer/twin/twin.h"

/* A kernel object, which one launch at a time may give arguments. */
struct twin_kernel {
    struct twin_kernel *next;
    cl_kernel handle;
    uint64_t exec_info_stamp; /* Of those that it was given, or 0. */
    struct kernel_limits limits;
};

struct report_buffer {
    struct report_buffer *next;
    cl_mem handle;
    bool is_clean; /* All zeros. */
};

/* These two return NULL if the driver makes none. The kernel object has been given no other
 * clSetKernelExecInfo calls than those of `exec_info_stamp`. */
struct twin_kernel *twin_kernel_take(struct twin *twin, const char *name,
                                     const struct device *device, uint64_t exec_info_stamp);
struct report_buffer *report_buffer_take(struct twin *twin, const struct context *context);
/* These two take NULL. */
void twin_kernel_return(struct twin *twin, struct twin_kernel *kernel);
void report_buffer_return(struct twin *twin, struct report_buffer *buffer);

/* Releases the kernel objects and buffers that a twin keeps for its launches. Takes NULL. */
void twin_launches_free(struct twin_launches *spare);

static inline size_t report_size(const struct twin *twin)
{
    size_t bindings = twin->features & TWIN_DEFERRED ? 0 : twin->plan.header->binding_count;
    return sizeof(struct cld_report) + bindings * sizeof(struct cld_binding);
}

#endif
