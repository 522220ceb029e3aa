/* The branches that are open in a walk through a function; see conditions.h. */
#ifndef CLDIAG_SOURCE_BRANCHES_H
#define CLDIAG_SOURCE_BRANCHES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a value is computed from, as a set. Empty for a constant. */
enum basis { BASIS_POSITION = 1 << 0, BASIS_ARGUMENTS = 1 << 1, BASIS_DATA = 1 << 2 };

enum { MAX_BRANCHES = 16, MAX_BRANCH_NOTES = 8 };

struct branch {
    size_t end;
    size_t else_end; /* 0 if no `else` is still to come. */
    bool is_else;
    size_t note_count;
    struct {
        uint32_t node;
        unsigned facts;
    } notes[MAX_BRANCH_NOTES]; /* What its first side does. */
};

struct conditions {
    struct branch branches[MAX_BRANCHES]; /* Around the token being read, outermost first. */
    size_t depth;
    size_t skipped_until; /* A branch may have jumped this far. */
};

#endif
