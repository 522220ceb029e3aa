#include "layer/base/thread.h"

#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "os/threads.h"

#include <errno.h>
#include <stdlib.h>

_Thread_local struct thread *current_thread;

/* Shared by the threads for which no memory was left. They keep nothing in it. */
static int spare_errno;
static struct thread spare = {
    .errno_address = &spare_errno, .flight = &spare.own_flight, .in_use = true};
static struct thread *_Atomic first = &spare;
static struct flight *recorder;
static size_t slots_taken;
static uint32_t last_number;
static void (*announce)(void);
static struct os_once announced;

static void detach(void *record)
{
    struct thread *thread = record;
    current_thread = NULL;
    lock_take(LOCK_THREADS);
    thread->flight->number = 0;
    STORE(thread->flight->function, API_NONE);
    thread->in_use = false;
    lock_drop(LOCK_THREADS);
}

void threads_start(void (*on_first_call)(void))
{
    announce = on_first_call;
    os_on_thread_end(detach);
    os_run_once(&announced, announce);
}

void threads_use_flight(struct flight *flight)
{
    recorder = flight;
}

void threads_after_fork(void)
{
    /* The child starts afresh. The forking thread may be inside a call that points at its record,
     * so the old records are left, but cut off from the parent's flight recorder. */
    for (struct thread *thread = first; thread; thread = thread->next) {
        thread->flight = &thread->own_flight;
        thread->flight->number = 0;
        STORE(thread->flight->calls, 0);
        STORE(thread->launches, 0);
        thread->totals = NULL;
        thread->timeline = NULL;
        thread->timeline_millisecond = 0;
        thread->in_use = true;
    }
    os_set_thread_record(NULL);
    current_thread = NULL;
    recorder = NULL;
    slots_taken = last_number = 0;
    announced = (struct os_once){0};
}

static struct thread *take_record(void)
{
    for (struct thread *thread = first; thread; thread = thread->next)
        if (!thread->in_use)
            return thread;
    struct thread *thread = aligned_alloc(_Alignof(struct thread), sizeof *thread);
    if (!thread)
        return NULL;
    memset(thread, 0, sizeof *thread);
    bool recorded = recorder && slots_taken < FLIGHT_THREADS;
    thread->flight = recorded ? &recorder->threads[slots_taken++] : &thread->own_flight;
    thread->next = first;
    first = thread;
    return thread;
}

struct thread *thread_attach(void)
{
    int saved_errno = errno;
    os_run_once(&announced, announce);
    lock_take(LOCK_THREADS);
    struct thread *thread = take_record();
    if (thread) {
        thread->in_use = true;
        thread->number = thread->flight->number = ++last_number;
        thread->attention = options.observed;
        thread->errno_address = &errno;
        thread->timeline_millisecond = 0;
        memset(thread->stacks, 0, sizeof thread->stacks);
        thread->evicted_count = 0;
    }
    lock_drop(LOCK_THREADS);

    if (!thread)
        note_out_of_memory();
    else
        os_set_thread_record(thread);
    current_thread = thread;
    errno = saved_errno;
    return thread ? thread : &spare;
}

struct thread *threads_first(void)
{
    return first;
}

struct activity {
    size_t threads, in_calls;
    uint64_t calls;
};

static struct activity activity_of_others(void)
{
    struct activity activity = {0};
    lock_take(LOCK_THREADS);
    for (const struct thread *thread = first; thread; thread = thread->next) {
        if (thread != current_thread && thread->flight->number) {
            activity.threads++;
            activity.in_calls += LOAD(thread->flight->function) != API_NONE;
            activity.calls += LOAD(thread->flight->calls);
        }
    }
    lock_drop(LOCK_THREADS);
    return activity;
}

bool other_threads_are_busy(void)
{
    struct activity before = activity_of_others();
    if (!before.threads || before.in_calls)
        return before.in_calls;
    nap(5000000);
    return activity_of_others().calls != before.calls;
}

void thread_mute(void)
{
    if (current_thread)
        current_thread->muted++;
}

void thread_unmute(void)
{
    if (current_thread && current_thread->muted)
        current_thread->muted--;
}
