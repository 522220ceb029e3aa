#include "layer/api/commands.h"

#include "layer/analysis/aliases.h"
#include "layer/analysis/backing.h"
#include "layer/analysis/host_watch.h"
#include "layer/analysis/indirect_order.h"
#include "layer/analysis/mappings.h"
#include "layer/analysis/order.h"
#include "layer/analysis/upload_types.h"
#include "layer/analysis/waits.h"
#include "layer/analysis/written.h"
#include "layer/api/lifetimes.h"
#include "layer/api/memory.h"
#include "layer/api/settle.h"
#include "layer/base/driver.h"
#include "layer/capture/capture.h"
#include "layer/checks/host_ranges.h"
#include "layer/checks/launches.h"
#include "layer/instrument/guards.h"
#include "layer/state/memory.h"
#include "layer/state/unseen.h"
#include "layer/trace/device_times.h"
#include "layer/trace/recorder.h"
#include "layer/trace/stats.h"
#include "layer/twin/launch.h"

#include <stdlib.h>

static struct wait wait_of(const struct command *command)
{
    return (struct wait){command->queue, false, command->program_wait_count,
                         command->program_wait_list};
}

static bool watches_transfers(void)
{
    return rule_is_on(RULE_SYNC_HOST_READ) || rule_is_on(RULE_SYNC_HOST_WRITE) ||
           rule_is_on(RULE_SYNC_HOST_PTR) || rule_is_on(RULE_MEMORY_UNINITIALIZED);
}

static void check_memory_in_use(struct command *command)
{
    command->awaits_user_event = order_would_await_user_event(command);
    if (options.watches_host && !command->call->invalid)
        check_command_host_ranges(command);
    if (command->call->invalid)
        return;
    if (!(options.checks_kernels && command->kernel))
        mappings_check_command(command);
    mappings_check_host_ranges(command);
    aliases_check_command(command);
}

/* What a twin can see for itself is not guessed from the kernel's source. */
static void prepare_twin(struct command *command)
{
    twin_prepare(command);
    if (command->kernel && !command->call->invalid) {
        mappings_check_command(command);
        check_write_only_arguments(command);
    }
}

OUT_OF_LINE static void prepare_closely(struct command *command)
{
    struct call *call = command->call;
    if (UNLIKELY(call->skips_steps || call->refused))
        return;
    if (UNLIKELY(command->is_blocking)) {
        check_not_in_callback(call);
        wait_begin(call, wait_of(command));
    }
    if (LOAD(memory_to_watch) || options.watches_host || options.guards || options.checks_kernels ||
        options.takes_snapshots || command->is_map)
        check_memory_in_use(command);
    if (UNLIKELY(call->refused))
        return;
    /* What an invalid command does, if the driver takes it, is anyone's guess. */
    if (UNLIKELY(call->invalid)) {
        for (size_t i = 0; i < command->access_count; i++)
            command->accesses[i].use |= USE_SHARED;
    }

    if (UNLIKELY(options.watches_host | options.follows_written)) {
        for (size_t i = 0; i < command->access_count; i++)
            if (may_have_unseen_writes(command->accesses[i].memory->root))
                command->accesses[i].memory->root->is_untracked = true;
    }
    if (UNLIKELY(options.checks_types))
        upload_types_check_command(command);
    if (UNLIKELY(options.watches_host)) {
        if (watches_transfers())
            host_watch_prepare(command);
        backing_check_command(command);
    }
    if (command->reaches_anywhere && command->kernel && !call->invalid)
        order_before_signalling_launch(command);
    if (UNLIKELY(options.checks_kernels))
        prepare_twin(command);
    if (UNLIKELY(options.takes_snapshots))
        capture_prepare(command);
    if (UNLIKELY(options.guards) && !call->invalid)
        guards_prepare(command);
    if (UNLIKELY(options.times_devices) && call->function != API_clEnqueueBarrier &&
        call->function != API_clEnqueueWaitForEvents)
        command_want_event(command);

    /* A blocking command takes its place now, since other threads enqueue behind it while it waits.
     */
    if (UNLIKELY(command->is_blocking)) {
        order_submit(command, true);
        backing_note_submitted(command);
    }
}

void command_prepare(struct command *command)
{
    if (UNLIKELY(command->is_blocking | command->is_map | command->reaches_anywhere |
                 command->call->invalid | options.follows_commands) ||
        LOAD(memory_to_watch))
        prepare_closely(command);
    if (UNLIKELY(options.run_folder) && command->kernel && !command->call->refused)
        recorder_note_launch(command);
}

static struct event *adopt_event(struct command *command)
{
    struct event *event = object_create(NOUN_EVENT, *command->event, &command->queue->object,
                                        call_stack(command->call));
    if (!event)
        return NULL;
    event->kernel = command->kernel ? command->kernel->name : NULL;
    note_creation(command->call, &event->object);
    return event;
}

static void watch_host_side(struct command *command)
{
    bool is_complete = watches_transfers() && host_watch_let_finish(command);
    if (options.follows_written)
        written_note_command(command, is_complete);
    if (watches_transfers())
        host_watch_start(command, is_complete);
}

OUT_OF_LINE static void follow_closely(struct command *command, struct event *event)
{
    bool succeeded = command->call->status == CL_SUCCESS;
    backing_note_submitted(command);
    if (event && command->program_wait_count)
        event->waits = wait_list_references(command->program_wait_count, command->program_wait_list,
                                            &event->wait_count);
    if (command->is_blocking)
        wait_end(command->call, wait_of(command));
    if (options.guards)
        guards_follow(command);
    if (options.checks_kernels)
        twin_follow(command);
    if (options.takes_snapshots)
        capture_follow(command);
    if ((options.watches_host || options.follows_written) && succeeded)
        watch_host_side(command);
    if (options.times_devices && succeeded)
        stats_note_command(command);
    if (command->event == &command->own_event && succeeded) {
        if (options.times_devices)
            device_times_follow(command, event);
        if (command->program_event)
            *command->program_event = command->own_event;
        else
            driver.clReleaseEvent(command->own_event);
    }
    order_conclude(command, event);
    if (command->is_blocking)
        settle(command->call, true);
}

static void follow(struct command *command)
{
    struct event *event = NULL;
    if (LIKELY(command->call->status == CL_SUCCESS)) {
        if (!command->is_blocking)
            order_submit(command, command->program_event || options.follows_commands);
        if (command->program_event)
            event = adopt_event(command);
    }
    if (UNLIKELY(command->is_blocking | options.follows_commands) || command->program_wait_count)
        follow_closely(command, event);
    else
        order_conclude(command, event);
}

void command_finish(struct command *command)
{
    struct call *call = command->call;
    if (UNLIKELY(command->is_recorded)) {
        /* It runs whenever its command buffer does. */
        for (size_t i = 0; call->status == CL_SUCCESS && i < command->access_count; i++)
            command->accesses[i].memory->root->is_untracked = true;
    } else if (LIKELY(!call->skips_steps && !call->refused)) {
        follow(command);
        if (command->kernel && call->status == CL_SUCCESS) {
            STORE(command->kernel->launches, LOAD(command->kernel->launches) + 1);
            STORE(call->thread->launches, LOAD(call->thread->launches) + 1);
        }
        if (UNLIKELY(command->frees))
            finish_queued_free(command);
    }
    if (UNLIKELY(command->accesses != command->inline_accesses))
        free(command->accesses);
}

static void begin_waiting(struct call *call, struct wait wait)
{
    check_not_in_callback(call);
    wait_begin(call, wait);
    if (UNLIKELY(options.times_devices))
        stats_note_wait();
}

cl_int finish_queue(struct call *call, struct queue *queue)
{
    struct wait wait = {.queue = queue, .is_whole_queue = true};
    begin_waiting(call, wait);
    /* Another thread may release the queue meanwhile. */
    object_hold(&queue->object);
    struct snapshot snapshot = order_snapshot(queue);
    /* The layer may have flushed the queue, which must not cut the program's wait short. */
    if (UNLIKELY(queue->device->facts.quirks & QUIRK_FINISH_SKIPS_FLUSHED))
        driver.clEnqueueMarkerWithWaitList(HANDLE(queue), 0, NULL, NULL);
    call->status = driver.clFinish(HANDLE(queue));
    /* Even after an error the program takes the commands as over. */
    order_finish_snapshot(queue, snapshot);
    wait_end(call, wait);
    object_drop(&queue->object);
    settle(call, true);
    return call->status;
}

cl_int wait_for_events(struct call *call, cl_uint count, const cl_event *events)
{
    struct wait wait = {.count = count, .events = events};
    if (call->invalid)
        return driver.clWaitForEvents(count, events);
    begin_waiting(call, wait);
    call->status = driver.clWaitForEvents(count, events);
    wait_end(call, wait);
    settle(call, true);
    return call->status;
}
