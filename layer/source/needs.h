/* Finds what the source needs that not every device has. */
#ifndef CLDIAG_NEEDS_H
#define CLDIAG_NEEDS_H

#include "layer/source/need.h"
#include "layer/source/syntax.h"

enum { MAX_NEEDS = 32 };

/* Fills `needs` with strings that live as long as the workspace, and returns their count. */
size_t find_needs(const struct syntax *syntax, const struct tokens *enabled_extensions,
                  struct outline_need needs[MAX_NEEDS]);

#endif
