/* Turns stacks into functions, files and lines. Call these with no lock held. */
#ifndef CLDIAG_SYMBOLS_H
#define CLDIAG_SYMBOLS_H

#include "layer/report/stacks.h"

/* Without the frames of the loader and of layers, and without those that run before main. The
 * result lasts. */
struct frames stack_frames(const struct stack *stack);
/* The frames that fingerprints are made of, and that stored suppressions may name: the
 * interpreter's in place of Python's, and only the inlined ones that libdw's own search finds. */
struct frames stack_native_frames(const struct stack *stack);

#endif
