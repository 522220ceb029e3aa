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
};

struct sighting {
    struct table_entry entry;
    struct sighting_key key;
    uint64_t count;
    bool is_suppressed;
    char fingerprint[17];
};

struct tally {
    uint64_t errors, warnings, repeated, suppressed;
    uint64_t by_rule[RULE_COUNT];
};

void sightings_start(struct text *complaints);
void sightings_after_fork(void);
/* Counts it, and sets `nth` from 1. NULL if it is known to be suppressed, or memory ran out. */
struct sighting *sighting_count(struct sighting_key key, uint64_t *nth);
/* Notes the finding's fingerprint, and returns whether a suppression matches it. */
bool sighting_settle(struct sighting *sighting, const struct finding *finding);
struct tally sightings_tally(void);
/* The summary's `occurrences` and `suppressions_used`. */
void sightings_add_json(struct text *text);

#endif
