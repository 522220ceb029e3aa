#include "layer/state/recordings.h"

#include "layer/base/driver.h"
#include "layer/base/thread.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

struct sync_point {
    struct table_entry entry;
    cl_uint point;
};

struct recording *recording_create(cl_uint queue_count, const cl_command_queue *queues)
{
    struct recording *recording = allocate(sizeof *recording + queue_count * sizeof(void *));
    for (cl_uint i = 0; recording && i < queue_count; i++) {
        struct queue *queue = object_existing(queues[i], OBJECT_QUEUE);
        if (queue) {
            object_hold(&queue->object);
            recording->queues[recording->queue_count++] = queue;
        }
    }
    return recording;
}

static void free_command(void *entry)
{
    object_drop(&((struct mutable_command *)entry)->kernel->object);
    free(entry);
}

static void free_table(struct table *table, void (*free_entry)(void *))
{
    for (struct table_entry *entry = table_next(table, NULL), *next; entry; entry = next) {
        next = table_next(table, entry);
        free_entry(entry);
    }
    free(table->buckets);
}

void recording_destroy(struct recording *recording)
{
    if (!recording)
        return;
    for (struct recorded_command *command; (command = recording->first); free(command))
        recording->first = command->next;
    free_table(&recording->sync_points, free);
    free_table(&recording->commands, free_command);
    for (cl_uint i = 0; i < recording->queue_count; i++)
        object_drop(&recording->queues[i]->object);
    free(recording);
}

void recording_append(struct recording *recording, struct recorded_command *command)
{
    lock_take(LOCK_ORDER);
    *(recording->last ? &recording->last->next : &recording->first) = command;
    recording->last = command;
    lock_drop(LOCK_ORDER);
}

static bool add_entry(struct recording *recording, struct table *table, struct table_entry *entry,
                      uint64_t key)
{
    lock_take(LOCK_ORDER);
    bool is_added = entry && table_add(table, entry, hash_word(0, key));
    lock_drop(LOCK_ORDER);
    if (!is_added)
        recording->is_partly_unseen = true;
    return is_added;
}

void recording_add_sync_point(struct recording *recording, cl_uint point)
{
    struct sync_point *entry = duplicate(&(struct sync_point){.point = point}, sizeof *entry);
    if (!add_entry(recording, &recording->sync_points, (struct table_entry *)entry, point))
        free(entry);
}

bool recording_has_sync_point(const struct recording *recording, cl_uint point)
{
    lock_take(LOCK_ORDER);
    const struct sync_point *entry = table_chain(&recording->sync_points, hash_word(0, point));
    while (entry && entry->point != point)
        entry = (const struct sync_point *)entry->entry.next;
    lock_drop(LOCK_ORDER);
    return entry != NULL;
}

void recording_add_command(struct recording *recording, struct mutable_command *command)
{
    if (add_entry(recording, &recording->commands, &command->entry, (uintptr_t)command->handle))
        object_hold(&command->kernel->object);
    else
        free(command);
}

static struct mutable_command *find_command(const struct recording *recording, const void *handle)
{
    struct mutable_command *command =
        table_chain(&recording->commands, hash_word(0, (uintptr_t)handle));
    while (command && command->handle != handle)
        command = (struct mutable_command *)command->entry.next;
    return command;
}

struct mutable_command *recording_command(const struct recording *recording, const void *handle)
{
    lock_take(LOCK_ORDER);
    struct mutable_command *command = find_command(recording, handle);
    lock_drop(LOCK_ORDER);
    return command;
}

struct command_search {
    const void *handle;
    bool is_found;
};

static void search_buffer(struct object *object, void *state)
{
    struct command_search *search = state;
    const struct recording *recording = object_noun(object) == NOUN_COMMAND_BUFFER
                                            ? ((struct command_buffer *)object)->recording
                                            : NULL;
    search->is_found |= recording && find_command(recording, search->handle);
}

bool is_command_of_any_buffer(const void *handle)
{
    struct command_search search = {handle, false};
    lock_take(LOCK_ORDER);
    objects_visit_unreleased(search_buffer, &search);
    lock_drop(LOCK_ORDER);
    return search.is_found;
}

cl_bitfield device_bits(const struct device *device, cl_device_info name, cl_bitfield otherwise)
{
    cl_bitfield bits = 0;
    return MUTED(driver.clGetDeviceInfo(HANDLE(device), name, sizeof bits, &bits, NULL)) ? otherwise
                                                                                         : bits;
}
