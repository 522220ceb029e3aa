/* Reads every kind of memory back without blocking. */
#include "layer/base/driver.h"
#include "layer/capture/snapshot.h"
#include "layer/state/devices.h"

#include <stdlib.h>

typedef cl_int(CL_API_CALL *copy_function)(cl_command_queue, cl_bool, void *, const void *, size_t,
                                           cl_uint, const cl_event *, cl_event *);

/* Each command waits for the one before it. */
struct read_sequence {
    struct snapshot_of_launch *snapshot;
    const struct command *launch;
    cl_uint count;
    const cl_event *list;
    cl_event next;
};

static const size_t corner[3];

static cl_int extend(struct read_sequence *reads, cl_int status)
{
    if (status == CL_SUCCESS) {
        readback_extend(&reads->snapshot->readback, reads->launch, reads->next);
        reads->count = 1;
        reads->list = &reads->snapshot->readback.last;
    }
    return status;
}

static cl_int read_buffer(struct read_sequence *reads, cl_mem buffer, size_t size, void *bytes)
{
    return extend(reads,
                  driver.clEnqueueReadBuffer(HANDLE(reads->launch->queue), buffer, CL_FALSE, 0,
                                             size, bytes, reads->count, reads->list, &reads->next));
}

/* For an object that the host may not read. */
static cl_int read_through_copy(struct read_sequence *reads, const struct memory *memory,
                                size_t size, void *bytes)
{
    cl_command_queue queue = HANDLE(reads->launch->queue);
    cl_int status;
    cl_mem copy = driver.clCreateBuffer(HANDLE(memory->object.context), 0, size, NULL, &status);
    if (status != CL_SUCCESS)
        return status;
    if (memory->image.type)
        status = driver.clEnqueueCopyImageToBuffer(queue, HANDLE(memory), copy, corner,
                                                   memory->image.extent, 0, reads->count,
                                                   reads->list, &reads->next);
    else
        status = driver.clEnqueueCopyBuffer(queue, HANDLE(memory), copy, 0, 0, size, reads->count,
                                            reads->list, &reads->next);
    if (extend(reads, status) == CL_SUCCESS)
        status = read_buffer(reads, copy, size, bytes);
    driver.clReleaseMemObject(copy);
    return status;
}

static cl_int read_allocation(struct read_sequence *reads, const struct memory *memory, void *bytes)
{
    const struct platform *platform = reads->launch->queue->device->facts.platform;
    copy_function copy = driver.clEnqueueSVMMemcpy;
    if (object_noun(&memory->object) == NOUN_USM)
        copy = platform ? (copy_function)driver.clGetExtensionFunctionAddressForPlatform(
                              HANDLE(platform), "clEnqueueMemcpyINTEL")
                        : NULL;
    return copy ? extend(reads, copy(HANDLE(reads->launch->queue), CL_FALSE, bytes, memory->host,
                                     memory->size, reads->count, reads->list, &reads->next))
                : CL_INVALID_OPERATION;
}

static cl_int read_object(struct read_sequence *reads, const struct memory *memory, size_t size,
                          void *bytes)
{
    if (memory_is_allocation(memory))
        return read_allocation(reads, memory, bytes);
    if (memory->flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY))
        return read_through_copy(reads, memory, size, bytes);
    if (!memory->image.type)
        return read_buffer(reads, HANDLE(memory), size, bytes);
    return extend(reads, driver.clEnqueueReadImage(HANDLE(reads->launch->queue), HANDLE(memory),
                                                   CL_FALSE, corner, memory->image.extent, 0, 0,
                                                   bytes, reads->count, reads->list, &reads->next));
}

/* Through the arguments' own handles, since the program may have released their parent. */
static cl_int read_block(struct read_sequence *reads, const struct snapshot_of_launch *snapshot,
                         size_t index, unsigned char *bytes)
{
    const struct stored_launch *launch = &snapshot->launch;
    const struct memory *first = snapshot->blocks[index].object;
    size_t size = launch->memories[index].size;
    if (launch->memories[index].kind != MEMORY_BUFFER || first->size == size)
        return read_object(reads, first, size, bytes);
    cl_int status = CL_SUCCESS;
    for (size_t i = 0; i < launch->argument_count && status == CL_SUCCESS; i++) {
        const struct stored_argument *argument = &launch->arguments[i];
        if (argument->kind == STORED_MEMORY && argument->memory == index)
            status =
                read_object(reads, snapshot->objects[i], argument->size, bytes + argument->offset);
    }
    return status;
}

static unsigned char *take_room(struct block *block, const struct command *command,
                                enum moment moment, size_t size)
{
    if ((block->stages[moment] = stage_take(command->queue, size)))
        return block->bytes[moment] = block->stages[moment]->bytes;
    /* Behind a user event, nothing bounds plain memory, and a GPU's read into it may block. */
    return block->bytes[moment] = command->awaits_user_event ? NULL : malloc(size);
}

void snapshot_read(struct snapshot_of_launch *snapshot, const struct command *command,
                   enum moment moment, cl_uint count, const cl_event *list)
{
    struct stored_launch *launch = &snapshot->launch;
    struct read_sequence reads = {snapshot, command, count, list, NULL};
    for (size_t i = 0; i < launch->memory_count && !launch->obstacle; i++) {
        struct stored_memory *memory = &launch->memories[i];
        if (moment == AFTER && !snapshot->blocks[i].may_change)
            continue;
        unsigned char *bytes = take_room(&snapshot->blocks[i], command, moment, memory->size);
        if (!bytes)
            snapshot_give_up(snapshot, "no room was left to read its memory back");
        else if (MUTED(read_block(&reads, snapshot, i, bytes)) != CL_SUCCESS)
            snapshot_give_up(snapshot, "the driver refused to read its memory back");
        (moment == BEFORE ? &memory->before : &memory->after)->bytes = bytes;
    }
}
