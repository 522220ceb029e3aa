/* What the layer keeps for each thread, so that hot calls share nothing. */
#ifndef CLDIAG_THREAD_H
#define CLDIAG_THREAD_H

#include "common/flight.h"
#include "layer/base/opencl.h"
#include "os/frame_rules.h"

enum { STACK_CACHE_SETS = 64, STACK_CACHE_WAYS = 4, EVICTED_STACKS = 256, OWN_RULES = 256 };

struct cached_stack {
    const void *frame;
    const struct stack *stack;
};

struct known_rule {
    uintptr_t address;
    struct frame_rule rule;
};

/* Never freed: the record of a thread that ended goes to the next new one. */
struct thread {
    struct flight_thread *flight; /* `own_flight`, or a slot of the flight recorder. */
    int *errno_address;
    uint32_t number; /* From 1, in order of first call. 0 in the shared spare. */
    bool attention;  /* The call must take the slow way out. */
    bool in_use;
    unsigned muted;                  /* Inside the layer's own calls to the driver. */
    struct text driver_message;      /* Sent to a context's callback during the current call. */
    const struct callback *callback; /* The program's callback that the thread is in. */
    struct object *last_kernel;      /* Whose argument it set; may be NULL, or dead. */
    _Atomic uint64_t launches;
    struct timeline_chunk *timeline;
    uint64_t timeline_millisecond; /* The start of the one that it is prepared for, or 0. */
    struct call_totals *_Atomic totals;
    void *signal_stack; /* base/trap.c */
    struct thread *next;
    struct cached_stack stacks[STACK_CACHE_SETS][STACK_CACHE_WAYS];
    struct cached_stack evicted[EVICTED_STACKS]; /* A ring. */
    size_t evicted_count;
    struct known_rule own_rules[OWN_RULES]; /* Of the layer's frames. */
    struct flight_thread own_flight;
};

/* A callback in which the specification forbids blocking. */
struct callback {
    const struct stack *registered;
    struct event *event; /* NULL in a destructor callback. */
    cl_event notifier;   /* The one that the driver calls back for, which may be the layer's. */
    cl_int notifier_status;
};

extern _Thread_local struct thread *current_thread __attribute__((tls_model("initial-exec")));

/* `on_first_call` runs before a process's first call, and again in a forked child. */
void threads_start(void (*on_first_call)(void));
/* Threads that come later get their slots here. */
void threads_use_flight(struct flight *flight);
void threads_after_fork(void);
RARE struct thread *thread_attach(void);
/* All threads' records, linked by `next`. */
struct thread *threads_first(void);

/* Whether another thread is in a call, or starts one within a few milliseconds. */
bool other_threads_are_busy(void);

static inline struct thread *thread_self(void)
{
    return LIKELY(current_thread) ? current_thread : thread_attach();
}

/* What the driver says about the layer's own calls is not for the program to hear. */
void thread_mute(void);
void thread_unmute(void);

static inline cl_int thread_unmute_with(cl_int status)
{
    thread_unmute();
    return status;
}
#define MUTED(driver_call) (thread_mute(), thread_unmute_with(driver_call))

#endif
