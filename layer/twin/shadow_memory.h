/* The device memory that twins keep about the program's, within `shadow_limit` and a share of what
 * the program leaves free. Call these with no lock held. */
#ifndef CLDIAG_SHADOW_MEMORY_H
#define CLDIAG_SHADOW_MEMORY_H

#include "layer/analysis/storage.h"

/* All but `handle` and `size` are private. */
struct shadow_buffer {
    cl_mem handle;
    size_t size;
    struct shadow_buffer *next, **link; /* `link` is NULL once it is to be used no more. */
    size_t references;                  /* Launches, and 1 while it is listed. */
    const struct context *context;      /* These two only to compare. */
    const struct device *device;
    struct storage *storage; /* Of a map that is listed. */
    object_name queue;       /* Cells: the in-order queue of all its launches, or 0. */
    bool is_taken;           /* Cells: a launch is being enqueued with it. */
    bool is_map;
};

/* The most that a new cell buffer can have. */
size_t cells_allowed(const struct queue *queue);
/* At least `size` bytes, for one launch. NULL if there is no room. */
struct shadow_buffer *cells_take(const struct queue *queue, size_t size);
/* Its launch is enqueued, so the next one on an in-order queue can have it. Takes NULL. */
void cells_pass_on(struct shadow_buffer *cells);

/* False if written_map_take would surely give NULL. */
bool written_map_may_exist(const struct memory *root);
/* A byte for each of the root's, nonzero if that was written. NULL if all count as written. `known`
 * gets bytes that commands have written since it was made. */
struct shadow_buffer *written_map_take(const struct queue *queue, struct memory *root,
                                       struct byte_span *known);

/* Takes NULL. */
void shadow_buffer_release(struct shadow_buffer *buffer);

/* The program is about to allocate `size` bytes. SIZE_MAX gives up all shadows. */
OUT_OF_LINE void shadows_make_room(size_t size);
/* For each memory object and allocation, at its creation and its end. */
OUT_OF_LINE void shadows_note_memory(const struct memory *memory, bool is_created);
void shadows_forget_context(const struct context *context);

static inline void shadows_yield_to(size_t size)
{
    if (UNLIKELY(options.checks_kernels))
        shadows_make_room(size);
}

#endif
