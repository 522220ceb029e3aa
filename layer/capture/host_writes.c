#include "layer/capture/host_writes.h"

#include "layer/analysis/spans.h"
#include "layer/base/unchecked.h"

#include <stdlib.h>

/* With too many pieces, all of it counts as the host's. */
static void paint(struct storage *storage, struct byte_span span, bool is_from_host)
{
    if (!spans_paint(&storage->not_from_host, &storage->not_from_host_count, span, !is_from_host))
        storage->not_from_host_count = 0;
}

/* NULL where the host may write without a command. */
static struct storage *followed_storage(const struct memory *memory)
{
    const struct memory *root = memory->root;
    bool is_open = memory_is_allocation(root) ? root->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER
                                              : root->flags & CL_MEM_USE_HOST_PTR;
    struct storage *storage = is_open || root->is_untracked ? NULL : storage_of(root);
    if (storage && !storage->follows_host_writes) {
        storage->follows_host_writes = true;
        paint(storage, (struct byte_span){0, root->size}, root->flags & CL_MEM_COPY_HOST_PTR);
    }
    return storage;
}

static void paint_region(struct storage *storage, const struct region *region, bool is_from_host)
{
    for (struct region row = {0};
         (storage->not_from_host_count || !is_from_host) && region_next_row(region, &row);)
        paint(storage, (struct byte_span){row.start, row.end}, is_from_host);
}

/* The parts of `region` that are not from the host, from its start. Malloc'd, or NULL. */
static struct byte_range *unset_within(const struct storage *storage, struct region region,
                                       size_t *count)
{
    size_t most = storage ? smaller(storage->not_from_host_count, MOST_UNSET_RANGES) : 0;
    struct byte_range *ranges = most ? allocate(most * sizeof *ranges) : NULL;
    *count = 0;
    for (size_t i = 0; ranges && i < storage->not_from_host_count; i++) {
        size_t start = larger(storage->not_from_host[i].start, region.start);
        size_t end = smaller(storage->not_from_host[i].end, region.end);
        if (start < end && *count == most)
            ranges[most - 1].end = end - region.start;
        else if (start < end)
            ranges[(*count)++] = (struct byte_range){start - region.start, end - region.start};
    }
    return ranges;
}

static void pass_on(const struct access *from, const struct access *to)
{
    const struct storage *source = followed_storage(from->memory);
    struct storage *target = followed_storage(to->memory);
    if (!target)
        return;
    size_t count;
    struct byte_range *unset = unset_within(source, from->region, &count);
    bool is_plain = !from->region.rows && !to->region.rows;
    paint_region(target, &to->region, is_plain || !count);
    for (size_t i = 0; is_plain && i < count; i++)
        paint(
            target,
            (struct byte_span){to->region.start + unset[i].start, to->region.start + unset[i].end},
            false);
    target->has_kernel_output |= count && (source->has_kernel_output || !is_plain);
    free(unset);
}

void host_writes_note(const struct command *command)
{
    bool is_copy = command->is_copy && command->access_count == 2;
    lock_take(LOCK_ORDER);
    if (is_copy)
        pass_on(&command->accesses[0], &command->accesses[1]);
    for (size_t i = 0; i < command->access_count && !is_copy; i++) {
        const struct access *access = &command->accesses[i];
        struct storage *storage =
            access->use & USE_ANY_WRITE ? followed_storage(access->memory) : NULL;
        if (storage && command->kernel)
            storage->has_kernel_output = true;
        else if (storage)
            paint_region(storage, &access->region, true);
    }
    lock_drop(LOCK_ORDER);
}

void host_writes_describe(struct stored_memory *stored, const struct memory *memory, size_t start)
{
    lock_take(LOCK_ORDER);
    const struct storage *storage = followed_storage(memory);
    stored->unset = unset_within(storage, region_range(start, larger(stored->size, memory->size)),
                                 &stored->unset_count);
    stored->is_fresh = storage && !storage->has_kernel_output && !memory_is_allocation(memory) &&
                       stored->unset_count < MOST_UNSET_RANGES;
    lock_drop(LOCK_ORDER);
    /* The rows of an image on a buffer may have gaps, which the stored pixels don't. */
    if (stored->unset_count && stored->size < memory->size) {
        stored->unset[0] = (struct byte_range){0, stored->size};
        stored->unset_count = 1;
        stored->is_fresh = false;
    }
}
