/* Finds the valid word nearest to a mistyped one. */
#ifndef CLDIAG_SPELLING_H
#define CLDIAG_SPELLING_H

#include <stddef.h>

/* Start from {.typed = word}, offer every valid word, and read `nearest`. */
struct spelling {
    const char *typed;
    const char *nearest;
    size_t distance;
};

void spelling_offer(struct spelling *spelling, const char *valid);

#endif
