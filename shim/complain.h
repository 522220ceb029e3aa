#ifndef CLDIAG_SHIM_COMPLAIN_H
#define CLDIAG_SHIM_COMPLAIN_H

#include <stdio.h>

/* The layer's outputs may not exist, so the shim has only standard error. */
#define COMPLAIN(format, ...) fprintf(stderr, "cldiag: error: " format "\n", __VA_ARGS__)

#endif
