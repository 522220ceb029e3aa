/* A launch's call waits until its memory has been read, so that no other command can come between,
 * and nothing piles up. Where waiting could hang the program, the snapshot stays pending instead.
 */
#include "layer/capture/capture.h"

#include "common/hash.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/capture/folders.h"
#include "layer/capture/host_writes.h"
#include "layer/capture/recording.h"
#include "layer/instrument/guards.h"
#include "layer/report/writing.h"
#include "layer/twin/reports.h"

#include <stdlib.h>

enum { MOST_PENDING = 16384 };

struct tally {
    struct table_entry entry;
    const char *kernel;
    uint64_t launches;
};

static void conclude(struct call *call, struct readback *readback, bool is_complete);

static struct readbacks pending = {.end = &pending.first, .conclude = conclude};
static _Atomic size_t stuck_count;
/* These two under LOCK_TRACE. */
static struct table tallies;
static uint64_t launch_count;

/* Gives the command its number, and returns which launch of that kernel's name it is. */
static uint64_t count_launch(struct command *command)
{
    const char *kernel = command->kernel->name;
    uint64_t hash = hash_word(0, (uintptr_t)kernel);
    lock_take(LOCK_TRACE);
    struct tally *tally = table_chain(&tallies, hash);
    while (tally && tally->kernel != kernel)
        tally = (struct tally *)tally->entry.next;
    if (!tally && (tally = allocate(sizeof *tally))) {
        tally->kernel = kernel;
        if (!table_add(&tallies, &tally->entry, hash)) {
            free(tally);
            tally = NULL;
        }
    }
    uint64_t nth = tally ? ++tally->launches : 0;
    command->launch_number = ++launch_count;
    lock_drop(LOCK_TRACE);
    return nth;
}

static void conclude(struct call *call, struct readback *readback, bool is_complete)
{
    struct snapshot_of_launch *snapshot = (struct snapshot_of_launch *)readback;
    struct stored_launch *launch = &snapshot->launch;
    stuck_count -= snapshot->is_stuck;
    snapshot->has_failed |= !is_complete;
    if (recording_is_on() && !snapshot->has_failed)
        recording_add(snapshot);
    snapshot->has_inputs |= is_complete && !launch->obstacle;
    folders_conclude(snapshot, call);
    snapshot_release(snapshot);
}

void capture_harvest(struct call *call, enum harvest which)
{
    readbacks_harvest(call, &pending, which);
    if (which == HARVEST_ALL)
        folders_forget_watched(call, true);
}

static bool may_wait(const struct snapshot_of_launch *snapshot, const struct command *command)
{
    /* The kernel may be talking with the host, which it can't while we wait. */
    for (size_t i = 0; i < snapshot->launch.memory_count; i++)
        if (memory_is_allocation(snapshot->blocks[i].object) &&
            (snapshot->blocks[i].object->flags & CL_MEM_SVM_ATOMICS))
            return false;
    return !command->awaits_user_event && !command->call->thread->callback && !stuck_count &&
           !snapshot->is_stuck;
}

/* A kernel may run for as long as it likes. Anything else that takes long may be waiting for us. */
static bool await_reads(struct snapshot_of_launch *snapshot, const struct command *command)
{
    if (!may_wait(snapshot, command))
        return false;
    driver.clFlush(HANDLE(command->queue));
    while (snapshot->readback.last && !driver_await(snapshot->readback.last)) {
        if (!snapshot->event || snapshot->host_may_interact ||
            driver_event_status(snapshot->event) != CL_RUNNING) {
            snapshot->is_stuck = true;
            stuck_count++;
            return false;
        }
    }
    return true;
}

/* The event of a pending launch's last read, retained. NULL if `event` is of no such launch. */
static cl_event reads_behind(cl_event event)
{
    lock_take(LOCK_ORDER);
    struct snapshot_of_launch *snapshot = (struct snapshot_of_launch *)pending.first;
    while (snapshot && snapshot->event != event)
        snapshot = (struct snapshot_of_launch *)snapshot->readback.next;
    if (snapshot)
        snapshot->references++;
    lock_drop(LOCK_ORDER);
    if (!snapshot)
        return NULL;
    cl_event last = snapshot->readback.last;
    last = driver.clRetainEvent(last) == CL_SUCCESS ? last : NULL;
    snapshot_release(snapshot);
    return last;
}

/* What waits for a pending launch must not change its memory before that has been read. */
static void wait_for_pending_reads(struct command *command)
{
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        cl_event last = reads_behind(command->program_wait_list[i]);
        if (last && !command->longer_waits)
            command->longer_waits = duplicate(command->program_wait_list,
                                              command->program_wait_count * sizeof(cl_event));
        if (last && command->longer_waits) {
            command->longer_waits[i] = last;
            command->wait_list = command->longer_waits;
        }
    }
}

static void release_longer_waits(const struct command *command)
{
    for (cl_uint i = 0; command->longer_waits && i < command->program_wait_count; i++)
        if (command->longer_waits[i] != command->program_wait_list[i])
            driver.clReleaseEvent(command->longer_waits[i]);
    free(command->longer_waits);
}

static void read_inputs(struct snapshot_of_launch *snapshot, struct command *command)
{
    /* Pinning host memory would block. */
    if (command->call->thread->callback && !command->queue->device->facts.shares_host_memory)
        snapshot_give_up(snapshot, "it was launched from a callback");
    if (pending.count >= MOST_PENDING)
        snapshot_give_up(snapshot, "thousands of launches were held back at once");
    snapshot_read(snapshot, command, BEFORE, command->wait_count, command->wait_list);
    /* The inputs are worth most when the launch then brings the process down. */
    if (snapshot->is_named || options.captures_findings)
        snapshot->has_inputs = await_reads(snapshot, command) && !snapshot->launch.obstacle &&
                               (!snapshot->readback.last ||
                                driver_event_status(snapshot->readback.last) == CL_COMPLETE);
    folders_begin(snapshot, command->call);
    if (snapshot->readback.last && queue_is_out_of_order(command->queue)) {
        command->wait_count = 1;
        command->wait_list = &snapshot->readback.last;
    }
    command_want_event(command);
}

void capture_prepare(struct command *command)
{
    struct call *call = command->call;
    const struct range *range = command->range;
    command->snapshot = NULL;
    command->longer_waits = NULL;
    command->launch_number = 0;
    if (call->invalid)
        return;
    if (pending.count)
        wait_for_pending_reads(command);
    if (call->function == API_clEnqueueCommandBufferKHR)
        folders_note_command_buffer();
    if (call->function == API_clEnqueueCommandBufferKHR && recording_is_on())
        recording_note_lost_launch("what a command buffer runs is not recorded");
    if (!command->kernel || !range->global || range->dimensions > 3)
        return;
    readbacks_harvest(call, &pending, HARVEST_READY);
    uint64_t nth = count_launch(command);
    bool is_named = folders_are_asked_for(command->kernel->name, nth);
    if (!is_named && !options.captures_findings && !recording_is_on())
        return;
    if (!(command->snapshot = snapshot_create(command, command->launch_number, nth))) {
        recording_note_lost_launch("memory ran out");
        return;
    }
    command->snapshot->is_named = is_named;
    read_inputs(command->snapshot, command);
}

static void follow_launch(struct command *command, struct snapshot_of_launch *snapshot)
{
    struct call *call = command->call;
    snapshot->has_failed = call->status != CL_SUCCESS;
    if (!snapshot->has_failed && driver.clRetainEvent(command->own_event) == CL_SUCCESS) {
        snapshot->event = command->own_event;
        if (driver.clRetainEvent(snapshot->event) == CL_SUCCESS)
            readback_extend(&snapshot->readback, command, snapshot->event);
        snapshot_read(snapshot, command, AFTER, 1, &snapshot->event);
    }
    if (options.captures_findings)
        reports_mark_launch(call, 0, command->launch_number);
    if (!snapshot->readback.last || await_reads(snapshot, command)) {
        /* Earlier launches come first in a recording, and findings in a capture. */
        readbacks_harvest(call, &pending, HARVEST_READY);
        if (options.captures_findings && options.checks_kernels)
            twin_harvest(call, HARVEST_READY);
        if (options.captures_findings && options.guards)
            guards_harvest(call, HARVEST_READY);
        conclude(call, &snapshot->readback,
                 !snapshot->readback.last ||
                     driver_event_status(snapshot->readback.last) == CL_COMPLETE);
        return;
    }
    driver.clFlush(HANDLE(command->queue));
    lock_take(LOCK_ORDER);
    readbacks_add(&pending, &snapshot->readback, command);
    lock_drop(LOCK_ORDER);
}

void capture_follow(struct command *command)
{
    if (command->call->status == CL_SUCCESS)
        host_writes_note(command);
    if (command->snapshot)
        follow_launch(command, command->snapshot);
    release_longer_waits(command);
}

void capture_end(void)
{
    if (pending.count)
        note_unchecked_with_remedy("capture, record_dir", "call clFinish before the program ends",
                                   "the program ended without waiting for its last launches");
    recording_end(pending.count);
    folders_end(launch_count);
}

void capture_after_fork(void)
{
    readbacks_after_fork(&pending);
    stuck_count = 0;
    launch_count = 0;
    for (struct tally *tally = NULL; (tally = table_next(&tallies, tally ? &tally->entry : NULL));)
        tally->launches = 0;
    recording_after_fork();
    folders_after_fork();
}
