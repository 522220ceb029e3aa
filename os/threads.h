/* Threads, and what locks are built from. */
#ifndef CLDIAG_OS_THREADS_H
#define CLDIAG_OS_THREADS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* All zeros has not run. */
struct os_once {
    uintptr_t state;
};

/* Other threads wait until `work` has run. */
void os_run_once(struct os_once *once, void (*work)(void));

/* Sleeps until `word` differs from `seen` and is woken, or for `timeout_ns`; may return early. */
void word_wait(_Atomic uint32_t *word, uint32_t seen, uint64_t timeout_ns);
void word_wake(_Atomic uint32_t *word, int sleepers);
void nap(uint64_t ns);

/* One handler for the process. It gets the record of each thread that ends with one. */
void os_on_thread_end(void (*handler)(void *record));
void os_set_thread_record(void *record);

/* Between these the program can't cancel this thread. The second takes the first's result. */
int os_hold_off_cancelling(void);
void os_allow_cancelling(int before);
/* If `work` would end this thread by unwinding it, the thread stops for good instead. */
void os_run_without_ending_thread(void (*work)(void *state), void *state);

struct os_thread {
    uintptr_t handle;
};

/* It gets none of the process's signals. */
bool os_start_thread(struct os_thread *thread, void *(*work)(void *state), void *state);
void os_await_thread(struct os_thread thread);

#endif
