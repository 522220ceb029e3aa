#include "layer/base/lock.h"

#include <errno.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

struct lock_word lock_words[LOCK_COUNT];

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

void lock_wait(enum lock lock)
{
    int saved_errno = errno;
    _Atomic uint32_t *state = &lock_words[lock].state;
    while (atomic_exchange(state, LOCK_CONTENDED) != LOCK_FREE)
        word_wait(state, LOCK_CONTENDED, 1000000000);
    errno = saved_errno;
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
