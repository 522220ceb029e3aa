/* A build ends when its call returns, or when the driver calls back: before that, after it, or on
 * another thread at the same time. Whichever learns the outcome first concludes it. */
#include "common/os.h"
#include "layer/api/lifetimes.h"
#include "layer/api/programs.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/build_results.h"
#include "layer/instrument/arg_info.h"
#include "layer/state/devices.h"
#include "layer/state/programs.h"
#include "layer/trace/dump.h"
#include "layer/trace/stats.h"

#include <errno.h>
#include <stdlib.h>

enum step { NOT_BEGUN, UNDER_WAY, ENDED };

struct job {
    _Atomic int references; /* The call's, and the callback's. */
    _Atomic int adoption, conclusion;
    _Atomic bool was_called_back;
    enum function function;
    const struct stack *stack;
    struct context *context;
    struct program *program; /* Held and lent. A link has none until the driver shows it. */
    struct build *build;
    struct recipe *link_recipe;
    char *options;
    uint64_t devices, earlier_executable, earlier_compiled;
    uint64_t started;
    bool is_explained;
    program_callback notify;
    void *user_data;
    struct job *next_refused;
};

/* Kept within reach, so that a leak checker does not blame the program for them. */
static struct job *_Atomic refused_jobs;

/* Returns whether this thread is to take the step. Otherwise waits until another has. */
static bool claim(_Atomic int *step)
{
    int state = NOT_BEGUN;
    if (atomic_compare_exchange_strong(step, &state, UNDER_WAY))
        return true;
    while (*step != ENDED)
        nap(100000);
    return false;
}

/* The devices that this build leaves with code from other options. */
static uint64_t devices_built_otherwise(const struct job *job, const struct program *program)
{
    const struct build *earlier = program->build;
    uint64_t kept = (program->executable | program->compiled) & ~job->devices;
    if (!earlier || program->origin != FROM_SOURCE)
        return 0;
    bool has_same_options =
        !strcmp(earlier->options ? earlier->options : "", job->options ? job->options : "");
    return has_same_options ? kept & earlier->other_devices : kept;
}

/* Counts the build as good from the start, since the program may learn of its end before we do. */
static void begin_build(struct job *job, struct program *program, struct recipe *recipe)
{
    bool gives_executable =
        job->function != API_clCompileProgram && !find_option(job->options, "-create-library");
    object_hold(&program->object);
    program->object.loans++;
    program->builds_under_way++;
    program->build_count++;
    job->program = program;
    uint64_t other_devices = devices_built_otherwise(job, program);
    job->build = build_create(program, recipe, job->options);
    if (job->build)
        job->build->other_devices = other_devices;
    /* The other devices may have been built with other options. */
    if (job->build && job->devices != program->devices && program->build_count > 1)
        job->build->needs_uniform_groups = false;
    job->earlier_executable = program->executable;
    job->earlier_compiled = program->compiled;
    *(gives_executable ? &program->executable : &program->compiled) |= job->devices;
    *(gives_executable ? &program->compiled : &program->executable) &= ~job->devices;
}

static void adopt_linked(struct job *job, struct call *call, cl_program handle)
{
    if (job->function != API_clLinkProgram || !handle || !claim(&job->adoption))
        return;
    struct program *program = record_program(call, job->context, handle, FROM_LINK);
    if (program) {
        begin_build(job, program, recipe_share(job->link_recipe));
        note_creation(call, &program->object);
    }
    job->adoption = ENDED;
}

static cl_int failure_status(const struct job *job)
{
    return job->function == API_clBuildProgram  ? CL_BUILD_PROGRAM_FAILURE
           : job->function == API_clLinkProgram ? CL_LINK_PROGRAM_FAILURE
                                                : CL_COMPILE_PROGRAM_FAILURE;
}

static uint64_t devices_in_state(const struct job *job, cl_build_status wanted)
{
    uint64_t devices = 0;
    for (size_t i = 0; job->program && i < job->context->device_count; i++) {
        cl_build_status state = CL_BUILD_NONE;
        if ((job->devices & device_bit(i)) &&
            !driver.clGetProgramBuildInfo(HANDLE(job->program), HANDLE(job->context->devices[i]),
                                          CL_PROGRAM_BUILD_STATUS, sizeof state, &state, NULL) &&
            state == wanted)
            devices |= device_bit(i);
    }
    return devices;
}

static void record_outcome(struct job *job, cl_int status)
{
    struct program *program = job->program;
    if (status == failure_status(job)) {
        uint64_t failed = job->devices & (job->devices - 1)
                              ? job->devices & ~devices_in_state(job, CL_BUILD_SUCCESS)
                              : job->devices;
        program->executable &= ~failed;
        program->compiled &= ~failed;
    } else if (status != CL_SUCCESS) {
        program->executable = job->earlier_executable;
        program->compiled = job->earlier_compiled;
        if (job->build)
            build_withdraw(program, job->build);
    }
}

static void conclude(struct job *job, struct call *call)
{
    uint64_t ns = os_monotonic_ns() - job->started;
    thread_mute();
    if (job->program) {
        record_outcome(job, call->status);
        log_build(call, job->program, job->devices, job->options, ns);
    }
    if (job->build && dumps_programs())
        dump_build(job->program, job->build, job->devices, call->status == CL_SUCCESS);
    if (job->build && options.times_devices)
        stats_note_build(job->program, job->build, ns);
    if (call->status == CL_INVALID_OPERATION && job->program &&
        job->program->builds_under_way > 1 && !call->explained)
        report_help(
            report_object(explanation(call, RULE_BUILD_IN_USE, LEVEL_ERROR,
                                      "an earlier build of %s has not ended", NAME(job->program)),
                          job->program),
            "wait for its callback");
    check_build_result(call, job->program, job->build, job->devices, job->options);
    thread_unmute();
    if (job->program) {
        job->program->builds_under_way--;
        program_prune_builds(job->program);
    }
    job->is_explained = call->explained;
    job->conclusion = ENDED;
}

static void end_loan(struct job *job)
{
    if (job->program) {
        job->program->object.loans--;
        object_drop(&job->program->object);
    }
    job->program = NULL;
}

static void release_job(struct job *job)
{
    if (--job->references)
        return;
    end_loan(job);
    recipe_release(job->link_recipe);
    free(job->options);
    free(job);
}

static void CL_CALLBACK on_built(cl_program handle, void *state)
{
    struct job *job = state;
    int saved_errno = errno;
    struct call call = call_of_nobody();
    uint32_t outer_function = LOAD(call.thread->flight->function);
    call.function = job->function;
    call.stack = job->stack;
    call.objects[0] = &job->context->object;
    job->was_called_back = true;
    if (job->conclusion == NOT_BEGUN)
        adopt_linked(job, &call, handle);
    /* Inside the call itself, its status is about to tell more than the queries can. */
    bool is_inside_call = outer_function == job->function && job->references > 1;
    bool has_failed = job->conclusion == NOT_BEGUN && devices_in_state(job, CL_BUILD_ERROR);
    if ((has_failed || !is_inside_call) && !(is_inside_call && job->is_explained) && job->program &&
        claim(&job->conclusion)) {
        call.status = has_failed ? failure_status(job) : CL_SUCCESS;
        conclude(job, &call);
        reports_write(&call);
    }
    errno = saved_errno;
    job->notify(handle, job->user_data);
    STORE(call.thread->flight->function, outer_function);
    release_job(job);
}

static struct job *create_job(struct call *call, struct context *context,
                              const struct build_request *request)
{
    struct job *job = allocate(sizeof *job);
    char *own_options =
        request->options ? duplicate(request->options, strlen(request->options) + 1) : NULL;
    if (!job || (request->options && !own_options)) {
        free(job);
        free(own_options);
        return NULL;
    }
    *job = (struct job){.references = request->notify ? 2 : 1,
                        .function = call->function,
                        .stack = call_stack(call),
                        .context = context,
                        .options = own_options,
                        .devices =
                            context_device_bits(context, request->device_count, request->devices),
                        .started = os_monotonic_ns(),
                        .is_explained = call->explained,
                        .notify = request->notify,
                        .user_data = request->user_data};
    return job;
}

static void end_call(struct job *job, struct call *call)
{
    bool is_over = !job->notify || job->was_called_back || call->status != CL_SUCCESS;
    if (is_over && claim(&job->conclusion))
        conclude(job, call);
    else if (is_over)
        call->explained |= job->is_explained;
    /* After a refusal the callback hardly ever comes. The job stays in case it does. */
    if (job->notify && !job->was_called_back && call->status != CL_SUCCESS &&
        call->status != failure_status(job)) {
        end_loan(job);
        job->references++;
        job->next_refused = atomic_exchange(&refused_jobs, job);
    }
    release_job(job);
}

static cl_int forward_build(const struct call *call, const struct program *program,
                            const struct build_request *request)
{
    if (call->function == API_clBuildProgram)
        return driver.clBuildProgram(HANDLE(program), request->device_count, request->devices,
                                     request->options, request->notify, request->user_data);
    return driver.clCompileProgram(HANDLE(program), request->device_count, request->devices,
                                   request->options, request->input_count, request->inputs,
                                   request->input_names, request->notify, request->user_data);
}

static void redirect_callback(struct build_request *request, struct job *job)
{
    if (job && request->notify) {
        request->notify = on_built;
        request->user_data = job;
    }
}

cl_int build_program(struct call *call, struct program *program, struct build_request request)
{
    struct job *job = create_job(call, program->object.context, &request);
    if (!job) {
        program->executable = program->compiled = program->devices;
        return forward_build(call, program, &request);
    }
    struct recipe *recipe = recipe_from_source(
        program->source, request.options, request.input_count, request.inputs, request.input_names);
    job->devices &= program->devices;
    begin_build(job, program, recipe ? recipe : recipe_share(program->ancestry));
    char *extended = job->build ? arg_info_options(program, job->build) : NULL;
    request.options = extended ? extended : request.options;
    redirect_callback(&request, job);
    call->status = forward_build(call, program, &request);
    /* The added option must never be what fails a build. A callback can't be called twice. */
    if (extended && !request.notify && !call->invalid &&
        arg_info_may_be_at_fault(program, call->status)) {
        job->build->added_arg_info = false;
        request.options = job->options;
        call->status = forward_build(call, program, &request);
    }
    free(extended);
    end_call(job, call);
    return call->status;
}

cl_program link_program(struct call *call, struct context *context, struct build_request request)
{
    struct job *job = create_job(call, context, &request);
    if (job)
        job->link_recipe = recipe_from_inputs(request.input_count, request.inputs, request.options);
    redirect_callback(&request, job);
    cl_program handle = driver.clLinkProgram(HANDLE(context), request.device_count, request.devices,
                                             request.options, request.input_count, request.inputs,
                                             request.notify, request.user_data, &call->status);
    if (!job)
        return handle;
    adopt_linked(job, call, handle);
    /* The callback was shown a program that the call then kept to itself. */
    if (!handle && job->program && object_release(&job->program->object) == 0) {
        object_drop(&job->program->object);
        end_loan(job);
        job->build = NULL;
    }
    end_call(job, call);
    return handle;
}
