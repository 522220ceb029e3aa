#include "layer/api/commands.h"

#include "layer/analysis/backing.h"
#include "layer/analysis/host_watch.h"
#include "layer/analysis/mappings.h"
#include "layer/analysis/order.h"
#include "layer/analysis/waits.h"
#include "layer/analysis/written.h"
#include "layer/api/lifetimes.h"
#include "layer/api/memory.h"
#include "layer/base/driver.h"
#include "layer/checks/host_ranges.h"
#include "layer/instrument/guards.h"
#include "layer/trace/device_times.h"
#include "layer/trace/recorder.h"
#include "layer/trace/stats.h"

#include <stdlib.h>

void settle(struct call *call, bool may_wait)
{
    if (options.watches_host) {
        lock_take(LOCK_ORDER);
        host_watch_settle(call);
        backing_settle();
        lock_drop(LOCK_ORDER);
    }
    if (options.guards)
        guards_harvest(call, may_wait && !call->thread->callback ? HARVEST_WAITED : HARVEST_READY);
}

static struct wait wait_of(const struct command *command)
{
    return (struct wait){command->queue, false, command->program_wait_count,
                         command->program_wait_list};
}

static bool watches_transfers(void)
{
    return rule_is_on(RULE_SYNC_HOST_READ) || rule_is_on(RULE_SYNC_HOST_WRITE) ||
           rule_is_on(RULE_MEMORY_UNINITIALIZED);
}

static void check_memory_in_use(struct command *command)
{
    command->is_gated = order_would_be_gated(command);
    if (options.watches_host && !command->call->invalid)
        check_command_host_ranges(command);
    if (!command->call->invalid)
        mappings_check_command(command);
}

void command_prepare(struct command *command)
{
    struct call *call = command->call;
    if (UNLIKELY(call->blind || call->refused))
        return;
    if (UNLIKELY(command->is_blocking)) {
        check_not_in_callback(call);
        wait_begin(call, wait_of(command));
    }
    if (UNLIKELY(LOAD(open_mappings) || options.watches_host || options.guards ||
                 (command->access_count && (command->accesses->use & USE_MAP))))
        check_memory_in_use(command);
    if (UNLIKELY(call->refused))
        return;
    /* What an invalid command does, if the driver takes it, is anyone's guess. */
    if (UNLIKELY(call->invalid)) {
        for (size_t i = 0; i < command->access_count; i++)
            command->accesses[i].use |= USE_SHARED;
    }

    if (UNLIKELY(options.watches_host)) {
        if (watches_transfers())
            host_watch_prepare(command);
        backing_check_command(command);
    }
    if (UNLIKELY(options.guards) && !call->invalid)
        guards_prepare(command);
    if (UNLIKELY(options.times_devices) && call->function != API_clEnqueueBarrier &&
        call->function != API_clEnqueueWaitForEvents)
        command_want_event(command);
    if (UNLIKELY(options.run_folder) && command->kernel)
        recorder_note_launch(command);
    /* A blocking command takes its place now, since other threads enqueue behind it while it waits.
     */
    if (UNLIKELY(command->is_blocking))
        order_submit(command, true);
}

static struct event *adopt_event(struct command *command)
{
    if (command->event != command->program_event)
        *command->program_event = command->own_event;
    struct event *event = object_create(NOUN_EVENT, *command->program_event,
                                        &command->queue->object, call_stack(command->call));
    if (!event)
        return NULL;
    event->kernel = command->kernel ? command->kernel->name : NULL;
    note_creation(command->call, &event->object);
    return event;
}

static void follow_closely(struct command *command)
{
    bool is_complete = watches_transfers() && host_watch_let_finish(command);
    if (rule_is_on(RULE_MEMORY_UNINITIALIZED))
        written_note_command(command, is_complete);
    if (watches_transfers())
        host_watch_start(command, is_complete);
}

static void follow(struct command *command)
{
    struct call *call = command->call;
    bool succeeded = call->status == CL_SUCCESS,
         is_watched = options.watches_host || options.guards;
    struct event *event = NULL;
    struct reference *waits = NULL;
    uint16_t wait_count = 0;
    /* The wait list is read first, because the new event may overwrite it. */
    if (succeeded && !command->is_blocking)
        order_submit(command, command->program_event || is_watched);
    if (succeeded && command->program_event && command->program_wait_count)
        waits = wait_list_references(command->program_wait_count, command->program_wait_list,
                                     &wait_count);
    if (UNLIKELY(command->is_blocking))
        wait_end(call, wait_of(command));
    if (succeeded && command->program_event)
        event = adopt_event(command);
    if (event) {
        event->waits = waits;
        event->wait_count = wait_count;
    } else {
        free(waits);
    }

    if (UNLIKELY(options.guards))
        guards_follow(command);
    if (UNLIKELY(options.watches_host) && succeeded)
        follow_closely(command);
    if (UNLIKELY(options.times_devices) && succeeded)
        stats_note_command(command);
    if (UNLIKELY(command->event == &command->own_event) && succeeded) {
        if (options.times_devices)
            device_times_follow(command, event);
        if (!command->program_event)
            driver.clReleaseEvent(command->own_event);
    }
    order_conclude(command, event);
    if (UNLIKELY(command->is_blocking))
        settle(call, true);
}

void command_finish(struct command *command)
{
    struct call *call = command->call;
    if (UNLIKELY(command->is_recorded)) {
        /* It runs whenever its command buffer does. */
        for (size_t i = 0; call->status == CL_SUCCESS && i < command->access_count; i++)
            command->accesses[i].memory->root->is_untracked = true;
    } else if (LIKELY(!call->blind && !call->refused)) {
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
    struct snapshot snapshot = order_snapshot(queue);
    call->status = driver.clFinish(HANDLE(queue));
    /* Even after an error the program takes the commands as over. */
    order_finish_snapshot(snapshot, true);
    wait_end(call, wait);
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
