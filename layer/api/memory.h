/* Records buffers, images, pipes, samplers and allocations. */
#ifndef CLDIAG_API_MEMORY_H
#define CLDIAG_API_MEMORY_H

#include "layer/state/command.h"

/* Returns the handle for the program, which differs if the buffer got red zones. */
cl_mem record_buffer(struct call *call, struct context *context, cl_mem handle,
                     const cl_mem_properties *properties, cl_mem_flags flags, size_t size,
                     void *host_ptr);
void record_sub_buffer(struct call *call, struct memory *parent, cl_mem handle, cl_mem_flags flags,
                       const cl_buffer_region *region);
void record_image(struct call *call, struct context *context, cl_mem handle, cl_mem_flags flags,
                  const cl_image_format *format, const cl_image_desc *description, void *host_ptr);
void record_pipe(struct call *call, struct context *context, cl_mem handle, size_t size);
/* An object whose shape only the driver knows, and whose contents others may change. */
OUT_OF_LINE void record_shared_memory(struct call *call, struct context *context, cl_mem handle,
                                      cl_mem_flags flags);
void record_sampler(struct call *call, struct context *context, cl_sampler handle);

void record_svm(struct call *call, struct context *context, void *pointer, cl_svm_mem_flags flags,
                size_t size);
void record_usm(struct call *call, struct context *context, void *pointer, size_t size);
/* Before the driver frees it. Takes NULL. */
void retire_allocation(struct call *call, struct memory *block);
cl_int free_after_use(struct call *call, cl_int(CL_API_CALL *free_block)(cl_context, void *),
                      cl_context context, struct memory *block, void *pointer);
void prepare_queued_free(struct command *command, cl_uint count, void *const *pointers,
                         bool has_callback);
OUT_OF_LINE void finish_queued_free(struct command *command);

#endif
