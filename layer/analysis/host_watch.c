#include "layer/analysis/host_watch.h"

#include "layer/analysis/clocks.h"
#include "layer/analysis/mappings.h"
#include "layer/base/budget.h"
#include "layer/base/driver.h"
#include "layer/base/host_memory.h"
#include "layer/base/trap.h"
#include "layer/base/unchecked.h"
#include "layer/state/memory.h"
#include "os/sanitizers.h"

#include <stdlib.h>

enum { MAX_WATCHES = 1024 };

struct watch {
    struct watch *next;
    struct chain *chain;
    uint64_t position;
    struct origin origin;
    struct host_access access;
    object_name mapped; /* The root object, if the memory is a mapping of it. */
    cl_context context;
    bool is_complete; /* The driver has finished with the memory. */
    bool awaits_user_event;
    bool has_hash;
    uint64_t hash;
    struct trap *trap;
};

static struct watch *watches;
static _Atomic size_t watch_count;
/* Some command writes host memory that no watch names. */
static bool has_unknown_writer;
/* Through such memory a running kernel can tell the host that earlier commands are complete. */
static _Atomic bool has_svm_atomics;

static bool is_result(const struct host_access *access)
{
    return access->use & USE_WRITE;
}

static bool is_upload(const struct command *command)
{
    return command->host_count && !is_result(command->host) && !command->is_map;
}

static void report_touched(struct call *call, const struct watch *watch, const struct trap_hit *hit,
                           bool was_changed)
{
    struct report *report = late_hazard(
        call, watch->origin, 0, was_changed ? RULE_SYNC_HOST_WRITE : RULE_SYNC_HOST_READ,
        LEVEL_ERROR,
        "the host %s byte %zu of the %zu bytes at %s before anything waited for the non-blocking "
        "%s that fills them",
        was_changed ? "touched" : "read", hit->offset, region_bytes(&watch->access.region),
        watch->access.parameter, COMMAND(watch->origin));
    report_related(report, report ? stack_from_signal(hit->frames, hit->frame_count) : NULL,
                   "the host's access");
    report_help(report, "make the command blocking, or call clWaitForEvents or clFinish first; "
                        "clFlush does not wait");
}

static void report_changed(struct call *call, const struct watch *watch, bool is_gone)
{
    struct report *report =
        late_hazard(call, watch->origin, 0, RULE_SYNC_HOST_WRITE, LEVEL_ERROR,
                    "the host %s the %zu bytes at %s before anything waited for the non-blocking "
                    "%s that %s them",
                    is_gone ? "freed" : "changed or freed", region_bytes(&watch->access.region),
                    watch->access.parameter, COMMAND(watch->origin),
                    is_result(&watch->access) ? "fills" : "reads");
    if (call->frame)
        report_related(report, report ? call_stack(call) : NULL, "noticed in %s",
                       functions[call->function].name);
    report_help(report, "leave the memory alone until clWaitForEvents or clFinish, or make the "
                        "command blocking; clFlush does not wait");
}

/* Judges what has happened so far, and watches no more. */
static void disarm(struct call *call, struct watch *watch)
{
    const struct region *region = &watch->access.region;
    struct trap_hit hit;
    bool was_hit = watch->trap && trap_lift(watch->trap, &hit);
    uint64_t hash = watch->hash;
    bool is_gone = watch->has_hash &&
                   (!host_hash(region, &hash) ||
                    (!region->rows &&
                     sanitizer_first_poisoned(host_address(region->start), region_bytes(region))));
    bool was_changed = is_gone || hash != watch->hash;
    watch->trap = NULL;
    watch->has_hash = false;
    if (!sees_everything())
        return;
    if (was_hit)
        report_touched(call, watch, &hit, was_changed);
    else if (was_changed)
        report_changed(call, watch, is_gone);
}

static void end_watches(struct call *call, bool only_done)
{
    for (struct watch **link = &watches, *watch; (watch = *link);) {
        if (only_done && !is_done(watch->chain, watch->position)) {
            link = &watch->next;
            continue;
        }
        disarm(call, watch);
        chain_release(watch->chain);
        *link = watch->next;
        watch_count--;
        free(watch);
    }
}

void host_watch_settle(struct call *call)
{
    end_watches(call, true);
}

void host_watch_end_all(struct call *call)
{
    lock_take(LOCK_ORDER);
    /* At exit the stack frames and heap blocks are gone anyway; only a caught access counts. */
    for (struct watch *watch = watches; watch; watch = watch->next)
        watch->has_hash = false;
    end_watches(call, false);
    lock_drop(LOCK_ORDER);
}

void host_watch_after_fork(void)
{
    struct trap_hit ignored;
    for (struct watch *watch = watches; watch; watch = watch->next) {
        if (watch->trap)
            trap_lift(watch->trap, &ignored);
        watch->trap = NULL;
        watch->has_hash = false;
    }
}

void host_watch_release_awaiting(struct call *call)
{
    lock_take(LOCK_ORDER);
    for (struct watch *watch = watches; watch; watch = watch->next)
        if (watch->awaits_user_event)
            disarm(call, watch);
    lock_drop(LOCK_ORDER);
}

void host_watch_release_mapped(struct call *call, const struct memory *memory)
{
    lock_take(LOCK_ORDER);
    for (struct watch *watch = watches; watch; watch = watch->next)
        if (watch->mapped == memory->root->object.name)
            disarm(call, watch);
    lock_drop(LOCK_ORDER);
}

void host_watch_release_backing(struct call *call, const struct memory *memory)
{
    struct region backing = region_range((size_t)memory->host, memory->size);
    if (!watch_count)
        return;
    lock_take(LOCK_ORDER);
    for (struct watch *watch = watches; watch; watch = watch->next)
        if (regions_overlap(&watch->access.region, &backing))
            disarm(call, watch);
    lock_drop(LOCK_ORDER);
}

void host_watch_release_context(struct call *call, cl_context context)
{
    lock_take(LOCK_ORDER);
    for (struct watch *watch = watches; watch; watch = watch->next)
        if (watch->context == context)
            disarm(call, watch);
    lock_drop(LOCK_ORDER);
}

void host_watch_note_allocation(const struct memory *block)
{
    if (block->flags & CL_MEM_SVM_ATOMICS)
        has_svm_atomics = true;
}

static bool shares_all_memory(const struct device *device)
{
    cl_device_svm_capabilities capabilities = 0;
    MUTED(driver.clGetDeviceInfo(HANDLE(device), CL_DEVICE_SVM_CAPABILITIES, sizeof capabilities,
                                 &capabilities, NULL));
    return capabilities & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM;
}

/* A kernel's pointers into allocations lead nowhere near a watch, since those are not watched. */
static bool may_reach_any_watch(const struct command *command)
{
    const struct kernel *kernel = command->kernel;
    if (kernel && (kernel->signature->may_follow_pointers || !kernel->signature->was_read) &&
        shares_all_memory(command->queue->device))
        return true;
    if (!kernel || !command->reaches_anywhere)
        return command->reaches_anywhere;
    for (cl_uint i = 0; i < kernel->argument_count; i++)
        if (kernel->arguments[i].is_pointer && !kernel->arguments[i].object.object)
            return true;
    for (size_t i = 0; i < command->access_count; i++)
        if (memory_is_allocation(command->accesses[i].memory) &&
            (command->accesses[i].memory->flags & CL_MEM_SVM_ATOMICS))
            return true;
    return kernel->reaches_beyond_arguments &&
           (has_svm_atomics || shares_all_memory(command->queue->device));
}

/* How far the mapping of an image reaches is the driver's business. */
static bool may_unmap(const struct access *access, const struct watch *watch)
{
    return watch->mapped ? access->memory->root->object.name == watch->mapped
                         : (access->use & USE_UNMAP) && access->memory->image.type;
}

static bool collide(const struct host_access *a, const struct host_access *b)
{
    return (is_result(a) || is_result(b)) && regions_overlap(&a->region, &b->region);
}

void host_watch_prepare(struct command *command)
{
    bool reaches_any = may_reach_any_watch(command);
    lock_take(LOCK_ORDER);
    has_unknown_writer |= reaches_any;
    for (struct watch *watch = watches; watch; watch = watch->next) {
        bool is_used = reaches_any;
        for (size_t i = 0; i < command->host_count; i++)
            is_used |= collide(&watch->access, &command->host[i]);
        for (size_t i = 0; i < command->access_count; i++)
            is_used |= may_unmap(&command->accesses[i], watch);
        if (reaches_any && (watch->trap || watch->has_hash))
            note_unchecked("sync.host-read, sync.host-write",
                           "a command that can reach any host memory followed a pending transfer");
        if (is_used)
            disarm(command->call, watch);
    }
    lock_drop(LOCK_ORDER);
    if (command->is_blocking ? is_upload(command) : command->host_count || command->is_map)
        command_want_event(command);
}

/* Whether another command may write the memory while it is watched. */
static bool is_written_by_others(const struct watch *watch)
{
    const struct region *region = &watch->access.region;
    size_t size = region->end - region->start;
    if (ranges_find_backed(host_address(region->start), size) ||
        ranges_find_allocation(host_address(region->start), size))
        return true;
    for (const struct watch *other = watches; other; other = other->next)
        if (collide(&other->access, &watch->access) && !other->is_complete)
            return true;
    return has_unknown_writer && !watch->is_complete;
}

static void arm(struct watch *watch, const struct command *command)
{
    const struct region *region = &watch->access.region;
    if (!(watch->is_complete || (watch->awaits_user_event && !command->is_map)) ||
        is_written_by_others(watch) || (command->is_map && mapping_has_company(command)))
        return;
    watch->has_hash = rule_is_on(RULE_SYNC_HOST_WRITE) &&
                      budget_spend(2 * region_bytes(region), "sync.host-write") &&
                      host_hash(region, &watch->hash);
    if (is_result(&watch->access) && !region->rows && rule_is_on(RULE_SYNC_HOST_READ))
        watch->trap = trap_set(host_address(region->start), region_bytes(region));
}

bool host_watch_let_finish(const struct command *command)
{
    /* Intel's CPU runtime returns from a small blocking write while that is still pending. */
    if (command->is_blocking && is_upload(command) && !command->awaits_user_event &&
        !command->call->thread->callback && driver_event_status(command->own_event) > CL_COMPLETE) {
        driver.clFlush(HANDLE(command->queue));
        driver_await(command->own_event);
    }
    if (command->is_blocking || !command->host_count)
        return command->is_blocking;
    if (command->awaits_user_event || command->call->thread->callback || watch_count >= MAX_WATCHES)
        return false;
    driver.clFlush(HANDLE(command->queue));
    if (driver_await(command->own_event))
        return true;
    note_unchecked("sync.host-read, sync.host-write",
                   "a non-blocking transfer was still pending after 5 s");
    return false;
}

void host_watch_start(struct command *command, bool is_complete)
{
    if (command->is_blocking || !command->host_count || !command->chain)
        return;
    lock_take(LOCK_ORDER);
    for (size_t i = 0; i < command->host_count; i++) {
        struct watch *watch = watch_count < MAX_WATCHES ? allocate(sizeof *watch) : NULL;
        if (!watch) {
            note_unchecked_with_remedy(
                "sync.host-read, sync.host-write", "wait for transfers sooner for one run",
                "more than %d non-blocking transfers were pending", MAX_WATCHES);
            has_unknown_writer = true;
            continue;
        }
        const struct memory *mapped =
            command->is_map ? command->accesses->memory->root : mapped_at(&command->host[i].region);
        *watch = (struct watch){.next = watches,
                                .chain = chain_share(command->chain),
                                .position = command->position,
                                .origin = origin_of(command->call, NULL),
                                .access = command->host[i],
                                .is_complete = is_complete,
                                .awaits_user_event = command->awaits_user_event,
                                .context = HANDLE(command->queue->object.context),
                                .mapped = mapped ? mapped->object.name : 0};
        if (!is_done(watch->chain, watch->position))
            arm(watch, command);
        watches = watch;
        watch_count++;
    }
    lock_drop(LOCK_ORDER);
}
