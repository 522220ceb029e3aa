/* The report for people. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "cli/formats/places.h"

#include <inttypes.h>

enum { MOST_IN_SHORT = 50 };

void add_merged_finding(struct text *text, const struct output *output, const struct cursor *cursor,
                        bool color)
{
    const struct kernel_place *inside = &cursor->finding->inside;
    const struct frame *source =
        inside->count ? kernel_source_of(&output->kernel_sources, inside->frames) : NULL;
    finding_add_text(text, cursor->finding, color);
    if (source && (!inside->frames->file || source->line != inside->frames->line)) {
        text_add(text, "  kernel source: ");
        finding_add_frame(text, source);
        text_add_char(text, '\n');
    }
    if (cursor->finding->device) {
        text_add(text, "  device: ");
        text_add_printable(text, cursor->finding->device);
        text_add_char(text, '\n');
    }
    if (cursor->entry->test_count > (cursor->finding->test != NULL)) {
        text_add(text, "  tests: ");
        add_tests(text, cursor->merged, cursor->entry);
        text_add_char(text, '\n');
    }
    text_add(text, "  seen ");
    add_affected(text, cursor->merged, cursor->entry);
    text_add_char(text, '\n');
}

static void add_severities(struct text *text, const uint64_t *counts, bool with_zeros)
{
    const char *separator = "";
    for (enum level level = LEVEL_ERROR; level <= LEVEL_WARNING; level++) {
        if (!counts[level] && !with_zeros)
            continue;
        text_format(text, "%s%" PRIu64 " %s%s", separator, counts[level], level_names[level],
                    plural(counts[level]));
        separator = ", ";
    }
}

static void add_count(struct text *text, uint64_t count, const char *what)
{
    if (count)
        text_format(text, ", %" PRIu64 " %s", count, what);
}

void add_totals(struct text *text, const struct merged *merged)
{
    uint32_t processes = merged->processes.count;
    add_severities(text, merged->new_findings, true);
    add_count(text, merged->repeated, "repeated");
    add_count(text, merged->suppressed, "suppressed");
    add_count(text, merged->baseline_findings, "in the baseline");
    text_add(text, "; ");
    if (merged->calls || !merged->calls_uncounted) {
        text_format(text, "%s%" PRIu64 " call%s, %" PRIu64 " launch%s ",
                    merged->calls_uncounted ? "at least " : "", merged->calls,
                    plural(merged->calls), merged->launches, merged->launches == 1 ? "" : "es");
        if (merged->checked_launches)
            text_format(text, "(%" PRIu64 " checked inside) ", merged->checked_launches);
        text_add(text, "in ");
    }
    text_format(text, "%" PRIu32 " process%s", processes, processes == 1 ? "" : "es");
}

static void add_heading(struct text *text, const struct merged *merged)
{
    text_add(text, "cldiag: summary: ");
    add_totals(text, merged);
    text_add_char(text, '\n');
    for (uint32_t rule = 0; rule < merged->rules.count; rule++) {
        const struct rule_counts *counts = table_value(&merged->rules, rule);
        if (!counts->new_findings[LEVEL_ERROR] && !counts->new_findings[LEVEL_WARNING])
            continue;
        add_plain(text, "  %s: ", table_key(&merged->rules, rule));
        add_severities(text, counts->new_findings, false);
        text_add_char(text, '\n');
    }
}

static void add_notices(struct text *text, const struct output *output)
{
    const struct table *notices = &output->merged->notices;
    for (enum notice kind = 0; kind < NOTICE_COUNT; kind++) {
        bool bold = output->color && notice_kinds[kind].level <= LEVEL_WARNING;
        for (uint32_t i = 0; i < notices->count; i++) {
            if (merged_notice(output->merged, i) != kind)
                continue;
            text_format(text,
                        bold ? "  \033[1;31m%s\033[0m: " : "  %s: ", notice_kinds[kind].label);
            add_indented(text, table_key(notices, i), "    ");
            text_add_char(text, '\n');
        }
    }
}

void write_text(const struct output *output)
{
    struct text text = {0};
    for (struct cursor cursor = {output->merged, .new_only = true}; cursor_next(&cursor);) {
        add_merged_finding(&text, output, &cursor, output->color);
        text_add_char(&text, '\n');
        flush_log_text(&text, output->stream);
    }
    add_heading(&text, output->merged);
    add_notices(&text, output);
    flush_log_text(&text, output->stream);
    text_free(&text);
}

/* The layer has printed it in full, but test runners hide the output of tests that pass. */
static void add_in_short(struct text *text, const struct output *output,
                         const struct cursor *cursor)
{
    const struct finding *finding = cursor->finding;
    const struct frame *frame = finding->inside.count
                                    ? best_frame(finding->stack, output->source_root)
                                    : main_frame(output, finding);
    add_plain(text, "  %s %s: %s", level_names[finding->severity], finding->rule, finding->message);
    if (finding->inside.count) {
        text_add(text, "\n    in ");
        finding_add_kernel_frame(text, finding->inside.frames, true);
    }
    if (frame) {
        text_add(text, finding->inside.count ? "\n    launched at " : "\n    at ");
        finding_add_frame(text, frame);
    }
    if (finding->help) {
        text_add(text, "\n    help: ");
        text_add_printable(text, finding->help);
    }
    if (cursor->entry->test_count) {
        text_format(text, "\n    test%s: ", plural(cursor->entry->test_count));
        add_tests(text, cursor->merged, cursor->entry);
    }
    text_add(text, "\n    seen ");
    add_affected(text, cursor->merged, cursor->entry);
    text_add_char(text, '\n');
}

void write_closing_summary(const struct output *output)
{
    const struct merged *merged = output->merged;
    struct text text = {0};
    add_heading(&text, merged);
    uint64_t left = merged->new_findings[LEVEL_ERROR] + merged->new_findings[LEVEL_WARNING];
    struct cursor cursor = {merged, .new_only = true};
    for (unsigned shown = 0; shown < MOST_IN_SHORT && cursor_next(&cursor); shown++, left--)
        add_in_short(&text, output, &cursor);
    cursor_close(&cursor);
    if (left)
        text_format(&text,
                    "  and %" PRIu64 " more; to read all, run with --json-file FILE and then "
                    "'cldiag report FILE'\n",
                    left);
    add_notices(&text, output);
    flush_log_text(&text, output->stream);
    text_free(&text);
}
