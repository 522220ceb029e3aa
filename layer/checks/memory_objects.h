/* Checks of the creation of buffers, sub-buffers and pipes, and of flags that images share. */
#ifndef CLDIAG_CHECK_MEMORY_OBJECTS_H
#define CLDIAG_CHECK_MEMORY_OBJECTS_H

#include "layer/report/report.h"

/* A flag outside these is a vendor's, and may change every rule. */
enum { CORE_MEMORY_FLAGS = 0x1fbf };

void check_memory_flags(struct call *call, cl_mem_flags flags);
void explain_memory_flags(struct call *call, cl_mem_flags flags);
void check_host_pointer(struct call *call, cl_mem_flags flags, const void *host_ptr, size_t size);
void check_flags_against_parent(struct call *call, cl_mem_flags flags, const struct memory *parent);
/* A vendor's flag or property may lift the device's limit. */
void check_allocation_size(struct call *call, const struct context *context, size_t size,
                           bool has_vendor_flags, cl_int invalid);
/* Returns whether the list is empty. */
bool check_memory_properties(struct call *call, const cl_mem_properties *properties);

void check_buffer_creation(struct call *call, const struct context *context,
                           const cl_mem_properties *properties, cl_mem_flags flags, size_t size,
                           const void *host_ptr);
void check_sub_buffer_creation(struct call *call, const struct memory *buffer, cl_mem_flags flags,
                               cl_buffer_create_type type, const cl_buffer_region *region);
void check_pipe_creation(struct call *call, const struct context *context, cl_mem_flags flags,
                         cl_uint packet_size, cl_uint packet_count,
                         const cl_pipe_properties *properties);

#endif
