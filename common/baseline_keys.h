/* The baseline of a `cldiag run`, as it is handed down through the run's folder: to the layer, so
 * that a known finding fails no test, and to any run inside that one. */
#ifndef CLDIAG_BASELINE_KEYS_H
#define CLDIAG_BASELINE_KEYS_H

#include "common/finding.h"

/* All zeros is the empty one. */
struct baseline_keys {
    struct text entries; /* Sorted by baseline_keys_save. */
};

/* `key` is a site or a fingerprint. The entry covers findings of this severity, or milder. */
void baseline_keys_add(struct baseline_keys *keys, const char *key, enum level severity);
void baseline_keys_add_all(struct baseline_keys *keys, const struct baseline_keys *more);
/* Failures leave their cause in errno. A folder without a baseline has the empty one. */
bool baseline_keys_save(struct baseline_keys *keys, const char *folder);
bool baseline_keys_load(struct baseline_keys *keys, const char *folder);
bool baseline_keys_cover(const struct baseline_keys *keys, const struct finding *finding);
void baseline_keys_free(struct baseline_keys *keys);

#endif
