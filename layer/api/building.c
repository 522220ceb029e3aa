#include "layer/api/building.h"

#include "layer/api/lifetimes.h"
#include "layer/api/programs.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/build_results.h"
#include "layer/instrument/arg_info.h"
#include "layer/state/devices.h"
#include "layer/trace/builds.h"
#include "os/clock.h"
#include "os/threads.h"

#include <errno.h>
#include <stdlib.h>

enum step { NOT_BEGUN, UNDER_WAY, ENDED };

struct job {
    _Atomic int references; /* The call's, and the callback's. */
    _Atomic int adoption, conclusion;
    _Atomic bool was_called_back;
    struct build_attempt attempt; /* Its program is held. */
    const struct stack *stack;
    struct context *context;
    struct recipe *link_recipe;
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

static void begin_build(struct job *job, struct program *program, struct recipe *recipe)
{
    object_hold(&program->object);
    program->object.pending_callbacks++;
    build_attempt_begin(&job->attempt, program, recipe);
}

static void adopt_linked(struct job *job, struct call *call, cl_program handle)
{
    if (job->attempt.function != API_clLinkProgram || !handle || !claim(&job->adoption))
        return;
    struct program *program = record_program(call, job->context, handle, FROM_LINK);
    if (program) {
        begin_build(job, program, recipe_share(job->link_recipe));
        note_creation(call, &program->object);
    }
    job->adoption = ENDED;
}

static void conclude(struct job *job, struct call *call)
{
    struct build_attempt *attempt = &job->attempt;
    uint64_t ns = os_monotonic_ns() - job->started;
    thread_mute();
    if (attempt->program) {
        build_attempt_record_outcome(attempt, call->status);
        trace_build(call, attempt, ns);
    }
    check_build_result(call, attempt);
    thread_unmute();
    if (attempt->program)
        build_attempt_end(attempt);
    job->is_explained = call->explained;
    job->conclusion = ENDED;
}

static void drop_program(struct job *job)
{
    if (job->attempt.program) {
        job->attempt.program->object.pending_callbacks--;
        object_drop(&job->attempt.program->object);
    }
    job->attempt.program = NULL;
}

static void release_job(struct job *job)
{
    if (--job->references)
        return;
    drop_program(job);
    recipe_release(job->link_recipe);
    free(job->attempt.options);
    free(job);
}

static void CL_CALLBACK on_built(cl_program handle, void *state)
{
    struct job *job = state;
    int saved_errno = errno;
    struct call call = call_of_nobody();
    uint32_t outer_function = LOAD(call.thread->flight->function);
    call.function = job->attempt.function;
    call.stack = job->stack;
    call.objects[0] = &job->context->object;
    job->was_called_back = true;
    if (job->conclusion == NOT_BEGUN)
        adopt_linked(job, &call, handle);
    /* Inside the call itself, its status is about to tell more than the queries can. */
    bool is_inside_call = outer_function == job->attempt.function && job->references > 1;
    bool has_failed = job->conclusion == NOT_BEGUN && job->attempt.program &&
                      build_attempt_devices_in_state(&job->attempt, CL_BUILD_ERROR);
    if ((has_failed || !is_inside_call) && !(is_inside_call && job->is_explained) &&
        job->attempt.program && claim(&job->conclusion)) {
        call.status = has_failed ? build_attempt_failure_status(&job->attempt) : CL_SUCCESS;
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
    uint64_t devices = context_device_bits(context, request->device_count, request->devices);
    *job = (struct job){
        .references = request->notify ? 2 : 1,
        .attempt = {.function = call->function, .options = own_options, .devices = devices},
        .stack = call_stack(call),
        .context = context,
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
        call->status != build_attempt_failure_status(&job->attempt)) {
        drop_program(job);
        job->references++;
        job->next_refused = atomic_exchange(&refused_jobs, job);
    }
    release_job(job);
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
        return arg_info_forward_build(call, program, NULL, request);
    }
    struct recipe *recipe = recipe_from_source(
        program->source, request.options, request.input_count, request.inputs, request.input_names);
    job->attempt.devices &= program->devices;
    begin_build(job, program, recipe ? recipe : recipe_share(program->ancestry));
    redirect_callback(&request, job);
    call->status = arg_info_forward_build(call, program, job->attempt.build, request);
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
    if (!handle && job->attempt.program && object_release(&job->attempt.program->object) == 0) {
        object_drop(&job->attempt.program->object);
        drop_program(job);
        job->attempt.build = NULL;
    }
    end_call(job, call);
    return handle;
}
