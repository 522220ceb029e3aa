/* Adds -cl-kernel-arg-info to builds, and hides that from the program's queries. */
#ifndef CLDIAG_ARG_INFO_H
#define CLDIAG_ARG_INFO_H

#include "layer/state/signatures.h"

/* The options to give the driver instead of the build's own, or NULL. The caller frees them. */
char *arg_info_options(const struct program *program, struct build *build);

/* After a build with those options: whether it is worth another try without. */
bool arg_info_may_be_at_fault(const struct program *program, cl_int status);

cl_int arg_info_build_info(const struct program *program, cl_device_id device,
                           cl_program_build_info name, size_t size, void *value, size_t *size_ret);
cl_int arg_info_kernel_info(const struct kernel *kernel, cl_uint index, cl_kernel_arg_info name,
                            size_t size, void *value, size_t *size_ret);

#endif
