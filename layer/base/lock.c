#include "layer/base/lock.h"

#include "os/sanitizers.h"
#include "os/threads.h"

#include <errno.h>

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
    sanitizer_note_acquired(&lock_words[lock]);
    errno = saved_errno;
}

void lock_wake(enum lock lock)
{
    sanitizer_note_released(&lock_words[lock]);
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
