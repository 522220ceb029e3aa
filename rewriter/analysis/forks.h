/* Forks: the conditions that could take part of a group to a barrier.
 *
 * The group votes on each (runtime/barriers.cl). After a split vote, a work-item that gets to a
 * barrier before the group has rejoined is at fault. A vote is a barrier itself, so it may stand
 * only where the whole group is known to be; one fork that doesn't allow this rules out all. */
#ifndef CLDIAG_REWRITER_FORKS_H
#define CLDIAG_REWRITER_FORKS_H

#include "rewriter/syntax/tree.h"

struct forks {
    LIST(struct node *) all;
    bool are_all_final; /* A split ends the kernel for some, so the group never rejoins. */
};
extern struct forks forks;

/* Sets rejoins_after in each fork, and may_be_split in the calls that can follow one. */
void find_forks(void);
/* Also a vote, or a call that leads to either. */
bool holds_barrier(const struct node *node);
/* The fork around a node that has a delayed_jump, or NULL. */
const struct node *delaying_fork(const struct node *node);
/* The one to show as the reason for a split. */
const struct node *deciding_condition(const struct node *fork);

#endif
