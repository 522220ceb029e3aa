/* Whether the insides of kernels can be checked on this machine. */
#ifndef CLDIAG_KERNEL_TEST_H
#define CLDIAG_KERNEL_TEST_H

#include "common/settings.h"
#include "common/twin/rewriter.h"

/* Has a small kernel rewritten, and adds to `page` the programs that it found. */
bool kernel_test(const char *layer, const struct settings *settings, struct text *page,
                 struct setback *setback);

#endif
