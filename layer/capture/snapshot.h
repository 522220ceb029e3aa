/* One launch with its memory, from its preparation until it is written. Private to this folder. */
#ifndef CLDIAG_CAPTURE_SNAPSHOT_H
#define CLDIAG_CAPTURE_SNAPSHOT_H

#include "common/capture/stored.h"
#include "layer/instrument/readbacks.h"
#include "layer/instrument/staging.h"
#include "layer/state/kept_arguments.h"

enum moment { BEFORE, AFTER };

/* Where a stored_memory comes from, and where it is read to. */
struct block {
    struct memory *object; /* Only during the launch's call. */
    size_t start;          /* In the root. */
    bool may_change;
    struct stage *stages[2];
    unsigned char *bytes[2]; /* Malloc'd where there is no stage. */
};

struct snapshot_of_launch {
    struct readback readback;
    _Atomic unsigned references;
    struct stored_launch launch;
    struct block *blocks;
    struct memory **objects; /* For each argument; only during the launch's call. */
    struct kept_arguments *kept;
    const struct stack *stack;
    struct recipe *recipe; /* Or, without source, the next three. */
    cl_program program;
    cl_device_id device;
    char *build_options;
    size_t kernel_unit;
    bool host_may_interact; /* The kernel could be waiting for the host. */
    bool is_named;          /* By the setting `capture`. */
    bool has_failed;        /* The launch did not run. */
    bool is_stuck;          /* It outlasted a wait. */
    cl_event event;         /* The launch's, retained while the snapshot is pending. */

    /* folders.c, under LOCK_TRACE */
    _Atomic bool has_inputs, is_concluded;
    bool is_being_written, is_outdated;
    const char *rules[MOST_CAPTURED_RULES];
    size_t rule_count;
    uint32_t concluder;
    struct snapshot_of_launch *next_watched;
    const char *folder; /* This and launch.code belong to whoever is writing. */
    bool has_written_inputs, was_announced;
};

/* snapshot.c. A launch that can't be described whole has an `obstacle`. NULL without memory. */
struct snapshot_of_launch *snapshot_create(const struct command *command, uint64_t number,
                                           uint64_t nth);
/* Keeps the first reason. */
void snapshot_give_up(struct snapshot_of_launch *snapshot, const char *obstacle);
void code_free(struct stored_code *code);
void snapshot_release(struct snapshot_of_launch *snapshot);
struct frame snapshot_host_line(const struct snapshot_of_launch *snapshot);

/* reads.c. Enqueues a sequence of reads, the first of which waits for `list`. */
void snapshot_read(struct snapshot_of_launch *snapshot, const struct command *command,
                   enum moment moment, cl_uint count, const cl_event *list);

#endif
