#include "cli/merge/merged.h"

#include "cli/console.h"

enum { MOST_NOTICES = 200 };

const struct notice_kind notice_kinds[NOTICE_COUNT] = {
    [NOTICE_UNREADABLE] = {"unreadable", LEVEL_ERROR},
    [NOTICE_UNWRITTEN] = {"not written", LEVEL_ERROR},
    [NOTICE_LOST] = {"lost", LEVEL_WARNING},
    [NOTICE_COMMAND] = {"failed", LEVEL_ERROR},
    [NOTICE_LAST_ACTS] = {"last seen", LEVEL_INFO},
    [NOTICE_NO_CALLS] = {"not checked", LEVEL_ERROR},
    [NOTICE_INCOMPLETE] = {"incomplete", LEVEL_WARNING},
    [NOTICE_UNCHECKED] = {"unchecked", LEVEL_INFO},
    [NOTICE_UNUSED] = {"unused suppression", LEVEL_INFO},
    [NOTICE_NOT_SEEN] = {"in the baseline but not seen", LEVEL_INFO},
    [NOTICE_OLD_BASELINE] = {"old baseline", LEVEL_INFO},
    [NOTICE_LEFT_OUT] = {"left out", LEVEL_INFO},
};

void merged_init(struct merged *merged)
{
    *merged = (struct merged){
        .entries.value_size = sizeof(struct entry),
        .sightings.value_size = sizeof(struct sighting),
        .test_findings.value_size = sizeof(struct test_finding),
        .processes.value_size = sizeof(struct process),
        .rules.value_size = sizeof(struct rule_counts),
        .notices.value_size = sizeof(enum notice),
        .library = "",
    };
}

void merged_free(struct merged *merged)
{
    struct table *tables[] = {&merged->entries,      &merged->sightings, &merged->processes,
                              &merged->rules,        &merged->notices,   &merged->used_suppressions,
                              &merged->files,        &merged->hosts,     &merged->programs,
                              &merged->fingerprints, &merged->tests,     &merged->test_findings};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        table_free(tables[i]);
    spool_free(&merged->spool);
}

uint32_t merged_process(struct merged *merged, uint32_t file, struct span host, int64_t pid,
                        bool starts)
{
    struct table *processes = &merged->processes;
    uint32_t host_number = table_add(&merged->hosts, host.start, host.length, NULL);
    const uint32_t key[] = {file, host_number, (uint32_t)pid, (uint32_t)((uint64_t)pid >> 32)};
    bool added;
    uint32_t first = table_add(processes, key, sizeof key, &added), number = first;
    if (!added && !starts)
        return ((struct process *)table_value(processes, first))->latest;
    if (!added) {
        /* Later ones are reached through the first, so any unused key will do. */
        uint32_t unused = processes->count;
        number = table_add(processes, &unused, sizeof unused, NULL);
    }
    *(struct process *)table_value(processes, number) = (struct process){.pid = pid,
                                                                         .rank = -1,
                                                                         .file = file,
                                                                         .host = host_number,
                                                                         .program = TABLE_NONE,
                                                                         .arguments = TABLE_NONE};
    ((struct process *)table_value(processes, first))->latest = number;
    return number;
}

static void add_sighting(struct merged *merged, uint32_t entry_number, uint32_t process)
{
    struct entry *entry = table_value(&merged->entries, entry_number);
    const uint32_t key[] = {entry_number, process};
    bool added;
    uint32_t number = table_add(&merged->sightings, key, sizeof key, &added);
    struct sighting *sighting = table_value(&merged->sightings, number);
    sighting->records++;
    entry->times++;
    if (!added)
        return;
    sighting->process = process;
    sighting->next = TABLE_NONE;
    if (entry->process_count++)
        ((struct sighting *)table_value(&merged->sightings, entry->last_sighting))->next = number;
    else
        entry->first_sighting = number;
    entry->last_sighting = number;
    ((struct process *)table_value(&merged->processes, process))->has_findings = true;
}

/* Two lines of a kernel that read the same share a fingerprint. They stay two entries, so that
 * suppressing one does not hide the other; the later one's key goes on behind a terminator. */
static uint32_t entry_for(struct merged *merged, const struct envelope *envelope, uint32_t process,
                          bool *added)
{
    struct span identity = envelope->site.length ? envelope->site : envelope->fingerprint;
    uint32_t number = table_add(&merged->entries, identity.start, identity.length, added);
    const struct entry *first = table_value(&merged->entries, number);
    if (*added || first->kernel_lines == envelope->kernel_lines)
        return number;
    /* The summary counts occurrences by the shared key, and this one is accounted for. */
    const uint32_t pair[] = {number, process};
    uint32_t sighting = table_find(&merged->sightings, pair, sizeof pair);
    if (sighting != TABLE_NONE)
        ((struct sighting *)table_value(&merged->sightings, sighting))->records++;
    struct text key = {0};
    text_add_bytes(&key, identity.start, identity.length);
    text_add_char(&key, '\0');
    text_add_unsigned(&key, envelope->kernel_lines);
    number = table_add(&merged->entries, whole_string(&key), key.length, added);
    text_free(&key);
    return number;
}

static void add_test(struct merged *merged, uint32_t entry_number, struct span name,
                     const char *line, size_t length)
{
    struct entry *entry = table_value(&merged->entries, entry_number);
    struct table *all = &merged->test_findings;
    const uint32_t key[] = {entry_number, table_add(&merged->tests, name.start, name.length, NULL)};
    bool added;
    uint32_t number = table_add(all, key, sizeof key, &added);
    if (!added)
        return;
    struct test_finding *found = table_value(all, number);
    *found = (struct test_finding){.test = key[1], .next = TABLE_NONE};
    if (number < MOST_LISTED) {
        found->offset = spool_add(&merged->spool, line, length);
        found->length = (uint32_t)length;
    }
    if (entry->test_count++)
        ((struct test_finding *)table_value(all, entry->last_test))->next = number;
    else
        entry->first_test = number;
    entry->last_test = number;
}

void merged_add_finding(struct merged *merged, uint32_t file, const struct envelope *envelope,
                        const char *line, size_t length)
{
    if (span_is(envelope->severity, level_names[LEVEL_INFO]) ||
        span_is(envelope->severity, level_names[LEVEL_DEBUG]))
        return;
    /* A severity that this version doesn't know must not pass. */
    enum level severity =
        span_is(envelope->severity, level_names[LEVEL_WARNING]) ? LEVEL_WARNING : LEVEL_ERROR;
    bool added;
    uint32_t process = merged_process(merged, file, envelope->host, envelope->pid, false);
    uint32_t number = entry_for(merged, envelope, process, &added);
    struct entry *entry = table_value(&merged->entries, number);
    entry->kernel_lines = envelope->kernel_lines;
    if (added && envelope->site.length)
        entry->fingerprint = 1 + table_add(&merged->fingerprints, envelope->fingerprint.start,
                                           envelope->fingerprint.length, NULL);
    if (added || severity < entry->severity) {
        entry->severity = (uint8_t)severity;
        entry->rule = table_add(&merged->rules, envelope->rule.start, envelope->rule.length, NULL);
        entry->length = 0;
        if (merged->spooled[severity]++ < MOST_LISTED || merged->keeps_all) {
            entry->offset = spool_add(&merged->spool, line, length);
            entry->length = (uint32_t)length;
        }
    }
    add_sighting(merged, number, process);
    if (envelope->test.length)
        add_test(merged, number, envelope->test, line, length);
}

void merged_add_occurrences(struct merged *merged, uint32_t process, const char *identity,
                            uint64_t times)
{
    const uint32_t key[] = {table_find(&merged->entries, identity, strlen(identity)), process};
    uint32_t number = table_find(&merged->sightings, key, sizeof key);
    if (number == TABLE_NONE)
        return;
    const struct sighting *sighting = table_value(&merged->sightings, number);
    if (times > sighting->records)
        ((struct entry *)table_value(&merged->entries, key[0]))->times += times - sighting->records;
}

const char *merged_site(const struct merged *merged, uint32_t number)
{
    const struct entry *entry = table_value(&merged->entries, number);
    return entry->fingerprint ? table_key(&merged->entries, number) : NULL;
}

const char *merged_fingerprint(const struct merged *merged, uint32_t number)
{
    const struct entry *entry = table_value(&merged->entries, number);
    return entry->fingerprint ? table_key(&merged->fingerprints, entry->fingerprint - 1)
                              : table_key(&merged->entries, number);
}

static void keep_notice(struct merged *merged, enum notice kind, const char *lines)
{
    *(enum notice *)table_value(&merged->notices, table_add_string(&merged->notices, lines, NULL)) =
        kind;
}

void merged_add_notice(struct merged *merged, enum notice kind, const char *lines)
{
    if (table_find(&merged->notices, lines, strlen(lines)) == TABLE_NONE &&
        merged->notice_counts[kind]++ < MOST_NOTICES)
        keep_notice(merged, kind, lines);
}

enum notice merged_notice(const struct merged *merged, uint32_t number)
{
    return *(enum notice *)table_value(&merged->notices, number);
}

static void note_omissions(struct merged *merged)
{
    struct text rest = {0};
    uint64_t findings = merged->new_findings[LEVEL_ERROR] + merged->new_findings[LEVEL_WARNING] +
                        merged->baseline_findings;
    for (enum notice kind = 0; kind < NOTICE_COUNT; kind++) {
        if (merged->notice_counts[kind] <= MOST_NOTICES)
            continue;
        rest.length = 0;
        text_add_unsigned(&rest, merged->notice_counts[kind] - MOST_NOTICES);
        text_format(&rest, " more marked '%s' are not listed", notice_kinds[kind].label);
        keep_notice(merged, kind, whole_string(&rest));
    }
    if (findings > MOST_LISTED) {
        rest.length = 0;
        text_add_unsigned(&rest, findings - MOST_LISTED);
        text_format(
            &rest,
            " findings are only counted; all formats but suppressions list %d, new errors first",
            MOST_LISTED);
        merged_add_notice(merged, NOTICE_LEFT_OUT, whole_string(&rest));
    }
    text_free(&rest);
}

void merged_count(struct merged *merged)
{
    for (uint32_t number = 0; number < merged->entries.count; number++) {
        const struct entry *entry = table_value(&merged->entries, number);
        struct rule_counts *rule = table_value(&merged->rules, entry->rule);
        if (entry->standing == STANDING_SUPPRESSED) {
            merged->suppressed += entry->times;
        } else if (entry->standing == STANDING_BASELINE) {
            merged->baseline_findings++;
        } else {
            merged->new_findings[entry->severity]++;
            rule->new_findings[entry->severity]++;
            merged->repeated += entry->times - 1;
        }
    }
    note_omissions(merged);
}

static void open_record(struct cursor *cursor, uint32_t number, uint64_t offset, uint32_t length)
{
    const struct merged *merged = cursor->merged;
    struct entry *entry = cursor->entry = table_value(&merged->entries, number);
    json_error_t error;
    spool_read(&merged->spool, offset, length, &cursor->line);
    decode_finding(&cursor->decoded,
                   record_parse(text_string(&cursor->line), cursor->line.length, &error),
                   merged->library);
    cursor->decoded.finding.severity = entry->severity;
    cursor->decoded.finding.fingerprint = merged_fingerprint(merged, number);
    cursor->decoded.finding.site = merged_site(merged, number);
    cursor->finding = &cursor->decoded.finding;
}

void cursor_show_test(struct cursor *cursor, const struct test_finding *found)
{
    if (found->length)
        open_record(cursor, cursor->next - 1, found->offset, found->length);
    cursor->decoded.finding.test = table_key(&cursor->merged->tests, found->test);
}

bool cursor_next(struct cursor *cursor)
{
    static const struct {
        enum standing standing;
        enum level severity;
    } passes[] = {{STANDING_NEW, LEVEL_ERROR},
                  {STANDING_NEW, LEVEL_WARNING},
                  {STANDING_BASELINE, LEVEL_ERROR},
                  {STANDING_BASELINE, LEVEL_WARNING}};
    const struct table *entries = &cursor->merged->entries;
    for (; cursor->pass < COUNT_OF(passes); cursor->pass++, cursor->next = 0) {
        if ((cursor->new_only && passes[cursor->pass].standing != STANDING_NEW) ||
            (!cursor->unlimited && cursor->walked == MOST_LISTED))
            break;
        while (cursor->next < entries->count) {
            const struct entry *entry = table_value(entries, cursor->next++);
            if (entry->length && (entry->kernel_lines || !cursor->in_kernels_only) &&
                entry->standing == passes[cursor->pass].standing &&
                entry->severity == passes[cursor->pass].severity) {
                open_record(cursor, cursor->next - 1, entry->offset, entry->length);
                cursor->walked++;
                return true;
            }
        }
    }
    cursor_close(cursor);
    return false;
}

void cursor_close(struct cursor *cursor)
{
    decoded_free(&cursor->decoded);
    text_free(&cursor->line);
}
