#include "layer/api/callbacks.h"

#include "layer/analysis/order.h"
#include "layer/analysis/storage.h"
#include "layer/api/settle.h"
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/checks/failures.h"
#include "layer/twin/reports.h"

#include <errno.h>
#include <stdlib.h>

/* A driver may speak after the program's last release, so these last; one serves all contexts
 * that have the same callback and data. */
struct listener {
    struct table_entry entry;
    context_callback notify;
    void *user_data;
};

static void hear(const char *message)
{
    struct thread *thread = current_thread;
    if (thread && LOAD(thread->flight->function) != API_NONE) {
        text_separate(&thread->driver_message, "\n");
        text_add(&thread->driver_message, message);
        thread->attention = true;
        return;
    }
    struct call call = call_of_nobody();
    report_driver_message(&call, message);
    reports_write(&call);
}

static void CL_CALLBACK on_driver_message(const char *message, const void *data, size_t size,
                                          void *state)
{
    const struct listener *listener = state;
    if (current_thread && current_thread->muted)
        return;
    if (message && *message)
        hear(message);
    if (listener->notify)
        listener->notify(message, data, size, listener->user_data);
}

void listen_to_driver(context_callback *notify, void **user_data)
{
    static struct table listeners;
    uint64_t hash = hash_word(hash_word(0, (uintptr_t)*notify), (uintptr_t)*user_data);
    /* That is an error, which the driver must see. */
    if (!*notify && *user_data)
        return;
    lock_take(LOCK_DEVICES);
    struct listener *listener = table_chain(&listeners, hash);
    while (listener && (listener->notify != *notify || listener->user_data != *user_data))
        listener = (struct listener *)listener->entry.next;
    if (!listener &&
        (listener = duplicate(&(struct listener){.notify = *notify, .user_data = *user_data},
                              sizeof *listener)))
        table_add(&listeners, &listener->entry, hash);
    lock_drop(LOCK_DEVICES);
    if (listener) {
        *notify = on_driver_message;
        *user_data = listener;
    }
}

struct relay {
    struct callback callback;
    event_callback notify_event;
    memory_destructor notify_destruction;
    void *user_data;
    struct storage *storage;
    bool is_part_of_storage;
};

/* The callback may run inside any call, even one of the layer's own. */
struct interruption {
    struct thread *thread;
    const struct callback *callback;
    uint32_t function;
    unsigned muted;
};

static struct interruption enter_callback(const struct callback *callback)
{
    int saved_errno = errno;
    struct thread *thread = thread_self();
    struct interruption outer = {thread, thread->callback, LOAD(thread->flight->function),
                                 thread->muted};
    if (thread->number) {
        thread->callback = callback;
        thread->muted = 0;
    }
    struct call call = call_of_nobody();
    settle(&call, false);
    reports_write(&call);
    errno = saved_errno;
    return outer;
}

static void leave_callback(struct interruption outer)
{
    if (outer.thread->number) {
        outer.thread->callback = outer.callback;
        outer.thread->muted = outer.muted;
    }
    STORE(outer.thread->flight->function, outer.function);
}

static void drop_event(struct event *event)
{
    event->object.pending_callbacks--;
    object_drop(&event->object);
}

static void call_back(struct relay *relay, cl_event handle, cl_int status)
{
    struct interruption outer = enter_callback(&relay->callback);
    relay->notify_event(handle, status, relay->user_data);
    leave_callback(outer);
    drop_event(relay->callback.event);
    free(relay);
}

static void CL_CALLBACK on_report(cl_event read, cl_int status, void *state)
{
    struct relay *relay = state;
    cl_event handle = HANDLE(relay->callback.event);
    relay->callback.notifier = read;
    relay->callback.notifier_status = status;
    call_back(relay, handle, CL_COMPLETE);
    driver.clReleaseEvent(handle);
    driver.clReleaseEvent(read);
}

/* A checked launch's findings come before its callback, which can't wait for them itself. */
static bool postpone_until_report(struct relay *relay, cl_event handle)
{
    cl_event read = twin_report_event(relay->callback.event);
    if (!read)
        return false;
    driver.clRetainEvent(handle);
    if (driver.clSetEventCallback(read, CL_COMPLETE, on_report, relay) == CL_SUCCESS)
        return true;
    driver.clReleaseEvent(handle);
    driver.clReleaseEvent(read);
    return false;
}

static void CL_CALLBACK on_event(cl_event handle, cl_int status, void *state)
{
    struct relay *relay = state;
    relay->callback.notifier = handle;
    relay->callback.notifier_status = status;
    order_event_reached(relay->callback.event, status);
    if (!options.checks_kernels || status != CL_COMPLETE || !postpone_until_report(relay, handle))
        call_back(relay, handle, status);
}

cl_int relay_event_callback(struct call *call, struct event *event, cl_int type,
                            event_callback notify, void *user_data)
{
    cl_event handle = HANDLE(event);
    struct relay *relay = allocate(sizeof *relay);
    if (!relay)
        return driver.clSetEventCallback(handle, type, notify, user_data);
    *relay = (struct relay){.callback = {.registered = call_stack(call), .event = event},
                            .notify_event = notify,
                            .user_data = user_data};
    object_hold(&event->object);
    event->object.pending_callbacks++;
    cl_int status = driver.clSetEventCallback(handle, type, on_event, relay);
    if (status != CL_SUCCESS) {
        drop_event(event);
        free(relay);
    }
    return status;
}

static void free_destructor_relay(struct relay *relay, bool was_destroyed)
{
    lock_take(LOCK_ORDER);
    if (was_destroyed)
        storage_complete_uses(relay->storage, relay->is_part_of_storage);
    storage_release(relay->storage);
    lock_drop(LOCK_ORDER);
    free(relay);
}

/* An object is destroyed only after its last command, so the host learns that too. */
static void CL_CALLBACK on_destruction(cl_mem handle, void *state)
{
    struct relay relay = *(struct relay *)state;
    free_destructor_relay(state, true);
    struct interruption outer = enter_callback(&relay.callback);
    relay.notify_destruction(handle, relay.user_data);
    leave_callback(outer);
}

cl_int relay_destructor(struct call *call, struct memory *memory, memory_destructor notify,
                        void *user_data)
{
    struct relay *relay = allocate(sizeof *relay);
    if (!relay)
        return driver.clSetMemObjectDestructorCallback(HANDLE(memory), notify, user_data);
    *relay = (struct relay){.callback.registered = call_stack(call),
                            .notify_destruction = notify,
                            .user_data = user_data,
                            .is_part_of_storage = memory != memory->root};
    lock_take(LOCK_ORDER);
    relay->storage = storage_share(storage_of(memory));
    lock_drop(LOCK_ORDER);
    cl_int status = driver.clSetMemObjectDestructorCallback(HANDLE(memory), on_destruction, relay);
    if (status != CL_SUCCESS)
        free_destructor_relay(relay, false);
    return status;
}
