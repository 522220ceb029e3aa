/* A set of bytes, as a malloc'd list of ascending spans. */
#ifndef CLDIAG_SPANS_H
#define CLDIAG_SPANS_H

#include "layer/analysis/storage.h"

/* Adds `span` to the set, or takes it out. False, with no change, if the list would grow too long.
 */
bool spans_paint(struct byte_span **list, size_t *count, struct byte_span span, bool is_added);

#endif
