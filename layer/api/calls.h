/* The first and last steps of every wrapper. */
#ifndef CLDIAG_CALLS_H
#define CLDIAG_CALLS_H

#include "layer/report/report.h"

#include <stddef.h>

/* Not every wrapper has a use for each of its shadows. */
#define SHADOW __attribute__((unused))
#define CALL_BEGIN(call, function) call_begin((call), (function), __builtin_dwarf_cfa())

void call_observe(struct call *call);
RARE bool call_goes_on_slowly(struct call *call);
/* Explains a failure, writes the reports, and traces. */
OUT_OF_LINE void call_conclude(struct call *call, const uint64_t *words);

ALWAYS_INLINE void thread_enter(struct thread *thread, enum function function)
{
    assert_no_lock();
    struct flight_thread *flight = thread->flight;
    STORE(flight->function, function);
    STORE(flight->calls, LOAD(flight->calls) + 1);
}

ALWAYS_INLINE void thread_leave(struct thread *thread)
{
    assert_no_lock();
    STORE(thread->flight->function, API_NONE);
}

ALWAYS_INLINE void call_begin(struct call *call, enum function function, const void *frame)
{
    struct thread *thread = thread_self();
    clear_small(&call->status, sizeof *call - offsetof(struct call, status));
    call->thread = thread;
    call->frame = frame;
    call->function = function;
    call->saved_errno = *thread->errno_address;
    thread_enter(thread, function);
    if (UNLIKELY(options.observed))
        call_observe(call);
}

/* Whether to forward it. */
ALWAYS_INLINE bool call_goes_on(struct call *call)
{
    assert_no_lock();
    return LIKELY(!call->reports && !call->refused) || call_goes_on_slowly(call);
}

ALWAYS_INLINE bool call_succeeded(const struct call *call)
{
    return LIKELY(call->status == CL_SUCCESS && !call->skips_steps);
}

ALWAYS_INLINE bool call_is_unexplained(const struct call *call)
{
    return UNLIKELY(call->status != CL_SUCCESS) && !call->skips_steps && !call->explained &&
           !call->refused;
}

ALWAYS_INLINE bool call_needs_conclusion(const struct call *call)
{
    return UNLIKELY(call->status != CL_SUCCESS || call->reports || call->skips_steps ||
                    call->thread->attention);
}

ALWAYS_INLINE void call_end(const struct call *call)
{
    thread_leave(call->thread);
    *call->thread->errno_address = call->saved_errno;
}

#endif
