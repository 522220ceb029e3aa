/* Whether a kernel takes its arguments' bits as the numbers that it declares. */
#ifndef CLDIAG_NUMBER_USE_H
#define CLDIAG_NUMBER_USE_H

#include "layer/source/body.h"

/* Floats are sorted, and their extremes found, through pointers to integers. */
enum loaded_value { LOADED_INTEGER, LOADED_OTHER };

/* For every token of a body. */
void note_number_use(struct body *body, size_t at);
/* FACT_COMPUTED or FACT_COPIED, for the value that the tokens from `first` to `last` load. */
unsigned facts_of_load(const struct body *body, size_t first, size_t last, enum loaded_value value);
/* FACT_STORED_FIRST, unless the pointer at `mention` was loaded through before this assignment. */
unsigned facts_of_store(const struct body *body, size_t mention, size_t equals, uint32_t node);
/* FACT_STRIDED, unless the subscript is a variable or a work-item's id. */
unsigned facts_of_subscript(const struct syntax *syntax, size_t open);

#endif
