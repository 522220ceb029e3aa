/* sync.race: compares a command's accesses with those of the commands still pending. */
#ifndef CLDIAG_RACES_H
#define CLDIAG_RACES_H

#include "layer/analysis/storage.h"

/* A command that nothing but the queues holds back any more. */
struct runnable {
    struct mark mark;
    const struct clock *clock;
    const char *kernel;
    uint32_t thread;
    uint64_t stamp; /* Of the pass in which its clock is spread over the lanes; start with 0. */
};

/* An access that may outlive its memory object. */
struct touch {
    struct storage *storage;
    struct reference memory;
    const char *parameter;
    unsigned use;
    struct region region;
};

/* These two under LOCK_ORDER. */
void races_check(struct call *call, struct runnable *command, const struct touch *touch);
/* The driver refused a command that was entered already. */
void races_withdraw(struct storage *storage, const struct lane *lane, uint64_t position);

/* memory.svm: a free that does not wait. Takes NULL. */
void check_not_in_use(struct call *call, const struct memory *block);

#endif
