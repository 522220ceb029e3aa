#include "layer/report/sightings.h"

#include "common/hash.h"
#include "common/placeholders.h"
#include "common/suppressions.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sites.h"

#include <inttypes.h>
#include <stdlib.h>

static struct table sightings, places, places_in_any_test;
static struct suppressions suppressions;

#define EACH_SIGHTING(name)                                                                        \
    for (struct sighting * (name) = table_next(&sightings, NULL); (name);                          \
         (name) = table_next(&sightings, &(name)->entry))

void sightings_start(struct text *complaints)
{
    struct text path = {0};
    add_expanded_path(&path, option_text(SETTING_SUPPRESSIONS));
    if (path.length)
        suppressions_load(&suppressions, text_string(&path), complaints);
    text_free(&path);
}

void sightings_after_fork(void)
{
    EACH_SIGHTING (sighting) {
        sighting->count = 0;
        sighting->repeats_other_test = false;
    }
}

static bool is_same_key(const struct sighting_key *a, const struct sighting_key *b)
{
    return a->stack == b->stack && a->kernel == b->kernel && a->topic == b->topic &&
           a->rule == b->rule && a->severity == b->severity && a->test == b->test;
}

static struct sighting *find_or_add(struct sighting_key key)
{
    uint64_t hash = hash_word(
        hash_word(hash_word(key.rule, (uintptr_t)key.stack), (uintptr_t)key.kernel), key.topic);
    hash = hash_word(hash, key.test);
    struct sighting *sighting = table_chain(&sightings, hash);
    while (sighting && !is_same_key(&sighting->key, &key))
        sighting = (struct sighting *)sighting->entry.next;
    if (!sighting && (sighting = allocate(sizeof *sighting))) {
        sighting->key = key;
        if (!table_add(&sightings, &sighting->entry, hash)) {
            free(sighting);
            sighting = NULL;
        }
    }
    if (sighting && sighting->original)
        sighting = sighting->original;
    return sighting;
}

struct sighting *sighting_count(struct sighting_key key, uint64_t *nth)
{
    lock_take(LOCK_SIGHTINGS);
    struct sighting *sighting = find_or_add(key);
    *nth = sighting ? ++sighting->count : 0;
    bool is_suppressed = sighting && sighting->is_suppressed;
    lock_drop(LOCK_SIGHTINGS);
    return is_suppressed ? NULL : sighting;
}

/* The first sighting of the same mistake at the same lines of the user's. */
static struct sighting *first_at_place(struct sighting *sighting, const struct finding *finding,
                                       bool in_any_test)
{
    struct table *table = in_any_test ? &places_in_any_test : &places;
    struct sighting_key key = sighting->key;
    uint64_t hash =
        hash_word(hash_string(key.topic, finding->site), digest_users_addresses(finding->stack));
    hash = hash_word(hash, in_any_test ? 0 : key.test);
    for (struct table_entry *entry = table_chain(table, hash); entry; entry = entry->next) {
        struct sighting *first = ((struct place_entry *)entry)->sighting;
        key.stack = first->key.stack;
        key.test = in_any_test ? first->key.test : key.test;
        if (entry->hash == hash && is_same_key(&first->key, &key))
            return first;
    }
    struct place_entry *own = in_any_test ? &sighting->by_place_in_any_test : &sighting->by_place;
    own->sighting = sighting;
    table_add(table, &own->entry, hash);
    return sighting;
}

static bool matches_suppression(const struct finding *finding, struct frames native)
{
    struct finding as_native = *finding;
    as_native.stack = native;
    bool matched = suppressions_match(&suppressions, finding);
    return (native.items != finding->stack.items &&
            suppressions_match(&suppressions, &as_native)) ||
           matched;
}

bool sighting_settle(struct sighting *sighting, const struct finding *finding, struct frames native,
                     uint64_t *nth)
{
    lock_take(LOCK_SIGHTINGS);
    if (!*sighting->site) {
        memcpy(sighting->fingerprint, finding->fingerprint, sizeof sighting->fingerprint);
        memcpy(sighting->site, finding->site, sizeof sighting->site);
        sighting->is_suppressed = matches_suppression(finding, native);
        struct sighting *first =
            sighting->is_suppressed ? sighting : first_at_place(sighting, finding, false);
        if (first != sighting) {
            sighting->original = first;
            sighting->earlier = first->count;
            first->count += sighting->count;
            sighting->count = 0;
        } else if (!sighting->is_suppressed) {
            const struct sighting *earliest = first_at_place(sighting, finding, true);
            sighting->repeats_other_test = earliest != sighting && earliest->count;
        }
    }
    *nth += sighting->earlier;
    const uint64_t repeat = option_number(SETTING_REPEAT);
    bool is_wanted = !sighting->is_suppressed && (!repeat || *nth <= repeat);
    lock_drop(LOCK_SIGHTINGS);
    return is_wanted;
}

void sighting_take_back(struct sighting *sighting)
{
    lock_take(LOCK_SIGHTINGS);
    sighting->count = 0;
    lock_drop(LOCK_SIGHTINGS);
}

static bool is_counted(const struct sighting *sighting)
{
    return sighting->count && sighting->key.severity <= LEVEL_WARNING;
}

struct tally sightings_tally(void)
{
    struct tally tally = {0};
    lock_take(LOCK_SIGHTINGS);
    EACH_SIGHTING (sighting) {
        if (is_counted(sighting) && sighting->is_suppressed) {
            tally.suppressed += sighting->count;
        } else if (is_counted(sighting)) {
            bool is_new = !sighting->repeats_other_test;
            *(sighting->key.severity == LEVEL_ERROR ? &tally.errors : &tally.warnings) += is_new;
            tally.by_rule[sighting->key.rule] += is_new;
            tally.times_by_rule[sighting->key.rule] += sighting->count;
            tally.repeated += sighting->count - is_new;
        }
    }
    lock_drop(LOCK_SIGHTINGS);
    return tally;
}

struct occurrence {
    const char *identity;
    uint64_t count;
};

static int by_identity(const void *a, const void *b)
{
    return strcmp(((const struct occurrence *)a)->identity,
                  ((const struct occurrence *)b)->identity);
}

static void add_occurrences(struct text *text, bool by_site)
{
    struct occurrence *list = allocate(sightings.count * sizeof *list);
    size_t count = 0;
    if (!list)
        return;
    EACH_SIGHTING (sighting) {
        if (is_counted(sighting) && !sighting->is_suppressed && *sighting->fingerprint)
            list[count++] = (struct occurrence){by_site ? sighting->site : sighting->fingerprint,
                                                sighting->count};
    }
    /* Distinct findings may share a fingerprint or a site. */
    qsort(list, count, sizeof *list, by_identity);
    const char *separator = "";
    for (size_t i = 0; i < count; i++) {
        if (i + 1 < count && !by_identity(&list[i], &list[i + 1])) {
            list[i + 1].count += list[i].count;
        } else if (list[i].count > 1) {
            text_format(text, "%s\"%s\":%" PRIu64, separator, list[i].identity, list[i].count);
            separator = ",";
        }
    }
    free(list);
}

void sightings_add_json(struct text *text)
{
    lock_take(LOCK_SIGHTINGS);
    text_add(text, ",\"occurrences\":{");
    add_occurrences(text, false);
    text_add(text, "},\"site_occurrences\":{");
    add_occurrences(text, true);
    text_add(text, "},\"suppressions_used\":[");
    const char *separator = "";
    for (size_t i = 0; i < suppressions.count; i++) {
        if (suppressions.items[i].used) {
            text_format(text, "%s%u", separator, suppressions.items[i].line);
            separator = ",";
        }
    }
    text_add_char(text, ']');
    lock_drop(LOCK_SIGHTINGS);
}
