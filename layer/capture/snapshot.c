/* Describes a launch: its sizes, its arguments, and the memory behind them. */
#include "layer/capture/snapshot.h"

#include "common/library_frames.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/capture/host_writes.h"
#include "layer/report/symbols.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"

#include <stdlib.h>

/* Of cl_intel_unified_shared_memory. The three before it allow indirect access. */
enum { EXEC_INFO_USM_POINTERS = 0x4203, EXEC_INFO_INDIRECT_ACCESS = 0x4200 };

void snapshot_give_up(struct snapshot_of_launch *snapshot, const char *obstacle)
{
    if (!snapshot->launch.obstacle)
        snapshot->launch.obstacle = obstacle;
}

static bool is_buffer(const struct memory *memory)
{
    return object_noun(&memory->object) == NOUN_BUFFER;
}

static const struct word *access_of(const struct memory *memory)
{
    const struct word *access = word_with_value(access_words, memory->flags & KERNEL_ACCESS_FLAGS);
    return access ? access : access_words;
}

/* Buffers that overlap must do so in a replay too, so they are stored as one. */
static struct byte_range range_with_overlaps(const struct snapshot_of_launch *snapshot,
                                             const struct memory *memory)
{
    struct byte_range range = {memory->origin, memory->origin + memory->size};
    for (size_t i = 0; is_buffer(memory) && i < snapshot->launch.argument_count; i++) {
        const struct memory *other = snapshot->objects[i];
        if (!other || other->root != memory->root || !is_buffer(other))
            continue;
        size_t start = other->origin, end = start + other->size;
        if (start < range.end && range.start < end && (start < range.start || end > range.end)) {
            range = (struct byte_range){smaller(start, range.start), larger(end, range.end)};
            i = SIZE_MAX; /* It may meet earlier ones now. */
        }
    }
    return range;
}

static bool describe_image(struct stored_memory *stored, const struct image_shape *shape)
{
    struct stored_image *image = &stored->image;
    image->type = word_with_value(image_type_words, shape->type);
    image->order = word_with_value(channel_order_words, shape->format.image_channel_order);
    image->channel_type =
        word_with_value(channel_type_words, shape->format.image_channel_data_type);
    memcpy(image->extent, shape->extent, sizeof image->extent);
    stored->size = shape->pixel_size * shape->extent[0] * shape->extent[1] * shape->extent[2];
    return image->type && image->order && image->channel_type && stored->size;
}

/* Finds the block of a memory object, or adds it. There is room. */
static size_t block_of(struct snapshot_of_launch *snapshot, struct memory *memory)
{
    struct stored_launch *launch = &snapshot->launch;
    struct byte_range range = range_with_overlaps(snapshot, memory);
    for (size_t i = 0; i < launch->memory_count; i++) {
        const struct block *block = &snapshot->blocks[i];
        if (block->object == memory ||
            (is_buffer(memory) && is_buffer(block->object) && block->object->root == memory->root &&
             block->start == range.start)) {
            if (launch->memories[i].access != access_of(memory))
                launch->memories[i].access = access_words;
            return i;
        }
    }
    enum noun noun = object_noun(&memory->object);
    struct stored_memory *stored = &launch->memories[launch->memory_count];
    snapshot->blocks[launch->memory_count] = (struct block){.object = memory, .start = range.start};
    stored->kind = noun == NOUN_BUFFER  ? MEMORY_BUFFER
                   : noun == NOUN_IMAGE ? MEMORY_IMAGE
                   : noun == NOUN_SVM   ? MEMORY_SVM
                                        : MEMORY_USM;
    stored->size = range.end - range.start;
    stored->access = access_of(memory);
    stored->address = memory_is_allocation(memory) ? (uintptr_t)memory->host : 0;
    snapshot->host_may_interact |=
        memory_is_allocation(memory) && (memory->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
    if (noun == NOUN_IMAGE && !describe_image(stored, &memory->image))
        snapshot_give_up(snapshot,
                         "an image has mipmaps, a vendor's format or another API's memory");
    else if (stored->size > MOST_MEMORY_BYTES)
        snapshot_give_up(snapshot, "a memory object is larger than 16 GiB");
    else
        host_writes_describe(stored, memory, range.start);
    return launch->memory_count++;
}

static void describe_memory_argument(struct snapshot_of_launch *snapshot,
                                     const struct kernel *kernel, cl_uint index)
{
    struct stored_argument *stored = &snapshot->launch.arguments[index];
    const struct parameter *parameter = &kernel->signature->parameters[index];
    struct memory *memory = snapshot->objects[index];
    stored->kind = STORED_MEMORY;
    stored->memory = block_of(snapshot, memory);
    struct block *block = &snapshot->blocks[stored->memory];
    stored->offset =
        memory_is_allocation(memory)
            ? (size_t)((const char *)snapshot->kept->items[index].pointer - memory->host)
            : memory->origin - block->start;
    stored->size = is_buffer(memory)
                       ? memory->size
                       : snapshot->launch.memories[stored->memory].size - stored->offset;
    /* A cast can take `const` away, so only these count as proof. */
    bool cannot_write =
        parameter->is_constant || parameter->read.only_loaded ||
        (parameter->kind == PARAMETER_IMAGE && parameter->access == CL_KERNEL_ARG_ACCESS_READ_ONLY);
    stored->is_input = cannot_write || parameter->is_const;
    block->may_change |= !cannot_write || memory_is_allocation(memory);
}

static bool describe_sampler(struct stored_argument *stored, cl_sampler sampler)
{
    cl_uint is_normalized = 0, addressing = 0, filter = 0;
    driver.clGetSamplerInfo(sampler, CL_SAMPLER_NORMALIZED_COORDS, sizeof is_normalized,
                            &is_normalized, NULL);
    driver.clGetSamplerInfo(sampler, CL_SAMPLER_ADDRESSING_MODE, sizeof addressing, &addressing,
                            NULL);
    driver.clGetSamplerInfo(sampler, CL_SAMPLER_FILTER_MODE, sizeof filter, &filter, NULL);
    stored->is_normalized = is_normalized;
    stored->addressing = word_with_value(addressing_words, addressing);
    stored->filter = word_with_value(filter_words, filter);
    return stored->addressing && stored->filter;
}

static void describe_argument(struct snapshot_of_launch *snapshot, const struct kernel *kernel,
                              cl_uint index)
{
    struct stored_argument *stored = &snapshot->launch.arguments[index];
    const struct parameter *parameter = &kernel->signature->parameters[index];
    const struct kept_argument *kept = &snapshot->kept->items[index];
    const struct object *object = reference_target(kernel->arguments[index].object);
    const struct element *element = parameter->read.element;
    bool takes_handle = parameter->kind != PARAMETER_VALUE && parameter->kind != PARAMETER_UNKNOWN;
    *stored = (struct stored_argument){
        parameter->name,
        parameter->type,
        element ? duplicate(element, element_bytes(element->field_count)) : NULL,
        STORED_UNKNOWN,
        .size = kept->size,
        .bytes = kept_bytes(kept)};
    if (snapshot->objects[index])
        describe_memory_argument(snapshot, kernel, index);
    else if (object && object->type == OBJECT_SAMPLER)
        stored->kind =
            describe_sampler(stored, LOAD(object->handle)) ? STORED_SAMPLER : STORED_UNKNOWN;
    else if (kept->form == KEPT_POINTER)
        stored->kind = kept->pointer ? STORED_UNKNOWN : STORED_NULL;
    else if (kept->form == KEPT_SIZE)
        stored->kind = parameter->kind == PARAMETER_POINTER ? STORED_NULL : STORED_LOCAL;
    else if (kept->form == KEPT_BYTES && !object && !takes_handle)
        stored->kind = STORED_VALUE;
    else if (kept->form == KEPT_BYTES && !argument_handle(kept->size, stored->bytes))
        stored->kind = STORED_NULL;
    if (stored->kind == STORED_UNKNOWN)
        snapshot_give_up(snapshot, "an argument is a pipe, a queue, or memory that the layer did "
                                   "not see being made");
}

static struct memory *memory_of_argument(const struct snapshot_of_launch *snapshot,
                                         const struct kernel *kernel, cl_uint index)
{
    const struct kept_argument *kept = &snapshot->kept->items[index];
    struct object *object = reference_target(kernel->arguments[index].object);
    if (kept->form == KEPT_POINTER)
        return kept->pointer ? ranges_find_allocation(kept->pointer, 1) : NULL;
    bool is_readable = kept->form == KEPT_BYTES && object &&
                       LOAD(object->usable_as) == OBJECT_MEMORY && object_noun(object) != NOUN_PIPE;
    return is_readable ? (struct memory *)object : NULL;
}

struct reachable {
    const struct context *context;
    size_t count;
    struct memory *items[MOST_MEMORIES];
};

static void add_reachable(struct reachable *list, struct memory *memory)
{
    if (memory && list->count < MOST_MEMORIES)
        list->items[list->count++] = memory;
}

static void add_if_usm(struct object *object, void *list)
{
    if (object_noun(object) == NOUN_USM && object->context == ((struct reachable *)list)->context)
        add_reachable(list, (struct memory *)object);
}

static int by_age(const void *first, const void *second)
{
    object_name a = (*(struct memory *const *)first)->object.name;
    object_name b = (*(struct memory *const *)second)->object.name;
    return (a > b) - (a < b);
}

/* What the kernel may reach through pointers in its data, by clSetKernelExecInfo. */
static void list_reachable(struct reachable *list, const struct kept_arguments *kept)
{
    bool reaches_all_usm = false;
    for (const struct kept_exec_info *info = kept->exec_infos; info; info = info->next) {
        bool is_list =
            info->name == CL_KERNEL_EXEC_INFO_SVM_PTRS || info->name == EXEC_INFO_USM_POINTERS;
        for (size_t at = 0; is_list && at + sizeof(void *) <= info->size; at += sizeof(void *))
            add_reachable(
                list, ranges_find_allocation(argument_handle(sizeof(void *), info->bytes + at), 1));
        reaches_all_usm |= info->name >= EXEC_INFO_INDIRECT_ACCESS &&
                           info->name < EXEC_INFO_USM_POINTERS && info->size == sizeof(cl_bool) &&
                           scalar_bits(SCALAR_UINT, info->bytes);
    }
    size_t listed = list->count;
    if (reaches_all_usm)
        objects_visit_unreleased(add_if_usm, list);
    qsort(list->items + listed, list->count - listed, sizeof *list->items, by_age);
}

static bool describe_arguments(struct snapshot_of_launch *snapshot, const struct kernel *kernel)
{
    struct stored_launch *launch = &snapshot->launch;
    struct reachable *reachable = snapshot->kept->exec_infos ? allocate(sizeof *reachable) : NULL;
    if (reachable) {
        reachable->context = kernel->object.context;
        list_reachable(reachable, snapshot->kept);
    }
    size_t room = kernel->argument_count + (reachable ? reachable->count : 0) + 1;
    bool has_room = (launch->arguments = allocate(room * sizeof *launch->arguments)) &&
                    (launch->memories = allocate(room * sizeof *launch->memories)) &&
                    (snapshot->blocks = allocate(room * sizeof *snapshot->blocks)) &&
                    (snapshot->objects = allocate(room * sizeof *snapshot->objects));
    launch->argument_count = has_room ? kernel->argument_count : 0;
    for (cl_uint i = 0; i < launch->argument_count; i++)
        snapshot->objects[i] = memory_of_argument(snapshot, kernel, i);
    for (cl_uint i = 0; i < launch->argument_count; i++)
        describe_argument(snapshot, kernel, i);
    for (size_t i = 0; has_room && reachable && i < reachable->count; i++)
        snapshot->blocks[block_of(snapshot, reachable->items[i])].may_change = true;
    if (launch->memory_count >= MOST_MEMORIES)
        snapshot_give_up(snapshot, "the kernel can reach over a thousand allocations");
    free(reachable);
    return has_room;
}

static const char *driver_of(const struct device *device)
{
    char *version = driver_device_block(HANDLE(device), CL_DRIVER_VERSION, &(size_t){0});
    const char *kept = intern(version);
    free(version);
    return kept;
}

static void hold_code(struct snapshot_of_launch *snapshot, const struct command *command)
{
    const struct signature *signature = command->kernel->signature;
    const struct build *build = signature->build;
    cl_program program = HANDLE(kernel_program(command->kernel));
    snapshot->device = HANDLE(command->queue->device);
    snapshot->kernel_unit = signature->unit;
    if (build->recipe && !build->recipe->lacks_a_part &&
        !(build->other_devices &
          context_device_bits(command->kernel->object.context, 1, &snapshot->device)))
        snapshot->recipe = recipe_share(build->recipe);
    else if (driver.clRetainProgram(program) == CL_SUCCESS)
        snapshot->program = program;
    if (!snapshot->recipe && build->options)
        snapshot->build_options = duplicate(build->options, strlen(build->options) + 1);
}

struct snapshot_of_launch *snapshot_create(const struct command *command, uint64_t number,
                                           uint64_t nth)
{
    const struct range *range = command->range;
    struct snapshot_of_launch *snapshot = allocate(sizeof *snapshot);
    if (!snapshot)
        return NULL;
    const char *device = intern(device_title(command->queue->device));
    snapshot->references = 1;
    snapshot->stack = call_stack(command->call);
    snapshot->launch = (struct stored_launch){command->kernel->name,
                                              device ? device : "",
                                              driver_of(command->queue->device),
                                              .number = number,
                                              .nth = nth,
                                              .queue = name_number(command->queue->object.name),
                                              .thread = command->call->thread->number,
                                              .dimensions = range->dimensions,
                                              .has_local = range->local != NULL};
    for (cl_uint i = 0; i < range->dimensions; i++) {
        snapshot->launch.offset[i] = range->offset ? range->offset[i] : 0;
        snapshot->launch.global[i] = range->global[i];
        snapshot->launch.local[i] = range->local ? range->local[i] : 0;
    }
    if (*option_text(SETTING_CAPTURE))
        hold_code(snapshot, command);
    if ((snapshot->kept = kept_arguments_copy(command->kernel)) &&
        describe_arguments(snapshot, command->kernel))
        return snapshot;
    snapshot_release(snapshot);
    return NULL;
}

struct frame snapshot_host_line(const struct snapshot_of_launch *snapshot)
{
    const struct frame *frame = users_frame(stack_frames(snapshot->stack));
    return frame ? *frame : (struct frame){0};
}

void code_free(struct stored_code *code)
{
    for (size_t i = 0; i < code->unit_count; i++) {
        free(code->units[i].folders);
        free(code->units[i].headers);
    }
    free(code->units);
    *code = (struct stored_code){0};
}

void snapshot_release(struct snapshot_of_launch *snapshot)
{
    struct stored_launch *launch = &snapshot->launch;
    if (--snapshot->references)
        return;
    readback_end(&snapshot->readback);
    for (size_t i = 0; i < launch->memory_count; i++) {
        const struct block *block = &snapshot->blocks[i];
        for (enum moment moment = BEFORE; moment <= AFTER; moment++) {
            if (!block->stages[moment])
                free(block->bytes[moment]);
            stage_return(block->stages[moment]);
        }
        free(launch->memories[i].unset);
    }
    for (size_t i = 0; i < launch->argument_count; i++)
        free((void *)launch->arguments[i].element);
    if (snapshot->program)
        driver.clReleaseProgram(snapshot->program);
    if (snapshot->event)
        driver.clReleaseEvent(snapshot->event);
    code_free(&launch->code);
    recipe_release(snapshot->recipe);
    kept_arguments_free(snapshot->kept);
    free(snapshot->build_options);
    free(snapshot->objects);
    free(snapshot->blocks);
    free(launch->memories);
    free(launch->arguments);
    free(snapshot);
}
