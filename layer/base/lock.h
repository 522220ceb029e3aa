/* Every lock of the layer, in one table so that fork can take them all. None is held across a call
 * to the driver or to the program. A thread takes them in the order of this list. */
#ifndef CLDIAG_LOCK_H
#define CLDIAG_LOCK_H

#include <assert.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { SHARD_BITS = 6, SHARD_COUNT = 1 << SHARD_BITS };

enum lock {
    LOCK_ORDER, /* The ordering model, and all that is known about the contents of memory. */
    LOCK_SYMBOLS,
    LOCK_TRACE,
    LOCK_PROGRAMS,
    LOCK_DEVICES,
    LOCK_RANGES,
    LOCK_SHARD,
    LOCK_STACKS = LOCK_SHARD + SHARD_COUNT,
    LOCK_ARENA,
    LOCK_SIGHTINGS,
    LOCK_TESTS,
    LOCK_NAMES,
    LOCK_STRINGS,
    LOCK_THREADS,
    LOCK_SINKS,
    LOCK_UNCHECKED,
    LOCK_COUNT
};

/* LOCK_ANNOTATED never changes. It sends every use the slow way, which tells ThreadSanitizer. */
enum { LOCK_FREE, LOCK_HELD, LOCK_CONTENDED, LOCK_ANNOTATED };

struct lock_word {
    _Alignas(64) _Atomic uint32_t state;
    _Atomic uint32_t annotated_state;
};
extern struct lock_word lock_words[LOCK_COUNT];

__attribute__((cold, noinline)) void lock_wait(enum lock lock);
__attribute__((cold, noinline)) void lock_wake(enum lock lock);

#ifdef NDEBUG
#define lock_note_taken(lock) ((void)0)
#define lock_note_dropped(lock) ((void)0)
#else
/* A debug build knows which locks each thread holds, and checks their order. */
void lock_note_taken(enum lock lock);
void lock_note_dropped(enum lock lock);
bool lock_is_mine(enum lock lock);
bool holds_no_lock(void);
#endif
#define assert_locked(lock) assert(lock_is_mine(lock))
#define assert_no_lock() assert(holds_no_lock())

static inline void lock_take(enum lock lock)
{
    lock_note_taken(lock);
    uint32_t expected = LOCK_FREE;
    if (!atomic_compare_exchange_strong(&lock_words[lock].state, &expected, LOCK_HELD))
        lock_wait(lock);
}

static inline void lock_drop(enum lock lock)
{
    lock_note_dropped(lock);
    uint32_t expected = LOCK_HELD;
    if (!atomic_compare_exchange_strong(&lock_words[lock].state, &expected, LOCK_FREE))
        lock_wake(lock);
}

/* Before any other thread can use a lock. */
void locks_start(void);
void locks_take_all(void);
void locks_drop_all(void);

#endif
