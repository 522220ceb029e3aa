/* The recipe behind each binary that a program saved, in this run or an earlier one. */
#ifndef CLDIAG_TWIN_BINARIES_H
#define CLDIAG_TWIN_BINARIES_H

#include "layer/state/builds.h"

void binary_remember(const void *binary, size_t size, struct recipe *recipe);
/* Returns a reference, or NULL unless all of them were made from one text. */
struct recipe *binaries_recall(size_t count, const unsigned char *const *binaries,
                               const size_t *sizes);

#endif
