#include "layer/analysis/backing.h"

#include "layer/analysis/mappings.h"
#include "layer/base/budget.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"

/* Those that get a baseline once the commands that write them are complete. */
static struct storage *awaiting;
/* Such commands that are checked, but that the ordering model does not hold yet. */
static size_t writers_on_the_way;
/* A kernel may follow pointers into any allocation. */
static bool svm_is_reached_indirectly;

static bool hash_backing(const struct storage *storage, uint64_t *hash)
{
    return budget_spend(region_bytes(&storage->backing), "sync.host-ptr") &&
           host_hash(&storage->backing, hash);
}

static void take_baseline(struct storage *storage)
{
    storage->has_baseline = hash_backing(storage, &storage->baseline);
}

void backing_forget(struct storage *storage)
{
    storage->has_baseline = false;
    for (struct storage **link = &awaiting; storage->awaits_baseline;
         link = &(*link)->next_awaiting) {
        if (*link == storage) {
            *link = storage->next_awaiting;
            storage->awaits_baseline = false;
            return;
        }
    }
}

void backing_settle(void)
{
    for (struct storage **link = &awaiting, *storage; !writers_on_the_way && (storage = *link);) {
        if (!storage_is_idle(storage)) {
            link = &storage->next_awaiting;
            continue;
        }
        *link = storage->next_awaiting;
        storage->awaits_baseline = false;
        if (!storage->mappings)
            take_baseline(storage);
    }
}

void backing_start(struct memory *memory)
{
    lock_take(LOCK_ORDER);
    struct storage *storage = storage_of(memory);
    if (storage) {
        storage->backing = region_range((size_t)memory->host, memory->size);
        take_baseline(storage);
    }
    lock_drop(LOCK_ORDER);
}

static void report_changed(struct command *command, const struct access *access)
{
    const struct memory *root = access->memory->root;
    const char *user = functions[command->call->function].name;
    struct report *report;
    if (memory_is_allocation(root))
        report =
            report_help(hazard(command->call, RULE_SYNC_HOST_PTR, LEVEL_ERROR,
                               "%s uses %s, coarse-grained SVM of %zu bytes that the host has "
                               "changed without mapping it",
                               user, NAME(root), root->size),
                        "make the host's stores between clEnqueueSVMMap and clEnqueueSVMUnmap");
    else
        report = report_help(hazard(command->call, RULE_SYNC_HOST_PTR, LEVEL_ERROR,
                                    "%s uses %s, whose %zu bytes of CL_MEM_USE_HOST_PTR memory the "
                                    "host has changed without mapping them; a device "
                                    "with its own copy won't see that",
                                    user, NAME(root), root->size),
                             "make the host's stores between %s and clEnqueueUnmapMemObject",
                             root->image.type ? "clEnqueueMapImage" : "clEnqueueMapBuffer");
    report_object(report, root);
}

static bool is_last_unmap(const struct storage *storage)
{
    return storage->mappings && !storage->mappings->next && storage->mappings->count == 1;
}

static void check_access(struct command *command, const struct access *access,
                         struct storage *storage)
{
    const struct memory *root = access->memory->root;
    bool is_shared =
        command->queue->device->facts.shares_host_memory && root->object.context->device_count == 1;
    bool writes =
        (access->use & USE_ANY_WRITE) || (access->parameter && memory_is_allocation(root));
    uint64_t now;
    if (access->use & USE_UNMAP) {
        struct region whole = memory_whole(root);
        storage->is_stale_on_host &= !region_covers(&access->region, &whole);
        if (is_last_unmap(storage) && storage_is_idle(storage) && !storage->is_stale_on_host &&
            !command->is_gated)
            take_baseline(storage);
        return;
    }
    if (storage->has_baseline && hash_backing(storage, &now) && now != storage->baseline) {
        report_changed(command, access);
        storage->baseline = now;
    }
    if (writes || (access->use & USE_MAP) || command->is_gated)
        backing_forget(storage);
    else if (!storage->has_baseline && !storage->mappings && !storage->is_stale_on_host &&
             !storage->awaits_baseline && storage_is_idle(storage))
        take_baseline(storage);
    if (!writes || (access->use & USE_MAP))
        return;
    /* A device with its own copy may write it back at any time. */
    storage->is_stale_on_host = !is_shared;
    command->writes_backing = true;
    if (is_shared && !storage->awaits_baseline) {
        storage->next_awaiting = awaiting;
        storage->awaits_baseline = true;
        awaiting = storage;
    }
}

/* Reading into that memory, or writing from it, is the other lawful way to share it. */
static struct memory *named_as_host_memory(struct command *command, const struct host_access *host)
{
    const void *start = host_address(host->region.start);
    size_t size = host->region.end - host->region.start;
    struct memory *named = ranges_find_backed(start, size);
    named = named ? named : ranges_find_allocation(start, size);
    if (!named || !named->storage)
        return NULL;
    backing_forget(named->storage);
    bool is_its_own = command->access_count && command->accesses[0].memory->root == named;
    if (!is_its_own && !command->is_blocking && (host->use & USE_WRITE))
        named->is_untracked = true;
    return named;
}

void backing_check_command(struct command *command)
{
    lock_take(LOCK_ORDER);
    svm_is_reached_indirectly |= command->kernel && command->kernel->reaches_beyond_arguments;
    const struct memory *named = NULL;
    for (size_t i = 0; i < command->host_count; i++)
        named = named_as_host_memory(command, &command->host[i]);
    for (size_t i = 0; i < command->access_count && sees_everything(); i++) {
        const struct memory *root = command->accesses[i].memory->root;
        if (!root->storage || !root->storage->backing.end || root == named)
            continue;
        if (root->is_untracked || (memory_is_allocation(root) && svm_is_reached_indirectly))
            backing_forget(root->storage);
        else
            check_access(command, &command->accesses[i], root->storage);
    }
    writers_on_the_way += command->writes_backing;
    lock_drop(LOCK_ORDER);
}

void backing_note_submitted(struct command *command)
{
    if (!command->writes_backing)
        return;
    command->writes_backing = false;
    lock_take(LOCK_ORDER);
    writers_on_the_way--;
    lock_drop(LOCK_ORDER);
}
