/* Says which processes, ranks and tests had a finding. */
#include "cli/console.h"
#include "cli/merge/merged.h"
#include "os/paths.h"
#include "os/process.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_PROCESSES = 4, MOST_RANGES = 32, MOST_TESTS = 8 };

void add_process(struct text *text, const struct merged *merged, uint32_t number)
{
    const struct process *process = table_value(&merged->processes, number);
    const char *host = table_key(&merged->hosts, process->host);
    text_add_printable(text, process->program == TABLE_NONE
                                 ? "a process"
                                 : os_base_name(table_key(&merged->programs, process->program)));
    text_add(text, " (pid ");
    text_add_signed(text, process->pid);
    if (process->rank >= 0)
        text_format(text, ", rank %" PRId32, process->rank);
    if (*host && (merged->hosts.count > 1 || strcmp(host, os_host_name()) != 0)) {
        text_add(text, ", on ");
        text_add_printable(text, host);
    }
    text_add_char(text, ')');
}

static int compare_ranks(const void *a, const void *b)
{
    int32_t first = *(const int32_t *)a, second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

static void add_ranges(struct text *text, const int32_t *ranks, size_t count)
{
    text_add(text, ranks[0] == ranks[count - 1] ? ", rank " : ", ranks ");
    for (size_t first = 0, ranges = 0; first < count; ranges++) {
        if (ranges == MOST_RANGES) {
            text_add(text, ",...");
            return;
        }
        size_t last = first;
        while (last + 1 < count && ranks[last + 1] - ranks[last] <= 1)
            last++;
        text_format(text, "%s%" PRId32, first ? "," : "", ranks[first]);
        if (ranks[last] != ranks[first])
            text_format(text, "-%" PRId32, ranks[last]);
        first = last + 1;
    }
}

static void add_ranks(struct text *text, const struct merged *merged, const struct entry *entry)
{
    int32_t *ranks = must_have(calloc(entry->process_count, sizeof *ranks));
    size_t count = 0;
    for (uint32_t next = entry->first_sighting; next != TABLE_NONE;) {
        const struct sighting *sighting = table_value(&merged->sightings, next);
        const struct process *process = table_value(&merged->processes, sighting->process);
        if (process->rank >= 0)
            ranks[count++] = process->rank;
        next = sighting->next;
    }
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    if (count)
        add_ranges(text, ranks, count);
    free(ranks);
}

void add_tests(struct text *text, const struct merged *merged, const struct entry *entry)
{
    uint32_t next = entry->first_test;
    for (uint32_t shown = 0; shown < entry->test_count && shown < MOST_TESTS; shown++) {
        const struct test_finding *found = table_value(&merged->test_findings, next);
        text_add(text, shown ? ", " : "");
        text_add_printable(text, table_key(&merged->tests, found->test));
        next = found->next;
    }
    if (entry->test_count > MOST_TESTS)
        text_format(text, " and %" PRIu32 " more", entry->test_count - MOST_TESTS);
}

void add_affected(struct text *text, const struct merged *merged, const struct entry *entry)
{
    if (entry->times == 1)
        text_add(text, "once in ");
    else
        text_format(text, "%" PRIu64 " times in ", entry->times);
    if (entry->process_count > 1) {
        text_format(text, "%" PRIu32 " processes", entry->process_count);
        add_ranks(text, merged, entry);
        text_add(text, ": ");
    }
    uint32_t next = entry->first_sighting;
    for (unsigned shown = 0; next != TABLE_NONE && shown < MOST_PROCESSES; shown++) {
        const struct sighting *sighting = table_value(&merged->sightings, next);
        text_add(text, shown ? ", " : "");
        add_process(text, merged, sighting->process);
        const struct process *process = table_value(&merged->processes, sighting->process);
        if (process->arguments != TABLE_NONE)
            text_format(text, " with '%s'", table_key(&merged->programs, process->arguments));
        next = sighting->next;
    }
    if (next != TABLE_NONE)
        text_format(text, " and %" PRIu32 " more", entry->process_count - MOST_PROCESSES);
}
