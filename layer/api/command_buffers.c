#include "layer/api/command_buffers.h"

#include "layer/analysis/order.h"
#include "layer/analysis/queue_waits.h"
#include "layer/api/lifetimes.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"
#include "layer/state/recordings.h"

static struct command_buffer *adopt(struct call *call, cl_command_buffer handle,
                                    cl_uint queue_count, const cl_command_queue *queues,
                                    cl_bitfield flags)
{
    struct recording *recording = recording_create(queue_count, queues);
    struct command_buffer *buffer =
        recording && recording->queue_count
            ? object_create(NOUN_COMMAND_BUFFER, handle, &recording->queues[0]->object,
                            call_stack(call))
            : NULL;
    if (!buffer) {
        recording_destroy(recording);
        return NULL;
    }
    recording->flags = flags;
    buffer->recording = recording;
    note_creation(call, &buffer->object);
    return buffer;
}

void record_command_buffer(struct call *call, cl_command_buffer handle, cl_uint queue_count,
                           const cl_command_queue *queues, cl_bitfield flags)
{
    adopt(call, handle, queue_count, queues, flags);
}

void record_remapped(struct call *call, const struct command_buffer *original,
                     cl_command_buffer handle, cl_uint queue_count, const cl_command_queue *queues)
{
    struct command_buffer *buffer =
        adopt(call, handle, queue_count, queues, original->recording->flags);
    if (buffer) {
        buffer->finalized = original->finalized;
        buffer->recording->is_partly_unseen = true;
    }
}

struct recorded_command *record_into(const struct command *command, struct command_buffer *buffer,
                                     const cl_uint *point)
{
    const struct kernel *kernel = command->kernel;
    size_t count = kernel ? kernel->argument_count : command->access_count;
    if (point)
        recording_add_sync_point(buffer->recording, *point);
    struct recorded_command *recorded =
        allocate(sizeof *recorded + count * sizeof *recorded->accesses);
    if (!recorded)
        return NULL;
    recorded->kernel = kernel ? kernel->name : NULL;
    recorded->access_count = count;
    for (size_t i = 0; i < command->access_count && !command->call->invalid; i++) {
        const struct access *access = &command->accesses[i];
        const struct parameter *parameter = access->parameter;
        if (parameter || !kernel)
            recorded->accesses[parameter ? parameter->index : i] = (struct recorded_access){
                reference_to(&access->memory->object), parameter ? parameter->name : NULL,
                access->use, access->region};
    }
    recording_append(buffer->recording, recorded);
    return recorded;
}

static void keep_range(struct mutable_command *command, const size_t *offset, const size_t *global,
                       const size_t *local)
{
    size_t size = smaller(command->dimensions, 3) * sizeof(size_t);
    if (offset)
        memcpy(command->offset, offset, size);
    if (global)
        memcpy(command->global, global, size);
    if (local)
        memcpy(command->local, local, size);
    command->has_local |= local != NULL;
}

void record_mutable_command(const struct command *command, struct command_buffer *buffer,
                            struct recorded_command *effects, void *const *handle,
                            cl_bitfield fields)
{
    struct kernel *kernel = command->kernel;
    struct mutable_command *recorded =
        handle ? allocate(sizeof *recorded + kernel->argument_count * sizeof(bool)) : NULL;
    if (!recorded) {
        buffer->recording->is_partly_unseen |= handle != NULL;
        return;
    }
    recorded->handle = *handle;
    recorded->recorded = call_stack(command->call);
    recorded->kernel = kernel;
    recorded->queue = command->call->invalid ? command_buffer_queue(buffer) : command->queue;
    recorded->effects = effects;
    recorded->fields = fields;
    recorded->dimensions = command->range->dimensions;
    keep_range(recorded, command->range->offset, command->range->global, command->range->local);
    for (cl_uint i = 0; i < kernel->argument_count; i++) {
        recorded->is_set[i] = kernel->arguments[i].is_set || !sees_everything();
        buffer->recording->unset_arguments += !recorded->is_set[i];
    }
    recording_add_command(buffer->recording, recorded);
}

static void update_argument(struct recording *recording, struct mutable_command *command,
                            cl_uint index, struct memory *memory)
{
    /* It is used whenever the command buffer runs. */
    if (memory)
        memory->root->is_untracked = true;
    if (!command || index >= command->kernel->argument_count)
        return;
    recording->unset_arguments -= !command->is_set[index];
    command->is_set[index] = true;
    if (!command->effects)
        return;
    const struct argument *argument = &command->kernel->arguments[index];
    struct recorded_access *access = &command->effects->accesses[index];
    *access = (struct recorded_access){0};
    if (memory && !memory_is_allocation(memory) && object_noun(&memory->object) != NOUN_PIPE &&
        argument->kind != PARAMETER_VALUE)
        *access = (struct recorded_access){reference_to(&memory->object),
                                           command->kernel->signature->parameters[index].name,
                                           argument->use, memory_whole(memory)};
}

void record_update(struct command_buffer *buffer, cl_uint count, const cl_uint *types,
                   const void *const *configs)
{
    struct recording *recording = buffer->recording;
    for (cl_uint i = 0; types && configs && i < count; i++) {
        const struct dispatch_config *config = configs[i];
        if (types[i] || !config) {
            recording->is_partly_unseen = true;
            continue;
        }
        struct mutable_command *command = recording_command(recording, config->command);
        for (cl_uint j = 0; config->arguments && j < config->argument_count; j++) {
            const struct dispatch_value *item = &config->arguments[j];
            update_argument(
                recording, command, item->key,
                object_existing(argument_handle(item->size, item->value), OBJECT_MEMORY));
        }
        for (cl_uint j = 0; config->pointers && j < config->pointer_count; j++)
            update_argument(recording, command, config->pointers[j].key,
                            ranges_find_allocation(config->pointers[j].value, 1));
        if (command)
            keep_range(command, config->offset, config->global, config->local);
    }
}

struct queue *replay_queue(struct call *call, struct queue *given,
                           const struct command_buffer *buffer)
{
    struct queue *queue = given ? given : command_buffer_queue(buffer);
    /* Checks take a call's first object as the one that the others must suit. */
    call->objects[0] = (struct object *)queue;
    return queue;
}

/* In an in-order queue the recorded commands are as good as enqueued just before the replay ends.
 */
static void submit_accesses(const struct command *replay, const struct recorded_command *recorded)
{
    struct kernel kernel = {.name = recorded->kernel};
    for (size_t i = 0; i < recorded->access_count; i++) {
        const struct recorded_access *access = &recorded->accesses[i];
        struct memory *memory = reference_target(access->memory);
        if (!memory || !LOAD(memory->object.usable_as))
            continue;
        struct parameter parameter = {.name = access->parameter};
        struct command command = {.call = replay->call,
                                  .queue = replay->queue,
                                  .program_wait_count = replay->program_wait_count,
                                  .program_wait_list = replay->program_wait_list,
                                  .kernel = recorded->kernel ? &kernel : NULL};
        command.accesses = command.inline_accesses;
        command_access(&command, memory, access->use, access->region, &parameter);
        order_submit(&command, false);
    }
}

void record_replay(const struct command *replay, const struct command_buffer *buffer, cl_uint count,
                   const cl_command_queue *queues)
{
    const struct recording *recording = buffer->recording;
    bool is_one_line = recording->queue_count == 1 && !queue_is_out_of_order(replay->queue);
    if (is_one_line && !recording->is_partly_unseen && !replay->call->invalid) {
        for (const struct recorded_command *recorded = recording->first; recorded;
             recorded = recorded->next)
            submit_accesses(replay, recorded);
    } else if (rule_is_on(RULE_SYNC_RACE) && !replay->call->invalid) {
        note_unchecked("sync.race, for a command buffer", "%s",
                       is_one_line ? "the layer does not know all that it holds"
                                   : "it runs out of order, or on several queues");
    }
    for (cl_uint i = 0; recording->queue_count > 1 && i < recording->queue_count; i++) {
        struct queue *queue =
            i < count ? object_existing(queues[i], OBJECT_QUEUE) : recording->queues[i];
        if (queue)
            order_after_unseen_queue_wait(queue);
    }
}
