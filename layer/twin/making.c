#include "layer/twin/making.h"

#include "layer/base/driver.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"
#include "layer/trace/dump.h"
#include "layer/twin/cache.h"
#include "layer/twin/plans.h"
#include "layer/twin/spares.h"
#include "os/large_stack.h"
#include "os/threads.h"

#include <stdlib.h>

struct job {
    const struct kernel *kernel;
    size_t device_index;
    struct plan_order order;
    struct twin *twin;
    struct setback setback;
};

void note_kernel_unchecked(const struct kernel *kernel, const char *remedy, const char *format, ...)
{
    struct text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&reason, format, arguments);
    va_end(arguments);
    note_unchecked_with_remedy("the inside of a kernel (kernel.*)", remedy, "kernel '%.80s': %s",
                               kernel->name, text_string(&reason));
    text_free(&reason);
}

static bool explain_missing_source(const struct program *program, struct setback *setback)
{
    static const char from_source[] = "build the program from OpenCL C source";
    switch (program->origin) {
    case FROM_BINARY:
        return setback_set(setback,
                           cache_is_on() ? "empty the program's own cache of binaries, so that the "
                                           "layer sees it built from source"
                                         : "set cache_dir, and empty the program's own cache of "
                                           "binaries",
                           "it comes from a binary whose source the layer has not seen");
    case FROM_IL:
        return setback_set(setback, from_source, "it comes from IL, which has no source");
    case FROM_BUILT_INS:
        return setback_set(setback, LEAVE_KERNEL_OUT, "it is built into the device");
    case FROM_LINK:
        return setback_set(setback, "compile every part from OpenCL C source",
                           "a part of its program was linked without source");
    default:
        return setback_out_of_memory(setback);
    }
}

static bool has_source(struct job *job)
{
    const struct build *build = job->kernel->signature->build;
    const struct device *device = job->order.target.device;
    if (!build->recipe || build->recipe->lacks_a_part)
        return explain_missing_source(kernel_program(job->kernel), &job->setback);
    if (build->other_devices & device_bit(job->device_index))
        return setback_set(&job->setback, "use one program for each set of build options",
                           "its program was since built with other options for another device");
    return device->facts.has_compiler ||
           setback_set(&job->setback, "run on a device that has one", "the device has no compiler");
}

/* Before the build, which a driver may not survive. Returns the suffix for the log. */
static struct text dump_sources(const struct job *job)
{
    static _Atomic unsigned dumped;
    const struct twin_plan *plan = &job->twin->plan;
    const struct program *program = kernel_program(job->kernel);
    struct text suffix = {0};
    text_format(&suffix, ".twin%u.%.100s", ++dumped, job->kernel->name);
    size_t stem = suffix.length;
    for (uint32_t i = 0; i < plan->header->unit_count; i++) {
        const char *source = twin_text(plan, plan->units[i]);
        if (i)
            text_format(&suffix, ".part%u", i + 1);
        text_add(&suffix, ".cl");
        dump_file(program, text_string(&suffix), source, strlen(source));
        suffix.length = stem;
    }
    text_add(&suffix, ".log");
    return suffix;
}

static bool matches_kernel(struct job *job)
{
    const struct twin_header *header = job->twin->plan.header;
    return (header->parameter_count == job->kernel->signature->parameter_count &&
            header->unit_count == job->order.recipe->unit_count) ||
           setback_set(&job->setback, LEAVE_KERNEL_OUT,
                       "Clang and the device's compiler disagree on its parameters");
}

static bool build_program(struct job *job)
{
    struct twin *twin = job->twin;
    struct text log = {0}, log_suffix = dumps_programs() ? dump_sources(job) : (struct text){0};
    twin->recipe = recipe_share(job->kernel->signature->build->recipe);
    twin->program = device_build_plan(job->order.target, &twin->plan, job->order.recipe, &log);
    if (dumps_programs())
        dump_file(kernel_program(job->kernel), text_string(&log_suffix), text_string(&log),
                  log.length);
    text_free(&log_suffix);
    if (!twin->program)
        blame_compiler(&job->setback, "the kernel with checks added", &log);
    text_free(&log);
    return twin->program;
}

static void run_job(void *state)
{
    struct job *job = state;
    struct twin *twin = job->twin;
    if (has_source(job) && plan_obtain(&job->order, &twin->bytes, &twin->plan, &job->setback) &&
        matches_kernel(job))
        build_program(job);
}

static void note_gaps(const struct kernel *kernel, const struct twin_plan *plan)
{
    for (uint32_t i = 0; i < plan->header->gap_count; i++)
        note_unchecked("a part of a kernel (kernel.*)", "kernel '%.80s': %s", kernel->name,
                       twin_text(plan, plan->gaps[i].reason));
}

struct twin *twin_make(const struct kernel *kernel, size_t device_index, unsigned features,
                       const size_t *local_size)
{
    const struct context *context = kernel->object.context;
    struct job job = {.kernel = kernel,
                      .device_index = device_index,
                      .order = {.target = {HANDLE(context), context->devices[device_index]},
                                .recipe = kernel->signature->build->recipe,
                                .kernel = kernel->name,
                                .features = features,
                                .local_size = local_size},
                      .twin = allocate(sizeof *job.twin)};
    setback_out_of_memory(&job.setback);
    int cancel_state = os_hold_off_cancelling();
    thread_mute();
    if (job.twin)
        run_with_large_stack(run_job, &job);
    thread_unmute();
    os_allow_cancelling(cancel_state);
    if (!job.twin || !job.twin->program) {
        note_kernel_unchecked(kernel, job.setback.remedy, "%s", job.setback.reason);
        if (job.twin)
            twin_destroy(job.twin);
        return NULL;
    }
    job.twin->features = features;
    job.twin->references = 1;
    note_gaps(kernel, &job.twin->plan);
    return job.twin;
}

void twin_destroy(struct twin *twin)
{
    twin_launches_free(twin->spare);
    if (twin->program)
        MUTED(driver.clReleaseProgram(twin->program));
    recipe_release(twin->recipe);
    text_free(&twin->bytes);
    free(twin);
}
