#include "cli/merge/baseline.h"

#include "cli/console.h"
#include "cli/merge/reader.h"
#include "common/library_frames.h"

static uint32_t find(const struct table *table, const char *key)
{
    return key ? table_find(table, key, strlen(key)) : TABLE_NONE;
}

static void add_key(struct baseline *baseline, uint32_t entry_number)
{
    const struct merged *records = &baseline->records;
    const struct entry *entry = table_value(&records->entries, entry_number);
    uint32_t key =
        table_add_string(&baseline->keys, table_key(&records->entries, entry_number), NULL);
    ((struct known *)table_value(&baseline->keys, key))->severity = entry->severity;
    baseline->lacks_sites |= !merged_site(records, entry_number);
    uint32_t alias =
        table_add_string(&baseline->fingerprints, merged_fingerprint(records, entry_number), NULL);
    *(uint32_t *)table_value(&baseline->fingerprints, alias) = key;
}

void baseline_load(struct baseline *baseline, const char *const *paths, struct text *complaints)
{
    *baseline = (struct baseline){.keys.value_size = sizeof(struct known),
                                  .fingerprints.value_size = sizeof(uint32_t)};
    struct merged *records = &baseline->records;
    merged_init(records);
    for (; *paths; paths++)
        read_path(records, *paths);
    for (uint32_t i = 0; i < records->notices.count; i++)
        if (merged_notice(records, i) == NOTICE_UNREADABLE)
            text_format(complaints, "can't use the baseline: %s\n",
                        table_key(&records->notices, i));
    for (uint32_t i = 0; i < records->entries.count; i++)
        add_key(baseline, i);
}

static void apply_key(struct baseline *baseline, struct entry *entry, uint32_t key)
{
    if (key == TABLE_NONE)
        return;
    struct known *known = table_value(&baseline->keys, key);
    known->was_seen = true;
    if (entry->standing == STANDING_NEW && entry->severity >= known->severity)
        entry->standing = STANDING_BASELINE;
}

static void apply_to_entry(struct baseline *baseline, struct entry *entry, const char *site,
                           const char *fingerprint)
{
    apply_key(baseline, entry, find(&baseline->keys, site));
    apply_key(baseline, entry, find(&baseline->keys, fingerprint));
    uint32_t alias = site ? TABLE_NONE : find(&baseline->fingerprints, fingerprint);
    if (alias != TABLE_NONE)
        apply_key(baseline, entry, *(uint32_t *)table_value(&baseline->fingerprints, alias));
}

void baseline_apply(struct baseline *baseline, struct merged *merged)
{
    if (!baseline->keys.count)
        return;
    bool has_sites = false;
    for (uint32_t i = 0; i < merged->entries.count; i++) {
        apply_to_entry(baseline, table_value(&merged->entries, i), merged_site(merged, i),
                       merged_fingerprint(merged, i));
        has_sites |= merged_site(merged, i) != NULL;
    }
    struct cursor cursor = {merged, .new_only = true, .in_kernels_only = true, .unlimited = true};
    while (cursor_next(&cursor))
        apply_to_entry(baseline, cursor.entry, cursor.finding->replaced_site,
                       cursor.finding->replaced_fingerprint);
    if (baseline->lacks_sites && has_sites)
        merged_add_notice(merged, NOTICE_OLD_BASELINE,
                          "its records have no site, so a new mistake that looks like a known one "
                          "may pass; record it again to make it sharper");
}

void baseline_note_unmatched(const struct baseline *baseline, struct merged *merged)
{
    struct text notice = {0};
    for (struct cursor cursor = {.merged = &baseline->records}; cursor_next(&cursor);) {
        const struct finding *finding = cursor.finding;
        uint32_t key = find(&baseline->keys, finding_identity(finding));
        if (((const struct known *)table_value(&baseline->keys, key))->was_seen)
            continue;
        notice.length = 0;
        add_plain(&notice, "%s: %.160s [%s]", finding->rule, finding->message,
                  finding_identity(finding));
        if (finding->stack.count) {
            text_add(&notice, "\nwas at ");
            finding_add_frame(&notice, users_frame(finding->stack));
        }
        merged_add_notice(merged, NOTICE_NOT_SEEN, whole_string(&notice));
    }
    text_free(&notice);
}

void baseline_list(const struct baseline *baseline, struct baseline_keys *keys)
{
    for (uint32_t i = 0; i < baseline->keys.count; i++)
        baseline_keys_add(keys, table_key(&baseline->keys, i),
                          ((const struct known *)table_value(&baseline->keys, i))->severity);
}

void inherited_baseline_apply(const struct baseline_keys *keys, struct merged *merged)
{
    struct cursor cursor = {merged, .new_only = true, .unlimited = true};
    while (keys->entries.length && cursor_next(&cursor))
        if (baseline_keys_cover(keys, cursor.finding))
            cursor.entry->standing = STANDING_BASELINE;
}

void baseline_free(struct baseline *baseline)
{
    merged_free(&baseline->records);
    table_free(&baseline->keys);
    table_free(&baseline->fingerprints);
}
