/* The twin's sources. */
#ifndef CLDIAG_REWRITER_UNITS_H
#define CLDIAG_REWRITER_UNITS_H

#include "rewriter/syntax/tree.h"

/* units.c: the unit's text with the kernel and a checked copy of each function that it reaches. Of
 * the originals only prototypes stay, and of other kernels nothing. */
char *write_unit(const struct unit *unit);

/* kernel_entry.c; adds the hidden parameters to the plan. */
struct kernel_entry {
    const char *parameters, *prologue, *epilogue;
};
struct kernel_entry write_kernel_entry(void);

/* preamble.c: what precedes each unit. It depends on all that they hold. */
char *write_preamble(void);

#endif
