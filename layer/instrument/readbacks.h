/* Reads that the layer has enqueued behind launches, kept until they are complete and judged. */
#ifndef CLDIAG_READBACKS_H
#define CLDIAG_READBACKS_H

#include "layer/analysis/clocks.h"
#include "layer/instrument/held_events.h"
#include "layer/state/command.h"

/* The first member of its owner. */
struct readback {
    struct readback *next, **link; /* `link` points to it while it is listed. */
    struct chain *chain;           /* The launch's place. */
    uint64_t position;
    uint64_t launch_number;     /* Only with options.captures_findings. */
    struct reference unflushed; /* Its queue, unless that has been flushed since. */
    cl_event last;              /* Of the latest command. */
    struct held_event *held;
    bool awaits_user_event;
};

/* Under LOCK_ORDER. Start with `end` at `first`. */
struct readbacks {
    struct readback *first, **end;                /* Oldest first. */
    _Atomic size_t count;                         /* With those that are being judged. */
    size_t room;                                  /* See HARVEST_ROOM. */
    void (*on_unlink)(struct readback *readback); /* May be NULL. */
    /* With no lock held. It owns the readback, whose commands are complete or have failed. */
    void (*conclude)(struct call *call, struct readback *readback, bool is_complete);
};

enum harvest {
    HARVEST_READY,  /* The oldest, while their reads are complete. */
    HARVEST_ROOM,   /* Also waits for the oldest, while too many are pending. */
    HARVEST_SEEN,   /* Those whose launch the program knows to be complete, if their reads are. */
    HARVEST_WAITED, /* Also waits for those reads. */
    HARVEST_ALL,    /* All that no user event holds back. */
};

/* These three under LOCK_ORDER. */
void readbacks_add(struct readbacks *list, struct readback *readback,
                   const struct command *command);
void readbacks_remove(struct readbacks *list, struct readback *readback);
void readbacks_after_fork(struct readbacks *list);

/* With no lock held. */
void readbacks_harvest(struct call *call, struct readbacks *list, enum harvest which);
void readback_flush(const struct readback *readback);
/* Makes `event`, of a command that was just enqueued for `launch`, its latest. */
void readback_extend(struct readback *readback, const struct command *launch, cl_event event);
/* Releases its events and its chain. */
void readback_end(struct readback *readback);

#endif
