/* Checks of shared virtual memory, and of Intel's unified shared memory, which is much like it. */
#ifndef CLDIAG_CHECK_SVM_H
#define CLDIAG_CHECK_SVM_H

#include "layer/report/report.h"
#include "layer/state/command.h"

void check_svm_allocation(struct call *call, const struct context *context, cl_svm_mem_flags flags,
                          size_t size, cl_uint alignment);
void check_usm_allocation(struct call *call, const struct context *context,
                          const struct device *device, const cl_properties *properties, size_t size,
                          cl_uint alignment);
/* The allocation that `pointer` is in, if any. Reports one that the device can't use. */
struct memory *check_svm_pointer(struct call *call, const struct context *context, const char *name,
                                 const void *pointer, cl_int invalid);
/* The allocation that `pointer` starts. */
struct memory *check_freed_pointer(struct call *call, const struct context *context,
                                   const char *name, const void *pointer);

/* These return the allocation, if there is one. */
struct memory *check_svm_range(struct command *command, const char *name, const void *pointer,
                               size_t size);
struct memory *check_svm_map(struct command *command, cl_map_flags flags, const void *pointer,
                             size_t size);

void check_svm_queued_free(struct command *command, cl_uint count, void *const *pointers,
                           bool has_callback);
void check_svm_copy(struct command *command, const void *target, const void *source, size_t size);
void check_svm_fill(struct command *command, const void *pointer, size_t pattern_size, size_t size);
void check_svm_migration(struct command *command, cl_uint count, const void *const *pointers,
                         const size_t *sizes);
void check_usm_argument(struct call *call, const struct context *context, const char *name,
                        const void *pointer, bool is_used);
void explain_usm_argument(struct call *call, const void *pointer);

#endif
