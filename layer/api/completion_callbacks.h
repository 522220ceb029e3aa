/* Callbacks that belong to no event, and still tell the program that commands are complete. */
#ifndef CLDIAG_COMPLETION_CALLBACKS_H
#define CLDIAG_COMPLETION_CALLBACKS_H

#include "layer/base/driver.h"
#include "layer/state/command.h"

/* Forwards clEnqueueSVMFree. */
cl_int enqueue_svm_free(struct command *command, cl_uint count, void **pointers,
                        svm_free_callback notify, void *user_data);
/* Forwards clEnqueueNativeKernel. */
cl_int enqueue_native_kernel(struct command *command, native_kernel function, void *arguments,
                             size_t size, cl_uint count, const cl_mem *buffers,
                             const void **places);
/* After the program has given the context a destructor. */
void watch_context_destruction(const struct context *context);

#endif
