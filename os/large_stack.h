/* Libraries that the layer calls may need far more stack than the program gave its thread. */
#ifndef CLDIAG_OS_LARGE_STACK_H
#define CLDIAG_OS_LARGE_STACK_H

#include <stdbool.h>

/* Runs `work` on this thread: on its own stack if that has room, else on a borrowed one. False if
 * there was no memory for one. */
bool run_with_large_stack(void (*work)(void *state), void *state);

#endif
