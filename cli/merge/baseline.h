/* Findings that are known already. A record with a site matches by that, and one without by its
 * fingerprint. */
#ifndef CLDIAG_CLI_BASELINE_H
#define CLDIAG_CLI_BASELINE_H

#include "cli/merge/merged.h"
#include "common/baseline_keys.h"

struct known {
    uint8_t severity; /* An enum level. */
    bool was_seen;
};

/* All zeros is empty. */
struct baseline {
    struct merged records;
    struct table keys;         /* Of struct known, by site or else by fingerprint. */
    struct table fingerprints; /* Of numbers in `keys`, for findings that have no site. */
    bool lacks_sites;
};

/* `paths` ends with NULL. */
void baseline_load(struct baseline *baseline, const char *const *paths, struct text *complaints);
/* A warning that has become an error is new. */
void baseline_apply(struct baseline *baseline, struct merged *merged);
/* After baseline_apply: lists the entries that nothing matched. */
void baseline_note_unmatched(const struct baseline *baseline, struct merged *merged);
/* What a run hands down to its processes, and what a run inside it makes of that. */
void baseline_list(const struct baseline *baseline, struct baseline_keys *keys);
void inherited_baseline_apply(const struct baseline_keys *keys, struct merged *merged);
void baseline_free(struct baseline *baseline);

#endif
