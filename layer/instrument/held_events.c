#include "layer/instrument/held_events.h"

#include "layer/base/driver.h"

#include <stdlib.h>

enum { MOST_FAILED = 4096 };

struct held_event {
    struct held_event *next;
    cl_event event;
};

static _Atomic(cl_event) failed[MOST_FAILED]; /* A ring. */
static _Atomic size_t failed_count;

void held_events_add(struct held_event **list, cl_event event)
{
    /* With no memory for its entry, the event is held for good. */
    struct held_event *held =
        driver.clRetainEvent(event) == CL_SUCCESS ? malloc(sizeof *held) : NULL;
    if (held) {
        *held = (struct held_event){*list, event};
        *list = held;
    }
}

void held_events_move(struct held_event **to, struct held_event **from)
{
    while (*to)
        to = &(*to)->next;
    *to = *from;
    *from = NULL;
}

void held_events_release(struct held_event **list)
{
    for (struct held_event *held; (held = *list); free(held)) {
        *list = held->next;
        cl_event event = held->event;
        if (driver_event_status(event) < CL_COMPLETE)
            event = atomic_exchange(&failed[failed_count++ % MOST_FAILED], event);
        if (event)
            driver.clReleaseEvent(event);
    }
}

void held_events_release_failed(void)
{
    for (size_t i = 0; i < failed_count && i < MOST_FAILED; i++) {
        cl_event event = atomic_exchange(&failed[i], NULL);
        if (event)
            driver.clReleaseEvent(event);
    }
}

void held_events_after_fork(void)
{
    for (size_t i = 0; i < failed_count && i < MOST_FAILED; i++)
        failed[i] = NULL;
}
