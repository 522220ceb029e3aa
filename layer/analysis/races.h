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
    uint64_t stamp; /* Of the pass in which its clock is spread over the chains; start with 0. */
};

/* An access that may outlive its memory object. */
struct touch {
    struct storage *storage;
    struct reference memory;
    const char *parameter;
    unsigned use;
    struct region region;
};

/* These three under LOCK_ORDER. */
void races_check(struct call *call, struct runnable *command, const struct touch *touch);
/* Whether a pending command that may write the storage is not ordered before this one. */
bool races_may_be_overwritten(const struct storage *storage, const struct command *command);
/* The driver refused a command that was entered already. */
void races_withdraw(struct storage *storage, const struct chain *chain, uint64_t position);

/* The short way, where the latest record is of the same chain and range and no other chain's can
 * conflict. False if races_check is needed; nothing is lost by having tried. */
static inline bool races_renew(const struct access *access, struct mark mark, const char *kernel)
{
    struct storage *storage = access->memory->root->storage;
    if (!storage)
        return false;
    bool writes = access->use & USE_WRITE;
    struct record_list *own = writes ? &storage->writes : &storage->reads,
                       *other = writes ? &storage->reads : &storage->writes;
    if (own->only_chain != mark.chain || !own->count ||
        (other->count && other->only_chain != mark.chain))
        return false;
    struct record *last = &own->items[own->count - 1];
    if (last->region.start != access->region.start || last->region.end != access->region.end ||
        (last->region.rows | access->region.rows) || last->use != access->use)
        return false;
    last->mark = mark;
    last->kernel = kernel;
    last->parameter = access->parameter ? access->parameter->name : NULL;
    return true;
}

/* memory.svm: a free that does not wait. Takes NULL. */
void check_not_in_use(struct call *call, const struct memory *block);

#endif
