#include "cli/merge/verdict.h"

#include "cli/console.h"

#include <stdlib.h>

void apply_suppressions(struct merged *merged, struct suppressions *list)
{
    for (struct cursor cursor = {merged, .unlimited = true}; list->count && cursor_next(&cursor);)
        if (suppressions_match(list, cursor.finding))
            cursor.entry->standing = STANDING_SUPPRESSED;
}

void note_unused_suppressions(struct merged *merged, const struct suppressions *list,
                              const char *path)
{
    struct text notice = {0};
    for (size_t i = 0; saw_calls(merged) && i < list->count; i++) {
        const struct suppression *item = &list->items[i];
        uint64_t line = item->line;
        if (item->used || table_find(&merged->used_suppressions, &line, sizeof line) != TABLE_NONE)
            continue;
        notice.length = 0;
        add_plain(&notice, "%s:%u: %s %s", path, item->line, item->rule, item->where);
        if (merged->notice_counts[NOTICE_INCOMPLETE])
            text_add(&notice, " (unless an incomplete process used it)");
        merged_add_notice(merged, NOTICE_UNUSED, whole_string(&notice));
    }
    text_free(&notice);
}

void note_incomplete(struct merged *merged, describe_end *describe, const void *context)
{
    struct text notice = {0};
    for (uint32_t number = 0; number < merged->processes.count; number++) {
        const struct process *process = table_value(&merged->processes, number);
        if (process->finished || !process->started) {
            merged->calls_uncounted |= !process->finished;
            continue;
        }
        notice.length = 0;
        add_process(&notice, merged, number);
        text_add(&notice, " wrote no summary, so its checks at exit did not run");
        if (describe)
            describe(&notice, merged, process, context);
        else
            merged->calls_uncounted = true; /* A loader starts layers only for a call. */
        merged_add_notice(merged, NOTICE_INCOMPLETE, whole_string(&notice));
    }
    text_free(&notice);
}

void note_empty_files(struct merged *merged, bool allow_no_calls)
{
    bool *has_process = must_have(calloc(merged->files.count + 1, sizeof(bool)));
    for (uint32_t i = 0; i < merged->processes.count; i++)
        has_process[((const struct process *)table_value(&merged->processes, i))->file] = true;
    struct text notice = {0};
    for (uint32_t i = 0; i < merged->files.count && !merged->notice_counts[NOTICE_UNREADABLE];
         i++) {
        if (has_process[i])
            continue;
        notice.length = 0;
        add_plain(&notice, "a process left no record in %s; is that disk full?",
                  table_key(&merged->files, i));
        merged_add_notice(merged, allow_no_calls ? NOTICE_INCOMPLETE : NOTICE_NO_CALLS,
                          whole_string(&notice));
    }
    text_free(&notice);
    free(has_process);
}

bool saw_calls(const struct merged *merged)
{
    return merged->calls || merged->calls_uncounted || merged->entries.count;
}

bool level_fails(enum level level, enum level fail_on)
{
    return level <= fail_on;
}

bool notice_fails(const struct merged *merged, enum notice kind, enum level fail_on)
{
    bool is_gap = kind == NOTICE_UNCHECKED || kind == NOTICE_INCOMPLETE || kind == NOTICE_LOST;
    enum level level = notice_kinds[kind].level;
    return level == LEVEL_ERROR ||
           level_fails(kind == NOTICE_LOST ? LEVEL_ERROR : level, fail_on) ||
           (is_gap && merged->fails_on_unchecked);
}

int verdict(const struct merged *merged, enum level fail_on, int exit_code)
{
    const uint64_t *notices = merged->notice_counts;
    bool errors = merged->new_findings[LEVEL_ERROR];
    bool warnings =
        merged->new_findings[LEVEL_WARNING] || notices[NOTICE_INCOMPLETE] || notices[NOTICE_LOST];
    if (notices[NOTICE_UNREADABLE])
        return EXIT_USAGE;
    if (exit_code && ((errors && level_fails(LEVEL_ERROR, fail_on)) ||
                      (warnings && level_fails(LEVEL_WARNING, fail_on))))
        return exit_code;
    if (notices[NOTICE_UNWRITTEN] || (notices[NOTICE_LOST] && level_fails(LEVEL_ERROR, fail_on)))
        return EXIT_USAGE;
    bool has_gaps = notices[NOTICE_UNCHECKED] || notices[NOTICE_INCOMPLETE] || notices[NOTICE_LOST];
    return notices[NOTICE_NO_CALLS] || (has_gaps && merged->fails_on_unchecked) ? EXIT_NO_CALLS : 0;
}
