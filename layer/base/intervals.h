/* A set of ranges that may overlap, searched in logarithmic time. The user owns the entries, which
 * are members of its own structs, and locks. The empty set is NULL. */
#ifndef CLDIAG_INTERVALS_H
#define CLDIAG_INTERVALS_H

#include <stdbool.h>
#include <stddef.h>

struct interval {
    size_t start, end; /* These must not change while it is in a set. */
    void *owner;
    struct interval *below, *above;
    size_t furthest_end; /* Of it and all under it. */
};

void intervals_add(struct interval **set, struct interval *entry);
void intervals_remove(struct interval **set, struct interval *entry);

/* Whether the search ends at this owner. NULL takes the first. */
typedef bool interval_test(void *owner, void *state);
/* The owner of an entry that passes the test and meets the range; NULL if there is none. */
void *intervals_meeting(const struct interval *set, size_t start, size_t end, interval_test *test,
                        void *state);
/* The same among the entries that begin at `start`. */
void *intervals_at(const struct interval *set, size_t start, interval_test *test, void *state);

#endif
