#include "os/threads.h"

#include <assert.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static_assert(sizeof(pthread_once_t) <= sizeof(struct os_once) && PTHREAD_ONCE_INIT == 0, "");
static_assert(sizeof(pthread_t) <= sizeof(struct os_thread), "");

void os_run_once(struct os_once *once, void (*work)(void))
{
    pthread_once((pthread_once_t *)(void *)once, work);
}

static struct timespec duration(uint64_t ns)
{
    return (struct timespec){(time_t)(ns / 1000000000), (long)(ns % 1000000000)};
}

void word_wait(_Atomic uint32_t *word, uint32_t seen, uint64_t timeout_ns)
{
    struct timespec timeout = duration(timeout_ns);
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, seen, &timeout, NULL, 0);
}

void word_wake(_Atomic uint32_t *word, int sleepers)
{
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, sleepers, NULL, NULL, 0);
}

void nap(uint64_t ns)
{
    /* The kernel rounds a shorter sleep up to 50 microseconds. */
    struct timespec length = duration(ns);
    if (ns < 20000)
        sched_yield();
    else
        nanosleep(&length, NULL);
}

static pthread_key_t record_key;
static bool has_record_key;

void os_on_thread_end(void (*handler)(void *record))
{
    has_record_key = pthread_key_create(&record_key, handler) == 0;
}

void os_set_thread_record(void *record)
{
    if (has_record_key)
        pthread_setspecific(record_key, record);
}

int os_hold_off_cancelling(void)
{
    int before;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before);
    return before;
}

void os_allow_cancelling(int before)
{
    pthread_setcancelstate(before, NULL);
}

static void sleep_for_good(void *unused)
{
    (void)unused;
    for (;;)
        pause();
}

void os_run_without_ending_thread(void (*work)(void *state), void *state)
{
    pthread_cleanup_push(sleep_for_good, NULL);
    work(state);
    pthread_cleanup_pop(0);
}

bool os_start_thread(struct os_thread *thread, void *(*work)(void *state), void *state)
{
    sigset_t all, before;
    pthread_t handle = 0;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&handle, NULL, work, state) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    thread->handle = (uintptr_t)handle;
    return started;
}

void os_await_thread(struct os_thread thread)
{
    pthread_join((pthread_t)thread.handle, NULL);
}
