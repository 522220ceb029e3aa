/* A report between its opening and its writing. Private to this folder. */
#ifndef CLDIAG_DRAFT_H
#define CLDIAG_DRAFT_H

#include "layer/report/sightings.h"
#include "layer/report/stacks.h"

enum { MAX_OBJECTS = 8, MAX_RELATED = 20 };

struct report {
    struct report *next;
    struct sighting *sighting;
    uint64_t nth;
    uint64_t launch_number; /* See reports_mark_launch. */
    uint32_t thread;
    cl_int expected;
    bool shows_status; /* It is about the status of the call that it waits on. */
    bool is_violation;
    bool is_urgent;
    bool is_expected;    /* Its test expects the rule that it replaces. */
    const char *subject; /* Interned. */
    const char *device;  /* Interned. */
    struct text message, help, detail;
    size_t object_count, related_count;
    const void *shadows[MAX_OBJECTS];
    struct text objects[MAX_OBJECTS];
    struct text labels[MAX_RELATED];
    const struct stack *stacks[MAX_RELATED]; /* NULL for a place in a kernel. */
    /* Each owns its array of frames, whose strings are interned. */
    struct kernel_place inside, related_inside[MAX_RELATED];
    const char *launch;                           /* Interned. */
    const char *replaced_rule, *replaced_subject; /* The second is interned. */
};

/* Opened, and not yet written. */
extern _Atomic size_t open_report_count;

#endif
