/* What a call that builds, compiles or links changes in a program's shadow. */
#ifndef CLDIAG_BUILD_ATTEMPTS_H
#define CLDIAG_BUILD_ATTEMPTS_H

#include "common/catalogue.h"
#include "layer/state/builds.h"

/* The parameters of clBuildProgram, clCompileProgram and clLinkProgram. */
struct build_request {
    cl_uint device_count;
    const cl_device_id *devices;
    const char *options;
    program_callback notify;
    void *user_data;
    cl_uint input_count; /* Headers, or the programs to link. */
    const cl_program *inputs;
    const char **input_names;
};

struct build_attempt {
    enum function function;
    struct program *program; /* A link has none until the driver shows it. */
    struct build *build;
    char *options;
    uint64_t devices, earlier_executable, earlier_compiled;
};

/* Counts the build as good from the start, since the program may learn of its end before we do.
 * Takes over the recipe. */
void build_attempt_begin(struct build_attempt *attempt, struct program *program,
                         struct recipe *recipe);
void build_attempt_record_outcome(struct build_attempt *attempt, cl_int status);
/* After the last use of its build. */
void build_attempt_end(const struct build_attempt *attempt);

/* The status by which its function says that the compiler failed. */
cl_int build_attempt_failure_status(const struct build_attempt *attempt);
/* Asks the driver. */
uint64_t build_attempt_devices_in_state(const struct build_attempt *attempt,
                                        cl_build_status wanted);

#endif
