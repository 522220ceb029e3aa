/* The way down: the next layer or the driver. Calls made through it are invisible to our checks. */
#ifndef CLDIAG_DRIVER_H
#define CLDIAG_DRIVER_H

#include "layer/base/generated/dispatch.h"
#include "layer/base/lock.h"

#include <stdbool.h>

/* No slot is NULL: one that the loader lacks answers CL_INVALID_OPERATION. */
extern struct dispatch driver;

#ifndef NDEBUG
/* A driver calls back into the program, and so into the layer. This checks every use of the table.
 */
static inline struct dispatch *driver_with_no_lock_held(void)
{
    assert_no_lock();
    return &driver;
}
#define driver (*driver_with_no_lock_held())
#endif

/* The queries that give text or arrays. Each returns a terminated malloc'd block, or NULL. */
char *driver_platform_text(cl_platform_id platform, cl_platform_info name);
void *driver_device_block(cl_device_id device, cl_device_info name, size_t *size);
void *driver_context_block(cl_context context, cl_context_info name, size_t *size);
void *driver_program_block(cl_program program, cl_program_info name, size_t *size);
char *driver_build_text(cl_program program, cl_device_id device, cl_program_build_info name);
char *driver_kernel_text(cl_kernel kernel, cl_kernel_info name);
char *driver_parameter_text(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name);

/* CL_QUEUED if the driver won't say. */
cl_int driver_event_status(cl_event event);
/* Polls, because a real wait could hang a program that would not have hung. False if the event
 * is still open after a few seconds. The caller flushes. */
bool driver_await(cl_event event);

/* Answers a query from our own data, with the specification's rules for the sizes. */
cl_int answer_query(const void *answer, size_t answer_size, size_t size, void *value,
                    size_t *size_ret);

#endif
