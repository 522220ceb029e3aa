/* Adds -cl-kernel-arg-info to builds, and hides that from the program's queries. */
#ifndef CLDIAG_ARG_INFO_H
#define CLDIAG_ARG_INFO_H

#include "layer/base/call.h"
#include "layer/state/build_attempts.h"
#include "layer/state/signatures.h"

/* Forwards clBuildProgram or clCompileProgram; unchanged if `build` is NULL. */
cl_int arg_info_forward_build(const struct call *call, const struct program *program,
                              struct build *build, struct build_request request);

cl_int arg_info_build_info(const struct program *program, cl_device_id device,
                           cl_program_build_info name, size_t size, void *value, size_t *size_ret);
cl_int arg_info_kernel_info(const struct kernel *kernel, cl_uint index, cl_kernel_arg_info name,
                            size_t size, void *value, size_t *size_ret);

#endif
