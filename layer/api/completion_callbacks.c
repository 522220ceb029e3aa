#include "layer/api/completion_callbacks.h"

#include "layer/analysis/backing.h"
#include "layer/analysis/clocks.h"
#include "layer/analysis/host_watch.h"
#include "layer/api/settle.h"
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
    if (queue->chain && !queue->chain->is_out_of_order)
        draft_add((struct mark){queue->chain, queue->chain->last, NULL});
    for (cl_uint i = 0; i < command->program_wait_count; i++) {
        const struct event *event = object_existing(command->program_wait_list[i], OBJECT_EVENT);
        if (event && event->chain) {
            draft_add_clock(event->clock);
            draft_add((struct mark){event->chain, event->position, NULL});
        }
    }
    struct clock *clock = draft_finish(NULL);
    lock_drop(LOCK_ORDER);
    return clock;
}

static void forget_commands(struct clock *earlier)
{
    lock_take(LOCK_ORDER);
    clock_release(earlier);
    lock_drop(LOCK_ORDER);
}

static void complete_commands(struct clock *earlier)
{
    int saved_errno = errno;
    struct call call = call_of_nobody();
    lock_take(LOCK_ORDER);
    complete(NULL, 0, earlier);
    clock_release(earlier);
    lock_drop(LOCK_ORDER);
    settle(&call, false);
    reports_write(&call);
    errno = saved_errno;
}

static void CL_CALLBACK on_svm_free(cl_command_queue queue, cl_uint count, void *pointers[],
                                    void *state)
{
    struct free_relay relay = *(struct free_relay *)state;
    free(state);
    complete_commands(relay.earlier);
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
    if (relay && status != CL_SUCCESS) {
        forget_commands(relay->earlier);
        free(relay);
    }
    return status;
}

/* A native kernel gets nothing but the driver's copy of its arguments, so this goes before them. */
struct native_relay {
    native_kernel function;
    struct clock *earlier;
    bool has_arguments;
};
enum { NATIVE_RELAY_BYTES = sizeof(cl_long16) }; /* Keeps any alignment that the copy has. */

static void CL_CALLBACK on_native_kernel(void *block)
{
    struct native_relay relay;
    memcpy(&relay, block, sizeof relay);
    complete_commands(relay.earlier);
    relay.function(relay.has_arguments ? (char *)block + NATIVE_RELAY_BYTES : NULL);
    backing_count_native_kernel(-1);
}

static bool lie_within(const void **places, cl_uint count, const void *start, size_t size)
{
    for (cl_uint i = 0; i < count; i++)
        if ((uintptr_t)places[i] - (uintptr_t)start >= size)
            return false;
    return true;
}

cl_int enqueue_native_kernel(struct command *command, native_kernel function, void *arguments,
                             size_t size, cl_uint count, const cl_mem *buffers, const void **places)
{
    bool is_relayed = !command->call->invalid && lie_within(places, count, arguments, size);
    char *block = is_relayed ? allocate(add_sizes(NATIVE_RELAY_BYTES, size)) : NULL;
    const void **moved = block && count ? allocate(count * sizeof *moved) : NULL;
    struct native_relay relay = {function, NULL, arguments != NULL};
    if (block && (moved || !count)) {
        backing_count_native_kernel(+1);
        relay.earlier = commands_before(command);
        memcpy(block, &relay, sizeof relay);
        if (arguments)
            memcpy(block + NATIVE_RELAY_BYTES, arguments, size);
        for (cl_uint i = 0; i < count; i++)
            moved[i] = block + NATIVE_RELAY_BYTES + ((uintptr_t)places[i] - (uintptr_t)arguments);
        function = on_native_kernel;
        arguments = block;
        size += NATIVE_RELAY_BYTES;
        places = moved;
    }
    cl_int status = driver.clEnqueueNativeKernel(HANDLE(command->queue), function, arguments, size,
                                                 count, buffers, places, command->wait_count,
                                                 command->wait_list, command->event);
    if (status != CL_SUCCESS && function == on_native_kernel) {
        backing_count_native_kernel(-1);
        forget_commands(relay.earlier);
    }
    free(moved);
    free(block);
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
