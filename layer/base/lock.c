#include "layer/base/lock.h"

#include <errno.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

struct lock_word lock_words[LOCK_COUNT];

#ifndef NDEBUG
static _Thread_local struct {
    bool holds[LOCK_COUNT];
    unsigned count;
} mine __attribute__((tls_model("initial-exec")));

void lock_note_taken(enum lock lock)
{
    for (enum lock later = lock; mine.count && later < LOCK_COUNT; later++)
        assert(!mine.holds[later] && "locks are taken once, and in the order of their list");
    mine.holds[lock] = true;
    mine.count++;
}

void lock_note_dropped(enum lock lock)
{
    assert_locked(lock);
    mine.holds[lock] = false;
    mine.count--;
}

bool lock_is_mine(enum lock lock)
{
    return mine.holds[lock];
}

bool holds_no_lock(void)
{
    return !mine.count;
}
#endif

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

extern void __tsan_acquire(void *address) __attribute__((weak, visibility("default")));
extern void __tsan_release(void *address) __attribute__((weak, visibility("default")));

bool runs_under_thread_sanitizer(void)
{
    return __tsan_acquire && __tsan_release;
}

void locks_start(void)
{
    for (enum lock lock = 0; lock < LOCK_COUNT && runs_under_thread_sanitizer(); lock++)
        lock_words[lock].state = LOCK_ANNOTATED;
}

static _Atomic uint32_t *state_of(enum lock lock)
{
    struct lock_word *word = &lock_words[lock];
    return word->state == LOCK_ANNOTATED ? &word->annotated_state : &word->state;
}

void lock_wait(enum lock lock)
{
    int saved_errno = errno;
    while (atomic_exchange(state_of(lock), LOCK_CONTENDED) != LOCK_FREE)
        word_wait(state_of(lock), LOCK_CONTENDED, 1000000000);
    if (runs_under_thread_sanitizer())
        __tsan_acquire(&lock_words[lock]);
    errno = saved_errno;
}

void lock_wake(enum lock lock)
{
    if (runs_under_thread_sanitizer())
        __tsan_release(&lock_words[lock]);
    *state_of(lock) = LOCK_FREE;
    word_wake(state_of(lock), 1);
}

void locks_take_all(void)
{
    for (enum lock lock = 0; lock < LOCK_COUNT; lock++)
        lock_take(lock);
}

void locks_drop_all(void)
{
    for (enum lock lock = 0; lock < LOCK_COUNT; lock++)
        lock_drop(lock);
}
