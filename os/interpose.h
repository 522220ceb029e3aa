/* Stands in for a function whose signature is unknown, to hear of each call of it. */
#ifndef CLDIAG_OS_INTERPOSE_H
#define CLDIAG_OS_INTERPOSE_H

#include <stdint.h>

/* The function may take this many integers and pointers, and eight floating-point numbers, and
 * return an integer, a pointer or nothing. */
enum { INTERPOSED_WORDS = 24 };

struct interposition {
    void *target;
    void *state;
    /* Words past the function's own parameters hold anything, as may the top of a narrow one. */
    void (*before)(void *state, const uintptr_t *words);
    void (*after)(void *state, const uintptr_t *words, uintptr_t result);
};

/* The address to call in place of `target`. NULL when all are taken, and on a machine whose
 * calling convention is not provided for. */
void *interpose(struct interposition interposition);

#endif
