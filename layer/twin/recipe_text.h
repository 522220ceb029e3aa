/* A recipe in the pairs of a request, for the rewriter and for the cache. */
#ifndef CLDIAG_TWIN_RECIPE_TEXT_H
#define CLDIAG_TWIN_RECIPE_TEXT_H

#include "common/twin/protocol.h"
#include "layer/state/builds.h"

/* All that decides what the unit means: builds of one text at other times add the same. */
void add_unit_contents(struct text *text, const struct source_unit *unit);
void add_unit(struct text *text, const struct source_unit *unit);

void recipe_write(struct text *text, const struct recipe *recipe);
/* NULL if the text is no recipe. */
struct recipe *recipe_read(const struct text *text);

#endif
