/* What the analyses know about the bytes of one root memory object. Under LOCK_ORDER. */
#ifndef CLDIAG_STORAGE_H
#define CLDIAG_STORAGE_H

#include "layer/analysis/clocks.h"
#include "layer/state/command.h"

/* An access by a command that is not known to be complete. */
struct record {
    struct mark mark;
    struct clock *clock; /* What the command comes after, or a part of that. */
    const char *kernel;  /* These two are interned, or NULL. */
    const char *parameter;
    unsigned use;
    struct region region;
};

static inline void record_release(const struct record *record)
{
    chain_release(record->mark.chain);
    clock_release(record->clock);
}

struct record_list {
    struct record *items;
    uint32_t count, capacity;
    const struct chain *only_chain; /* If all are of one. */
};

struct byte_span {
    size_t start, end;
};

/* The least span that holds both, either of which may be empty. */
static inline struct byte_span span_hull(struct byte_span a, struct byte_span b)
{
    if (a.start == a.end || b.start == b.end)
        return a.start == a.end ? b : a;
    return (struct byte_span){smaller(a.start, b.start), larger(a.end, b.end)};
}

struct storage {
    size_t references;
    struct record_list reads, writes; /* races.c */
    size_t deferred;                  /* Accesses that wait behind a user event. */
    size_t mappings;                  /* mappings.c; how many are open */
    struct interval *mapped[2];       /* Those that are certain: for reading, and for writing. */

    struct byte_span *unwritten; /* written.c; ascending */
    size_t unwritten_count;
    bool is_poisoned;
    bool was_given_to_kernel;
    struct origin last_writer;
    /* Twins mark what they write in a map on the device (twin/shadow_memory.h), which started as a
     * copy of `unwritten`. What anything else has written since lies within the span. */
    struct shadow_buffer *kernel_map;
    struct byte_span written_since_map;

    struct byte_span *not_from_host; /* capture/host_writes.c; ascending */
    size_t not_from_host_count;
    bool follows_host_writes, has_kernel_output;

    struct region backing; /* backing.c */
    uint64_t baseline;
    bool has_baseline, is_stale_on_host;
    size_t scribbled; /* Bytes that the host changed unmapped, less those overwritten since. */
    struct storage *next_awaiting, **awaiting_link;

    struct typed_upload *typed_upload; /* upload_types.c */

    size_t inspections; /* instrument/guards.c */
    object_name inspected_queue;
    uint32_t inspected_thread;
    uint64_t disturbances;
    unsigned char *damaged_zones;
    bool had_unseen_launch;
    struct inspection *last_crowded; /* Pending, and made while too many were. */
};

RARE struct storage *storage_create(struct memory *root);
void storage_release(struct storage *storage);

/* NULL when memory ran out. */
static inline struct storage *storage_of(const struct memory *memory)
{
    return LIKELY(memory->root->storage) ? memory->root->storage : storage_create(memory->root);
}

static inline struct storage *storage_share(struct storage *storage)
{
    assert(!storage || lock_is_mine(LOCK_ORDER));
    if (storage)
        storage->references++;
    return storage;
}

/* A command that may still use it, or NULL. Takes NULL. */
const struct record *storage_pending_use(const struct storage *storage);
/* No command at all can still use it. */
bool storage_is_idle(const struct storage *storage);
/* The host has learnt that the commands on it are complete, and so all that they come after. With
 * `is_part`, that holds only for some of them. Takes NULL. */
void storage_complete_uses(const struct storage *storage, bool is_part);

#endif
