/* Each distinct finding, counted, so that a repeat is dropped before anything is paid for it. */
#ifndef CLDIAG_SIGHTINGS_H
#define CLDIAG_SIGHTINGS_H

#include "common/finding.h"
#include "layer/report/stacks.h"

/* What makes two findings the same one. */
struct sighting_key {
    const struct stack *stack;
    const char *kernel; /* Interned. */
    uint64_t topic;
    enum rule rule;
    enum level severity;
    uint32_t test; /* Each test must hear of a mistake, though only the first is counted as new. */
};

struct sighting {
    struct table_entry entry;
    struct sighting_key key;
    uint64_t count;
    bool is_suppressed;
    _Atomic bool repeats_other_test;
    char fingerprint[17], site[17];
    /* An earlier one that counts for this one too, since only libraries' frames differ. */
    struct sighting *original;
    uint64_t earlier; /* Its count until then. */
    struct place_entry {
        struct table_entry entry;
        struct sighting *sighting;
    } by_place, by_place_in_any_test;
};

struct tally {
    uint64_t errors, warnings, repeated, suppressed;
    uint64_t by_rule[RULE_COUNT], times_by_rule[RULE_COUNT];
};

void sightings_start(struct text *complaints);
void sightings_after_fork(void);
/* Counts it, and sets `nth` from 1. NULL if it is known to be suppressed, or memory ran out. */
struct sighting *sighting_count(struct sighting_key key, uint64_t *nth);
/* Notes what identifies the finding, and returns whether to write it: not if a suppression matches
 * it or its `native` frames, or if it turns out to be a repeat. That also corrects `nth`. */
bool sighting_settle(struct sighting *sighting, const struct finding *finding, struct frames native,
                     uint64_t *nth);
/* Undoes its counting, for a finding that turns out to be expected. */
void sighting_take_back(struct sighting *sighting);
struct tally sightings_tally(void);
/* The summary's `occurrences`, `site_occurrences` and `suppressions_used`. */
void sightings_add_json(struct text *text);

#endif
