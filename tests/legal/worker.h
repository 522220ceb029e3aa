/* One thread of a random legal program: its choices, its transcript, and the ways in which it
 * orders its commands. */
#ifndef TESTS_LEGAL_WORKER_H
#define TESTS_LEGAL_WORKER_H

#include "tests/support/case.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdint.h>

enum { QUEUES = 3, STORES = 5, MOST_READERS = 3, MOST_WAITS = 32, MOST_TRANSFERS = 16 };
enum { IMAGE_SIDE = 16, IMAGE_BYTES = 4 * IMAGE_SIDE * IMAGE_SIDE };

/* The commands that a new use of some bytes may have to come after. */
struct history {
    cl_event writer, readers[MOST_READERS];
};

enum store_kind { BUFFER, IMAGE, SVM };

struct store {
    enum store_kind kind;
    cl_mem whole, halves[2];
    char *svm;
    size_t size;
    bool is_mapped;
    struct history history[2];
};

/* A store, or a sub-buffer over half of it. */
struct view {
    struct store *store;
    cl_mem memory;
    size_t size;
    int first_half, last_half;
};

/* Host memory that belongs to a command until that is complete. */
struct transfer {
    cl_event event;
    char *bytes;
    size_t size;
};

struct worker {
    struct env env;
    uint64_t random;
    FILE *transcript;
    bool has_images, has_svm;
    cl_kernel mix, step, invert;
    cl_command_queue queues[QUEUES];
    cl_event barriers[QUEUES]; /* The last of each queue. */
    struct store stores[STORES];
    struct transfer transfers[MOST_TRANSFERS];
    size_t transfer_count;
    cl_event gate; /* A user event that is not set yet. */

    /* The command being put together. */
    cl_command_queue queue;
    cl_event waits[MOST_WAITS], event;
    cl_uint wait_count;
};

#define EVENTS(w) (w)->wait_count, (w)->wait_count ? (w)->waits : NULL, &(w)->event
#define NOTE(w, call) fprintf((w)->transcript, "line %d: %d\n", __LINE__, (call))

static inline size_t below(struct worker *w, size_t count)
{
    w->random = w->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(w->random >> 33) % count;
}

static inline void scribble(struct worker *w, char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)below(w, 256);
}

static inline void note_bytes(struct worker *w, const char *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = hash * 1099511628211U + (unsigned char)bytes[i];
    fprintf(w->transcript, "%zu bytes: %llx\n", size, (unsigned long long)hash);
}

static inline void *complete_user_event(void *event)
{
    OK(clSetUserEventStatus(event, CL_COMPLETE));
    return NULL;
}

static inline void in_another_thread(void *(*function)(void *), void *argument)
{
    pthread_t thread;
    REQUIRE(!pthread_create(&thread, NULL, function, argument) && !pthread_join(thread, NULL));
}

/* Before anything that blocks. */
static inline void open_gate(struct worker *w)
{
    if (!w->gate)
        return;
    if (below(w, 2))
        complete_user_event(w->gate);
    else
        in_another_thread(complete_user_event, w->gate);
    NOTE(w, clReleaseEvent(w->gate));
    w->gate = NULL;
}

static inline cl_command_queue queue_of(cl_event event)
{
    cl_command_queue queue;
    OK(clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof queue, &queue, NULL));
    return queue;
}

static inline bool is_in_order(cl_command_queue queue)
{
    cl_command_queue_properties flags;
    OK(clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof flags, &flags, NULL));
    return !(flags & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
}

static inline void CL_CALLBACK post(cl_event event, cl_int status, void *semaphore)
{
    (void)event, (void)status;
    sem_post(semaphore);
}

/* rusticl's clFinish waits only if a command is still unflushed. */
static inline void *finish(void *queue)
{
    OK(clEnqueueMarkerWithWaitList(queue, 0, NULL, NULL) || clFinish(queue));
    return NULL;
}

static inline void wait_on_host(struct worker *w, cl_event event)
{
    cl_command_queue queue = queue_of(event);
    sem_t done;
    open_gate(w);
    switch (below(w, 5)) {
    case 0:
        finish(queue);
        break;
    case 1:
        in_another_thread(finish, queue);
        break;
    case 2:
        NOTE(w, clFlush(queue));
        for (cl_int state = CL_QUEUED; state > CL_COMPLETE; sched_yield())
            OK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state,
                              NULL));
        break;
    case 3:
        sem_init(&done, 0, 0);
        NOTE(w, clSetEventCallback(event, CL_COMPLETE, post, &done));
        NOTE(w, clFlush(queue));
        while (sem_wait(&done))
            continue;
        sem_destroy(&done);
        break;
    default:
        NOTE(w, clWaitForEvents(1, &event));
    }
}

/* `event` is NULL for a barrier behind the whole queue. In an out-of-order queue of PoCL, one with
 * a wait list does not wait for the barrier before it, and lets later commands pass that too. */
static inline cl_int enqueue_barrier(struct worker *w, cl_event event)
{
    size_t index = 0;
    while (w->queues[index] != w->queue)
        index++;
    cl_event previous = w->barriers[index], waits[2] = {event, previous};
    cl_uint count = !event ? 0 : previous ? 2 : 1;
    cl_int status =
        clEnqueueBarrierWithWaitList(w->queue, count, count ? waits : NULL, &w->barriers[index]);
    return status || (previous && clReleaseEvent(previous));
}

/* Makes the command being put together come after `event`, which may be NULL. */
static inline void come_after(struct worker *w, cl_event event)
{
    if (!event)
        return;
    cl_command_queue queue = queue_of(event);
    size_t way = below(w, 8);
    if (queue == w->queue && way > 1) {
        if (!is_in_order(queue))
            NOTE(w, enqueue_barrier(w, NULL));
    } else if (way == 0) {
        wait_on_host(w, event);
    } else {
        NOTE(w, clFlush(queue));
        if (way == 2)
            NOTE(w, enqueue_barrier(w, event));
        else
            OK(clRetainEvent(w->waits[w->wait_count++] = event));
    }
}

static inline void begin_command(struct worker *w)
{
    w->queue = w->queues[below(w, QUEUES)];
}

static inline void will_use(struct worker *w, struct view view, bool writes)
{
    for (int half = view.first_half; half <= view.last_half; half++) {
        struct history *history = &view.store->history[half];
        come_after(w, history->writer);
        /* The oldest reader is about to be forgotten. */
        for (int i = writes ? 0 : MOST_READERS - 1; i < MOST_READERS; i++)
            come_after(w, history->readers[i]);
    }
}

static inline void replace_event(cl_event *place, cl_event event)
{
    if (event)
        OK(clRetainEvent(event));
    if (*place)
        OK(clReleaseEvent(*place));
    *place = event;
}

static inline void has_used(struct worker *w, struct view view, bool writes)
{
    for (int half = view.first_half; half <= view.last_half; half++) {
        struct history *history = &view.store->history[half];
        for (int i = MOST_READERS - 1; i >= 0; i--)
            replace_event(&history->readers[i], writes ? NULL
                                                : i    ? history->readers[i - 1]
                                                       : w->event);
        if (writes)
            replace_event(&history->writer, w->event);
    }
}

/* Decides whether the command blocks, or may be held back by a user event. */
static inline cl_bool choose_blocking(struct worker *w, bool may_block)
{
    if (may_block && !below(w, 3)) {
        open_gate(w);
        return CL_TRUE;
    }
    if (!below(w, 8)) {
        if (!w->gate)
            w->gate = clCreateUserEvent(w->env.context, NULL);
        OK(clRetainEvent(w->waits[w->wait_count++] = w->gate));
    }
    return CL_FALSE;
}

static inline void end_command(struct worker *w)
{
    while (w->wait_count)
        OK(clReleaseEvent(w->waits[--w->wait_count]));
    replace_event(&w->event, NULL);
}

static inline void collect_transfers(struct worker *w)
{
    while (w->transfer_count) {
        struct transfer *transfer = &w->transfers[--w->transfer_count];
        wait_on_host(w, transfer->event);
        note_bytes(w, transfer->bytes, transfer->size);
        memset(transfer->bytes, 0, transfer->size);
        free(transfer->bytes);
        replace_event(&transfer->event, NULL);
    }
}

static inline void hand_over(struct worker *w, char *bytes, size_t size, cl_bool was_blocking)
{
    if (was_blocking) {
        note_bytes(w, bytes, size);
        free(bytes);
        return;
    }
    struct transfer *transfer = &w->transfers[w->transfer_count++];
    *transfer = (struct transfer){NULL, bytes, size};
    replace_event(&transfer->event, w->event);
    if (w->transfer_count == MOST_TRANSFERS)
        collect_transfers(w);
}

#endif
