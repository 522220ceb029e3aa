#include "layer/api/completion_callbacks.h"

#include "layer/analysis/clocks.h"
#include "layer/analysis/host_watch.h"
#include "layer/api/commands.h"
#include "layer/base/unchecked.h"

#include <errno.h>
#include <stdlib.h>

struct free_relay {
    svm_free_callback notify;
    void *user_data;
    struct clock *earlier;
};

/* What the command comes after. The callback may run before the command has its place. */
static struct clock *commands_before(const struct command *command)
{
    const struct queue *queue = command->queue;
    lock_take(LOCK_ORDER);
    draft_begin();
    draft_add_clock(queue->inherited);
    if (queue->lane && !queue->lane->is_out_of_order)
        draft_add((struct mark){queue->lane, queue->lane->last, NULL});
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        const struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        if (event && event->lane) {
            draft_add_clock(event->clock);
            draft_add((struct mark){event->lane, event->position, NULL});
        }
    }
    struct clock *clock = draft_finish(NULL);
    lock_drop(LOCK_ORDER);
    return clock;
}

static void end_relay(struct free_relay *relay, bool has_run)
{
    lock_take(LOCK_ORDER);
    if (has_run)
        complete(NULL, 0, relay->earlier);
    clock_release(relay->earlier);
    lock_drop(LOCK_ORDER);
    free(relay);
}

static void CL_CALLBACK on_svm_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                    void *state)
{
    struct free_relay relay = *(struct free_relay *)state;
    int saved_errno = errno;
    struct call call = call_of_nobody();
    end_relay(state, true);
    settle(&call, false);
    reports_write(&call);
    errno = saved_errno;
    relay.notify(queue, count, pointers, relay.user_data);
}

cl_int enqueue_svm_free(struct command *command, cl_uint count, void **pointers,
                        svm_free_callback notify, void *user_data)
{
    struct free_relay *relay = notify && !command->call->invalid ? allocate(sizeof *relay) : NULL;
    if (relay)
        *relay = (struct free_relay){notify, user_data, commands_before(command)};
    cl_int status = driver.clEnqueueSVMFree(
        HANDLE(command->queue), count, pointers, relay ? on_svm_free : notify,
        relay ? relay : user_data, command->wait_count, command->wait_list, command->event);
    if (relay && status != CL_SUCCESS)
        end_relay(relay, false);
    return status;
}

static void CL_CALLBACK on_context_destruction(cl_context handle, void *unused)
{
    (void)unused;
    int saved_errno = errno;
    struct call call = call_of_nobody();
    host_watch_release_context(&call, handle);
    reports_write(&call);
    errno = saved_errno;
}

void watch_context_destruction(const struct context *context)
{
    /* Destructors run in reverse order, so this one comes before the program's. */
    if (options.watches_host)
        MUTED(driver.clSetContextDestructorCallback(HANDLE(context), on_context_destruction, NULL));
}
