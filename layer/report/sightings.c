#include "layer/report/sightings.h"

#include "common/hash.h"
#include "common/os.h"
#include "common/suppressions.h"
#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sites.h"

#include <inttypes.h>
#include <stdlib.h>

static struct table sightings, places;
static struct suppressions suppressions;

#define EACH_SIGHTING(name)                                                                        \
    for (struct sighting * (name) = table_next(&sightings, NULL); (name);                          \
         (name) = table_next(&sightings, &(name)->entry))

void sightings_start(struct text *complaints)
{
    struct text path = {0};
    os_add_expanded_path(&path, option_text(SETTING_SUPPRESSIONS));
    if (path.length)
        suppressions_load(&suppressions, text_string(&path), complaints);
    text_free(&path);
}

void sightings_after_fork(void)
{
    EACH_SIGHTING (sighting)
        sighting->count = 0;
}

static bool is_same_key(const struct sighting_key *a, const struct sighting_key *b)
{
    return a->stack == b->stack && a->kernel == b->kernel && a->topic == b->topic &&
           a->rule == b->rule && a->severity == b->severity;
}

struct sighting *sighting_count(struct sighting_key key, uint64_t *nth)
{
    uint64_t hash = hash_word(
        hash_word(hash_word(key.rule, (uintptr_t)key.stack), (uintptr_t)key.kernel), key.topic);
    lock_take(LOCK_SIGHTINGS);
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
    *nth = sighting ? ++sighting->count : 0;
    bool is_suppressed = sighting && sighting->is_suppressed;
    lock_drop(LOCK_SIGHTINGS);
    return is_suppressed ? NULL : sighting;
}

/* The first sighting of the same mistake at the same lines of the user's. */
static struct sighting *first_at_place(struct sighting *sighting, const struct finding *finding)
{
    struct sighting_key key = sighting->key;
    uint64_t hash =
        hash_word(hash_string(key.topic, finding->site), digest_users_addresses(finding->stack));
    for (struct table_entry *entry = table_chain(&places, hash); entry; entry = entry->next) {
        struct sighting *first = ((struct place_entry *)entry)->sighting;
        key.stack = first->key.stack;
        if (entry->hash == hash && is_same_key(&first->key, &key))
            return first;
    }
    sighting->by_place.sighting = sighting;
    table_add(&places, &sighting->by_place.entry, hash);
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
            sighting->is_suppressed ? sighting : first_at_place(sighting, finding);
        if (first != sighting) {
            sighting->original = first;
            sighting->earlier = first->count;
            first->count += sighting->count;
            sighting->count = 0;
        }
    }
    *nth += sighting->earlier;
    const uint64_t repeat = option_number(SETTING_REPEAT);
    bool is_wanted = !sighting->is_suppressed && (!repeat || *nth <= repeat);
    lock_drop(LOCK_SIGHTINGS);
    return is_wanted;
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
            ++*(sighting->key.severity == LEVEL_ERROR ? &tally.errors : &tally.warnings);
            tally.by_rule[sighting->key.rule]++;
            tally.repeated += sighting->count - 1;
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
