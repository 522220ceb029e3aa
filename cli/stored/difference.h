/* Finds where two runs of one launch differ. Both must have the same shape: the same kinds and
 * sizes of arguments and memory. docs/capture.md gives the rules. */
#ifndef CLDIAG_CLI_STORED_DIFFERENCE_H
#define CLDIAG_CLI_STORED_DIFFERENCE_H

#include "common/capture/stored.h"

struct tolerance {
    bool is_given; /* If not, each type has its own. */
    double value;
};

enum scope {
    SCOPE_VALUES,      /* Arguments that are no memory. */
    SCOPE_HOST_INPUTS, /* What the host had written before the launch. */
    SCOPE_ALL_INPUTS,
    SCOPE_OUTPUTS, /* What either run changed. */
};

struct pair {
    const struct stored_launch *sides[2];
    struct tolerance tolerance;
};

/* Of the first parameter that differs. */
struct difference {
    const struct stored_argument *argument; /* NULL for memory that is no argument. */
    size_t memory;
    bool is_by_digest; /* Nothing more is known. */
    int64_t index;     /* Of the first element. A pointer into an allocation may look back. */
    const struct field *field;
    size_t component;
    const unsigned char *values[2];
    size_t count, total; /* Elements. */
    double largest;      /* Of the finite differences. */
    size_t non_finite_count;
    /* If wanted: 1 for each element that differs. The caller frees it. */
    bool wants_marks;
    unsigned char *marks;
};

/* False, after saying why, if it is no number of 0 or more. Takes NULL for none. */
bool tolerance_parse(const char *text, struct tolerance *tolerance);
double tolerance_for(struct tolerance tolerance, enum scalar scalar);
bool have_same_shape(const struct stored_launch *a, const struct stored_launch *b);
/* `difference` starts as zeros, apart from `wants_marks`. */
bool find_difference(const struct pair *pair, enum scope scope, struct difference *difference);

#endif
