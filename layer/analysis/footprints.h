/* The bytes that a checked launch really read and wrote. They are known only once it is over, so a
 * finding of sync.race or sync.mapped about it waits until then. Under LOCK_ORDER. */
#ifndef CLDIAG_FOOTPRINTS_H
#define CLDIAG_FOOTPRINTS_H

#include "layer/analysis/storage.h"

/* Of one parameter, in its root's bytes. */
struct footprint {
    const struct storage *storage; /* Only to compare. */
    const char *parameter;
    struct byte_span read, written;
};

struct footprints {
    struct footprints *newer, *older;
    struct mark mark;
    struct party *waiting;
    bool is_listed;
    bool is_settled; /* Its launch will tell no more. With no items, that was nothing. */
    size_t count;
    struct footprint items[];
};

/* What one command or mapping is taken to do. */
struct party {
    struct footprints *footprints; /* NULL unless a launch will tell. */
    const char *parameter;
    unsigned use;
    struct region region;

    /* Start these as zeros. */
    bool is_measured;
    struct byte_span read, written;
    struct party *next_waiting;
    struct suspicion *suspicion;
};

/* Two parties that may touch the same bytes. It starts a malloc'd block. */
struct suspicion {
    const struct storage *storage;
    struct party parties[2];
    /* Called if one writes bytes that the other uses, with the parties narrowed to those. */
    void (*confirm)(struct call *call, const struct suspicion *suspicion);
};

/* With room for `most` items. NULL when memory ran out. */
struct footprints *footprints_create(size_t most);
/* The launch has its place among the commands. */
void footprints_place(struct footprints *footprints, struct mark mark);
/* The items are filled in, or never will be. The launch must not use them any more. */
void footprints_settle(struct call *call, struct footprints *footprints);
/* At exit, what still waits is judged by the kernels' source. */
void footprints_give_up(struct call *call);
void footprints_after_fork(void);

/* Those of the launch at that place, or NULL. */
struct footprints *footprints_at(const struct mark *mark);
/* Judges it now or later, and frees it then. */
void suspicion_raise(struct call *call, struct suspicion *suspicion);

/* Whether the access must be compared with others as a write. */
static inline bool counts_as_write(unsigned use)
{
    return (use & USE_WRITE) || ((use & USE_MEASURED) && (use & USE_MAYBE_WRITE));
}

#endif
