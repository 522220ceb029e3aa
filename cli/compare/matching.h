/* Finds the launch of the second recording that belongs to one of the first.
 *
 * A stream is the launches of one thread on one queue. If each recording is a single stream, they
 * match in order. Otherwise numbers of threads and queues mean nothing, and threads may share out
 * their work differently, so launches match by what went into them. The index lies in temporary
 * files, so memory does not grow with the run. */
#ifndef CLDIAG_CLI_COMPARE_MATCHING_H
#define CLDIAG_CLI_COMPARE_MATCHING_H

#include "cli/compare/recording.h"
#include "cli/merge/table.h"

struct matching {
    int entries, slots; /* Descriptors of the second recording's index. */
    int wanted;         /* Of the first recording's exact keys. */
    bool has_files;
    uint64_t counts[2]; /* Of launches. */
    uint64_t slot_count;
    uint64_t first_unmatched;
    struct table streams; /* The first recording's, each with the entry that it expects next. */
    bool is_in_order;
};

/* Reads both to their ends. It exits with a message if there is no room for the index. */
bool matching_prepare(struct matching *matching, struct recording recordings[2]);
/* Call it for each launch of the first, in order. False if none is left that could be its match. */
bool matching_take(struct matching *matching, const struct stored_launch *launch, uint32_t process,
                   struct place *match);
/* The first launch of the second that was never taken. */
bool matching_find_leftover(struct matching *matching, struct place *place);
void matching_free(struct matching *matching);

#endif
