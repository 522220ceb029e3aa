#include "layer/state/build_attempts.h"

#include "layer/base/driver.h"
#include "layer/state/devices.h"
#include "layer/state/programs.h"

/* The devices that this build leaves with code from other options. */
static uint64_t devices_built_otherwise(const struct build_attempt *attempt,
                                        const struct program *program)
{
    const struct build *earlier = program->build;
    uint64_t kept = (program->executable | program->compiled) & ~attempt->devices;
    if (!earlier || program->origin != FROM_SOURCE)
        return 0;
    bool has_same_options =
        !strcmp(earlier->options ? earlier->options : "", attempt->options ? attempt->options : "");
    return has_same_options ? kept & earlier->other_devices : kept;
}

void build_attempt_begin(struct build_attempt *attempt, struct program *program,
                         struct recipe *recipe)
{
    bool gives_executable = attempt->function != API_clCompileProgram &&
                            !find_option(attempt->options, "-create-library");
    program->builds_under_way++;
    program->build_count++;
    attempt->program = program;
    uint64_t other_devices = devices_built_otherwise(attempt, program);
    attempt->build = build_create(program, recipe, attempt->options);
    if (attempt->build)
        attempt->build->other_devices = other_devices;
    /* The other devices may have been built with other options. */
    if (attempt->build && attempt->devices != program->devices && program->build_count > 1)
        attempt->build->needs_uniform_groups = false;
    attempt->earlier_executable = program->executable;
    attempt->earlier_compiled = program->compiled;
    *(gives_executable ? &program->executable : &program->compiled) |= attempt->devices;
    *(gives_executable ? &program->compiled : &program->executable) &= ~attempt->devices;
}

cl_int build_attempt_failure_status(const struct build_attempt *attempt)
{
    return attempt->function == API_clBuildProgram  ? CL_BUILD_PROGRAM_FAILURE
           : attempt->function == API_clLinkProgram ? CL_LINK_PROGRAM_FAILURE
                                                    : CL_COMPILE_PROGRAM_FAILURE;
}

uint64_t build_attempt_devices_in_state(const struct build_attempt *attempt, cl_build_status wanted)
{
    const struct context *context = attempt->program->object.context;
    uint64_t devices = 0;
    for (size_t i = 0; i < context->device_count; i++) {
        cl_build_status state = CL_BUILD_NONE;
        if ((attempt->devices & device_bit(i)) &&
            !driver.clGetProgramBuildInfo(HANDLE(attempt->program), HANDLE(context->devices[i]),
                                          CL_PROGRAM_BUILD_STATUS, sizeof state, &state, NULL) &&
            state == wanted)
            devices |= device_bit(i);
    }
    return devices;
}

void build_attempt_record_outcome(struct build_attempt *attempt, cl_int status)
{
    struct program *program = attempt->program;
    if (status == build_attempt_failure_status(attempt)) {
        uint64_t failed =
            attempt->devices & (attempt->devices - 1)
                ? attempt->devices & ~build_attempt_devices_in_state(attempt, CL_BUILD_SUCCESS)
                : attempt->devices;
        program->executable &= ~failed;
        program->compiled &= ~failed;
    } else if (status != CL_SUCCESS) {
        program->executable = attempt->earlier_executable;
        program->compiled = attempt->earlier_compiled;
        if (attempt->build)
            build_withdraw(program, attempt->build);
    }
}

void build_attempt_end(const struct build_attempt *attempt)
{
    attempt->program->builds_under_way--;
    program_prune_builds(attempt->program);
}
