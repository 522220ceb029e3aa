#include "layer/analysis/backing.h"

#include "layer/analysis/mappings.h"
#include "layer/base/budget.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"

/* How many objects that are still in use one wait looks at. A baseline is good whenever it comes.
 */
enum { MOST_BUSY_VISITS = 64 };

/* Those that get a baseline once the commands that write them are complete. */
static struct storage *awaiting, **awaiting_end = &awaiting;
/* Such commands that are checked, but that the ordering model does not hold yet. */
static size_t writers_on_the_way;
/* A kernel may follow pointers into any allocation. */
static bool svm_is_reached_indirectly;
static _Atomic int pending_native_kernels;

void backing_count_native_kernel(int change)
{
    pending_native_kernels += change;
}

static bool hash_backing(const struct storage *storage, uint64_t *hash)
{
    return budget_spend(region_bytes(&storage->backing), "sync.host-ptr") &&
           host_hash(&storage->backing, hash);
}

static void take_baseline(struct storage *storage)
{
    storage->has_baseline = !pending_native_kernels && hash_backing(storage, &storage->baseline);
}

static void await_baseline(struct storage *storage)
{
    storage->next_awaiting = NULL;
    storage->awaiting_link = awaiting_end;
    *awaiting_end = storage;
    awaiting_end = &storage->next_awaiting;
}

void backing_forget(struct storage *storage)
{
    storage->has_baseline = false;
    if (!storage->awaiting_link)
        return;
    if ((*storage->awaiting_link = storage->next_awaiting))
        storage->next_awaiting->awaiting_link = storage->awaiting_link;
    else
        awaiting_end = storage->awaiting_link;
    storage->awaiting_link = NULL;
}

void backing_settle(void)
{
    const struct storage *first_busy = NULL;
    for (size_t busy = 0;
         !writers_on_the_way && awaiting && awaiting != first_busy && busy < MOST_BUSY_VISITS;) {
        struct storage *storage = awaiting;
        backing_forget(storage);
        if (!storage_is_idle(storage)) {
            await_baseline(storage);
            first_busy = busy++ ? first_busy : storage;
        } else if (!storage->mappings) {
            take_baseline(storage);
        }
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

/* How many bytes the command replaces without looking at them. Of a kernel's output, any may be. */
static size_t bytes_overwritten(const struct access *access)
{
    const struct parameter *parameter = access->parameter;
    if (!parameter)
        return access->use == USE_WRITE ? region_bytes(&access->region) : 0;
    bool is_output = (access->memory->flags & CL_MEM_WRITE_ONLY) ||
                     ((access->use & USE_WRITE) && !parameter->read.loaded);
    return is_output && !memory_is_allocation(access->memory) ? access->memory->size : 0;
}

/* A change is harmless if commands replace all bytes before any reads one. */
static void judge_change(struct command *command, const struct access *access,
                         struct storage *storage)
{
    size_t overwritten = bytes_overwritten(access);
    for (size_t i = 0; overwritten && i < command->access_count; i++)
        if (command->accesses[i].memory->root == access->memory->root &&
            !bytes_overwritten(&command->accesses[i]))
            overwritten = 0;
    if (!overwritten)
        report_changed(command, access);
    storage->scribbled -=
        overwritten ? smaller(overwritten, storage->scribbled) : storage->scribbled;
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
        if (storage->mappings == 1 && storage_is_idle(storage) && !storage->is_stale_on_host &&
            !command->awaits_user_event)
            take_baseline(storage);
        return;
    }
    if (storage->has_baseline && hash_backing(storage, &now) && now != storage->baseline) {
        storage->scribbled = root->size;
        storage->baseline = now;
    }
    if (storage->scribbled)
        judge_change(command, access, storage);
    if (writes || (access->use & USE_MAP) || command->awaits_user_event)
        backing_forget(storage);
    else if (!storage->has_baseline && !storage->mappings && !storage->is_stale_on_host &&
             !storage->awaiting_link && storage_is_idle(storage))
        take_baseline(storage);
    if (!writes || (access->use & USE_MAP))
        return;
    /* A device with its own copy may write it back at any time. */
    storage->is_stale_on_host = !is_shared;
    command->writes_backing = true;
    if (is_shared)
        await_baseline(storage);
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
    named->storage->scribbled = 0;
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
        if (root->is_untracked || (memory_is_allocation(root) && svm_is_reached_indirectly)) {
            backing_forget(root->storage);
            note_unchecked("sync.host-ptr",
                           "some memory may change in ways that the layer can't see");
        } else {
            check_access(command, &command->accesses[i], root->storage);
        }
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
