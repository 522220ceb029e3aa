/* What the built-in functions do with the pointers and images that they are given. */
#ifndef CLDIAG_BUILTINS_H
#define CLDIAG_BUILTINS_H

#include "common/span.h"

/* Of enum fact. FACT_MAY_STORE for a function or an argument that is not known. */
unsigned builtin_argument_facts(struct span function, size_t argument);

#endif
