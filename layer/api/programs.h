/* Records programs. */
#ifndef CLDIAG_API_PROGRAMS_H
#define CLDIAG_API_PROGRAMS_H

#include "layer/base/call.h"
#include "layer/state/builds.h"

struct program *record_program(struct call *call, struct context *context, cl_program handle,
                               enum program_origin origin);
/* Forwards clCreateProgramWithSource, with the edited source if replace_dir has one. */
cl_program create_source_program(struct call *call, struct context *context, cl_uint count,
                                 const char **strings, const size_t *lengths);
void record_il_program(struct call *call, struct context *context, cl_program handle,
                       const void *il, size_t length);
/* Also after a failure, for the log. */
void record_binary_program(struct call *call, struct context *context, cl_program handle,
                           cl_uint count, const cl_device_id *devices, const size_t *lengths,
                           const unsigned char *const *binaries);
void record_built_in_program(struct call *call, struct context *context, cl_program handle);
void record_program_query(struct call *call, const struct program *program, cl_uint name,
                          const void *value);

#endif
