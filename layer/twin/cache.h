/* cache_dir: values on disk, found by keys of any size. Failures only make misses. */
#ifndef CLDIAG_TWIN_CACHE_H
#define CLDIAG_TWIN_CACHE_H

#include "text/text.h"

enum cache_kind { CACHE_PLAN, CACHE_MACROS, CACHE_RECIPE };

bool cache_is_on(void);
/* On success `value` holds the value alone. */
bool cache_load(enum cache_kind kind, const void *key, size_t key_size, struct text *value);
void cache_store(enum cache_kind kind, const void *key, size_t key_size, const struct text *value);

#endif
