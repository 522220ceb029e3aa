/* Checks of the calls that create and build programs, and that make kernels from them. */
#ifndef CLDIAG_CHECK_PROGRAMS_H
#define CLDIAG_CHECK_PROGRAMS_H

#include "layer/report/report.h"

void check_source_strings(struct call *call, cl_uint count, const char *const *strings);
void check_il(struct call *call, const struct context *context, size_t length);
void explain_il(struct call *call, const void *il, size_t length);
void check_binaries(struct call *call, const struct context *context, cl_uint count,
                    const cl_device_id *devices, const size_t *lengths,
                    const unsigned char *const *binaries);
void explain_binaries(struct call *call, cl_uint count, const cl_device_id *devices,
                      const size_t *lengths, const cl_int *statuses);
void explain_built_in_kernels(struct call *call, const struct device *device, const char *names);
void check_specialization(struct call *call, const struct program *program);
void explain_specialization(struct call *call, cl_uint id, size_t size);

void check_build(struct call *call, const struct program *program, cl_uint count,
                 const cl_device_id *devices, const char *build_options);
void check_headers(struct call *call, const struct program *program, cl_uint count,
                   const cl_program *headers, const char *const *names);
void check_link(struct call *call, const struct context *context, cl_uint device_count,
                const cl_device_id *devices, const char *link_options, cl_uint count,
                const cl_program *inputs);
void check_build_options(struct call *call, const struct context *context,
                         const char *build_options);
bool options_are_standard(const char *build_options);
void explain_build_options(struct call *call, const char *build_options, const char *log);

/* `kernel_name` may be NULL. */
void check_executable(struct call *call, const struct program *program, const char *kernel_name);
void explain_kernel_name(struct call *call, const struct program *program, const char *name);
void explain_kernel_count(struct call *call, const struct program *program, cl_uint room,
                          const cl_kernel *kernels);

#endif
