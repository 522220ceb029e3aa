#include "layer/twin/launch.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/state/devices.h"
#include "layer/twin/making.h"
#include "layer/twin/pending.h"
#include "layer/twin/twins.h"

#include <stdlib.h>

enum { TWIN_USES = USE_CHECKED | USE_MARKS_WRITTEN };

/* False for a range that is empty, or that a twin could not number. */
static bool describe_shape(struct shape *shape, const struct command *command, size_t device_index)
{
    const struct range *range = command->range;
    const size_t *required = command->kernel->signature->limits[device_index].required;
    if (!range->global || range->dimensions > 3)
        return false;
    shape->dimensions = range->dimensions;
    shape->has_local = range->local || required[0];
    for (cl_uint i = 0; i < 3; i++) {
        bool is_given = i < range->dimensions;
        shape->offset[i] = is_given && range->offset ? range->offset[i] : 0;
        shape->global[i] = is_given ? range->global[i] : 1;
        shape->local[i] = range->local ? (is_given ? range->local[i] : 1) : larger(required[i], 1);
    }
    return volume(shape->global) && volume(shape->local);
}

static bool may_be_checked(const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    if (command->call->invalid || !twin_is_wanted(kernel))
        return false;
    /* Its arguments may be others than the layer has seen. */
    if (!sees_everything())
        note_kernel_unchecked(kernel, "mend what made the layer lose track",
                              "it was launched after the layer had lost track of the program");
    /* Pinning host memory for the report would block. */
    else if (command->call->thread->callback && !command->queue->device->facts.shares_host_memory)
        note_kernel_unchecked(kernel, "launch it from a thread of the program for one run",
                              "it was launched from a callback");
    else if (!pending_make_room(command->call))
        note_kernel_unchecked(kernel, "wait for the launches more often",
                              "thousands of launches were held back at once");
    else
        return true;
    return false;
}

static struct launch *create_launch(const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    struct device *device = command->queue->device;
    int device_index = context_device_index(kernel->object.context, device);
    struct launch *launch =
        allocate(sizeof *launch + kernel->argument_count * sizeof *launch->operands);
    if (!launch)
        return NULL;
    launch->references = 1;
    launch->origin = origin_of(command->call, kernel->name);
    launch->device = reference_to(&device->object);
    launch->operand_count = kernel->argument_count;
    if (device_index >= 0 && describe_shape(&launch->shape, command, (size_t)device_index) &&
        (launch->kept = kept_arguments_copy(kernel))) {
        if (operands_describe(launch, command))
            return launch;
        note_kernel_unchecked(kernel, "set each argument with a valid call of core OpenCL",
                              "an argument was set in a way that the layer can't repeat");
    }
    launch_free(command->call, launch);
    return NULL;
}

static struct access *access_of(const struct command *command, uint32_t parameter)
{
    for (struct access *access = command->accesses;
         access < command->accesses + command->access_count; access++)
        if (access->parameter && access->parameter->index == parameter)
            return access;
    return NULL;
}

/* Tells the other analyses what they need not guess. */
static void refine_accesses(const struct launch *launch, const struct command *command)
{
    const struct twin_plan *plan = plan_of(launch);
    for (uint32_t i = 1; i < plan->header->binding_count; i++) {
        const struct twin_object *object = &plan->objects[i];
        struct access *access = access_of(command, object->parameter);
        if (object->kind != TWIN_POINTER || (object->flags & TWIN_IS_OPAQUE) || !access)
            continue;
        access->use |= USE_CHECKED;
        if (!(object->flags & TWIN_MAY_WRITE))
            access->use &= ~(unsigned)USE_MAYBE_WRITE;
        if (launch->checked.footprints && !memory_is_allocation(access->memory))
            access->use |= USE_MEASURED;
    }
}

static void give_up(struct launch *launch, struct command *command)
{
    for (size_t i = 0; i < command->access_count; i++)
        command->accesses[i].use &= ~(unsigned)TWIN_USES;
    launch->is_spoilt = true;
}

void twin_prepare(struct command *command)
{
    struct queue *queue = command->queue;
    bool is_alone = queue->commands_under_way++ == 0;
    uint32_t commands_begun = ++queue->commands_begun;
    if (command->call->function == API_clEnqueueCommandBufferKHR)
        note_unchecked_with_remedy("kernel.*", "enqueue those kernels directly for one run",
                                   "what a command buffer runs is not checked inside");
    struct launch *launch =
        command->kernel && may_be_checked(command) ? create_launch(command) : NULL;
    if (!launch)
        return;
    launch->is_alone = is_alone;
    launch->commands_begun = commands_begun;
    launch->features = features_wanted(launch, command);
    if (!MUTED(choose_twin(launch, command))) {
        if (launch->obstacle)
            note_lighter_twin(launch, command->kernel);
        launch_free(command->call, launch);
        return;
    }
    if (launch->features & TWIN_FOOTPRINTS)
        launch->checked.footprints = footprints_create(launch->operand_count);
    command->checked = &launch->checked;
    refine_accesses(launch, command);
    if (queue_is_out_of_order(queue))
        command_want_event(command);
}

static void take_written_maps(const struct launch *launch, const struct command *command,
                              struct shadow_buffer **maps)
{
    const struct twin_plan *plan = plan_of(launch);
    for (uint32_t i = 0; i < plan->header->argument_count; i++) {
        uint32_t index = plan->arguments[i].object;
        const struct twin_object *object = &plan->objects[index];
        const struct operand *operand = operand_of(launch, index);
        if (plan->arguments[i].kind != ARGUMENT_WRITTEN || !operand || maps[object->parameter])
            continue;
        struct access *access = access_of(command, object->parameter);
        struct byte_span known;
        if (!access || (object->flags & TWIN_IS_OPAQUE) || command->reaches_anywhere ||
            !(maps[object->parameter] =
                  written_map_take(command->queue, access->memory->root, &known)))
            continue;
        access->use |= USE_MARKS_WRITTEN;
        struct cld_binding *binding = &bindings_of(launch)[index];
        binding->written_origin = operand->origin;
        binding->known_start = larger(known.start, operand->origin) - operand->origin;
        binding->known_end = larger(known.end, operand->origin) - operand->origin;
    }
}

/* What a parameter without a map writes, another on the same buffer must not report. */
static void trust_unmarked_aliases(const struct launch *launch, const struct command *command)
{
    const struct twin_plan *plan = plan_of(launch);
    for (size_t i = 0; i < command->access_count; i++) {
        const struct access *access = &command->accesses[i];
        if (!(access->use & USE_ANY_WRITE) || (access->use & USE_MARKS_WRITTEN))
            continue;
        for (uint32_t index = 1; index < plan->header->binding_count; index++) {
            const struct operand *operand = operand_of(launch, index);
            if (operand && operand->storage == access->memory->root->storage)
                bindings_of(launch)[index].flags |= CLD_TRUSTS_CONTENTS;
        }
    }
}

static cl_int forward(const struct command *command, cl_kernel kernel, cl_uint wait_count,
                      const cl_event *wait_list)
{
    const struct range *range = command->range;
    cl_command_queue queue = HANDLE(command->queue);
    if (command->call->function == API_clEnqueueTask)
        return driver.clEnqueueTask(queue, kernel, wait_count, wait_list, command->event);
    return driver.clEnqueueNDRangeKernel(queue, kernel, range->dimensions, range->offset,
                                         range->global, range->local, wait_count, wait_list,
                                         command->event);
}

static cl_int send_report_and_cells(struct launch *launch, const struct command *command)
{
    const struct attempt *attempt = &launch->attempt;
    struct readback *readback = &launch->readback;
    cl_command_queue queue = HANDLE(command->queue);
    /* PoCL 3 crashes if this write ends just as a user event fails the launch. */
    cl_uint wait_count = command->awaits_user_event ? command->wait_count : 0;
    cl_event event;
    cl_int status = driver.clEnqueueWriteBuffer(
        queue, attempt->report->handle, CL_FALSE, 0, report_size(attempt->twin),
        attempt->stage->bytes, wait_count, wait_count ? command->wait_list : NULL, &event);
    if (status == CL_SUCCESS)
        readback_extend(readback, command, event);
    if (status != CL_SUCCESS || !attempt->cell_words)
        return status;
    status = driver.clEnqueueFillBuffer(queue, attempt->cells->handle, &(cl_ulong){0},
                                        sizeof(cl_ulong), 0, attempt->cell_words * sizeof(cl_ulong),
                                        1, &readback->last, &event);
    if (status == CL_SUCCESS)
        readback_extend(readback, command, event);
    return status;
}

static cl_int forward_twin(const struct launch *launch, const struct command *command)
{
    cl_kernel kernel = launch->attempt.kernel->handle;
    if (!launch->readback.last || !queue_is_out_of_order(command->queue))
        return forward(command, kernel, command->wait_count, command->wait_list);
    cl_event *list = allocate((command->wait_count + (size_t)1) * sizeof(cl_event));
    if (!list)
        return CL_OUT_OF_HOST_MEMORY;
    for (cl_uint i = 0; i < command->wait_count; i++)
        list[i] = command->wait_list[i];
    list[command->wait_count] = launch->readback.last;
    cl_int status = forward(command, kernel, command->wait_count + 1, list);
    free(list);
    return status;
}

static cl_int set_arguments(const struct launch *launch, const struct command *command,
                            struct shadow_buffer *const *maps)
{
    struct twin_kernel *kernel = launch->attempt.kernel;
    cl_int status = kept_arguments_apply(launch->kept, kernel->handle);
    if (status == CL_SUCCESS && kernel->exec_info_stamp != launch->kept->exec_info_stamp) {
        status = kept_exec_infos_apply(launch->kept, kernel->handle);
        kernel->exec_info_stamp = status ? UINT64_MAX : launch->kept->exec_info_stamp;
    }
    return status ? status : set_hidden_arguments(launch, command, maps);
}

static cl_int launch_twin(struct launch *launch, const struct command *command)
{
    struct attempt *attempt = &launch->attempt;
    bool is_deferred = launch->features & TWIN_DEFERRED;
    if (!(attempt->report = report_buffer_take(attempt->twin, command->queue->object.context)) ||
        !(attempt->stage = stage_take(command->queue, report_size(attempt->twin))))
        return CL_OUT_OF_HOST_MEMORY;
    bool needs_write = !is_deferred || !attempt->report->is_clean;
    attempt->report->is_clean = false;
    if (needs_write)
        memset(attempt->stage->bytes, 0, report_size(attempt->twin));
    if (!is_deferred) {
        bind_objects(launch, command);
        lay_out_shadows(launch, command);
    }
    struct shadow_buffer **maps = NULL;
    if ((launch->features & TWIN_UNINITIALIZED) &&
        (maps = allocate((launch->operand_count + (size_t)1) * sizeof(struct shadow_buffer *)))) {
        take_written_maps(launch, command, maps);
        trust_unmarked_aliases(launch, command);
    }
    cl_int status = set_arguments(launch, command, maps);
    if (status == CL_SUCCESS && needs_write)
        status = send_report_and_cells(launch, command);
    if (status == CL_SUCCESS)
        status = forward_twin(launch, command);

    /* The driver has taken the arguments, and keeps their buffers for the launch. */
    for (cl_uint i = 0; maps && i < launch->operand_count; i++)
        shadow_buffer_release(maps[i]);
    free(maps);
    cells_pass_on(attempt->cells);
    twin_kernel_return(attempt->twin, attempt->kernel);
    attempt->kernel = NULL;
    return status;
}

static void read_report(struct launch *launch, const struct command *command)
{
    const struct attempt *attempt = &launch->attempt;
    bool is_chained = queue_is_out_of_order(command->queue);
    cl_event event;
    cl_int status = driver.clEnqueueReadBuffer(
        HANDLE(command->queue), attempt->report->handle, CL_FALSE, 0, report_size(attempt->twin),
        attempt->stage->bytes, is_chained, is_chained ? command->event : NULL, &event);
    if (status == CL_SUCCESS) {
        readback_extend(&launch->readback, command, event);
        return;
    }
    note_kernel_unchecked(command->kernel, "try another driver",
                          "the driver refused to read its report back (%d)", status);
    launch->is_spoilt = true;
    if (command->event && driver.clRetainEvent(*command->event) == CL_SUCCESS)
        readback_extend(&launch->readback, command, *command->event);
}

/* Commands that are already enqueued for the attempt keep its buffers until they are over. */
static void abandon_attempt(struct launch *launch, const struct command *command)
{
    for (size_t i = 0; i < command->access_count; i++)
        command->accesses[i].use &= ~(unsigned)USE_MARKS_WRITTEN;
    if (!launch->readback.last) {
        attempt_end(&launch->attempt);
        return;
    }
    struct launch *remains = allocate(sizeof *remains);
    if (remains) {
        remains->references = 1;
        remains->readback.last = launch->readback.last;
        held_events_move(&remains->readback.held, &launch->readback.held);
        remains->attempt = launch->attempt;
        remains->is_spoilt = true;
        pending_add(remains, command);
    }
    launch->readback.last = NULL;
    launch->attempt = (struct attempt){0};
}

static bool is_lack_of_resources(cl_int status)
{
    return status == CL_OUT_OF_RESOURCES || status == CL_MEM_OBJECT_ALLOCATION_FAILURE ||
           status == CL_INVALID_WORK_GROUP_SIZE || status == CL_INVALID_WORK_ITEM_SIZE;
}

static bool launch_some_twin(struct launch *launch, const struct command *command)
{
    static const char refused[] = "the driver refused to launch its checked copy";
    for (cl_int status; (status = launch_twin(launch, command)) != CL_SUCCESS;) {
        abandon_attempt(launch, command);
        if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE)
            shadows_make_room(SIZE_MAX);
        if (!lighten(launch, refused) || !is_lack_of_resources(status) ||
            !choose_twin(launch, command))
            return false;
    }
    read_report(launch, command);
    return true;
}

cl_int twin_enqueue(struct command *command)
{
    struct launch *launch = launch_of(command);
    cl_int status = CL_SUCCESS;
    if (!MUTED(launch_some_twin(launch, command))) {
        give_up(launch, command);
        status = forward(command, HANDLE(command->kernel), command->wait_count, command->wait_list);
    }
    if (launch->obstacle && status == CL_SUCCESS)
        note_lighter_twin(launch, command->kernel);
    return status;
}

void twin_follow(struct command *command)
{
    struct queue *queue = command->queue;
    struct launch *launch = command->checked ? launch_of(command) : NULL;
    if (launch)
        launch->is_alone &= queue->commands_begun == launch->commands_begun;
    queue->commands_under_way--;
    if (!launch)
        return;
    command->checked = NULL;
    if (!launch->readback.last) {
        launch_free(command->call, launch);
        return;
    }
    if (!launch->is_spoilt)
        count_checked_launch();
    kept_arguments_free(launch->kept);
    launch->kept = NULL;
    pending_add(launch, command);
}
