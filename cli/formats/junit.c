/* JUnit XML: a test case for each notice and for each finding in each test, and one that holds the
 * totals. What does not fail the build is marked skipped, so that it neither turns a page red nor
 * looks like a pass. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "cli/formats/places.h"
#include "cli/formats/source_root.h"
#include "cli/merge/verdict.h"

#include <inttypes.h>

/* `string` is printable but for its newlines. */
static void add_xml(struct text *text, const char *string, bool in_attribute)
{
    for (; *string; string++) {
        if (!strncmp(string, "\xef\xbf\xbe", 3) || !strncmp(string, "\xef\xbf\xbf", 3)) {
            text_add(text, "\xef\xbf\xbd"); /* XML has no way to write U+FFFE and U+FFFF. */
            string += 2;
        } else if (*string == '<' || *string == '>' || *string == '&') {
            text_add(text, *string == '<' ? "&lt;" : *string == '>' ? "&gt;" : "&amp;");
        } else if (in_attribute && (*string == '"' || *string == '\n' || *string == '\t')) {
            text_format(text, "&#%d;", *string);
        } else {
            text_add_char(text, *string);
        }
    }
}

static void add_attribute(struct text *text, const char *name, const char *value)
{
    struct text printable = {0};
    text_add_printable(&printable, value);
    text_format(text, " %s=\"", name);
    add_xml(text, whole_string(&printable), true);
    text_add_char(text, '"');
    text_free(&printable);
}

/* Closes the test case too. */
static void add_outcome(struct text *text, const char *element, const char *type,
                        const char *message, const char *body)
{
    text_format(text, ">\n      <%s", element);
    add_attribute(text, "message", message);
    if (strcmp(element, "skipped") != 0)
        add_attribute(text, "type", type);
    text_add_char(text, '>');
    add_xml(text, body, false);
    text_format(text, "</%s>\n    </testcase>\n", element);
}

static bool fails_build(const struct output *output, const struct entry *entry)
{
    return entry->standing == STANDING_NEW && level_fails(entry->severity, output->fail_on);
}

static void add_finding(struct text *text, const struct output *output, const struct cursor *cursor)
{
    const struct finding *finding = cursor->finding;
    const struct frame *frame = main_frame(output, finding);
    bool is_new = cursor->entry->standing == STANDING_NEW;
    struct text scratch = {0}, body = {0};
    /* Viewers follow a test by its name, so the name is unique and has no line number. */
    if (frame && frame->function)
        text_format(&scratch, "%s in %s [%s]", finding->rule, frame->function,
                    finding_identity(finding));
    else
        text_format(&scratch, "%s [%s]", finding->rule, finding_identity(finding));
    text_add(text, "    <testcase");
    add_attribute(text, "classname", finding->test ? finding->test : "cldiag");
    add_attribute(text, "name", whole_string(&scratch));
    if (frame && frame->file) {
        scratch.length = 0;
        add_rooted_path(&scratch, frame->file, output->source_root);
        add_attribute(text, "file", whole_string(&scratch));
        text_format(text, " line=\"%u\"", frame->line);
    }
    bool fails = fails_build(output, cursor->entry);
    scratch.length = 0;
    if (!fails)
        text_format(&scratch, "%s: ", is_new ? level_names[finding->severity] : "in the baseline");
    text_add(&scratch, finding->message);
    add_merged_finding(&body, output, cursor, false);
    add_outcome(text, fails ? "failure" : "skipped", finding->rule, whole_string(&scratch),
                whole_string(&body));
    text_free(&scratch);
    text_free(&body);
}

static void add_for_each_test(struct text *text, const struct output *output, struct cursor *cursor)
{
    if (!cursor->entry->test_count)
        add_finding(text, output, cursor);
    for (uint32_t i = 0, next = cursor->entry->first_test; i < cursor->entry->test_count; i++) {
        const struct test_finding *found = table_value(&output->merged->test_findings, next);
        cursor_show_test(cursor, found);
        add_finding(text, output, cursor);
        flush_text(text, output->stream);
        next = found->next;
    }
}

static bool is_error(const struct output *output, uint32_t notice)
{
    return notice_fails(output->merged, merged_notice(output->merged, notice), output->fail_on);
}

static void add_notice(struct text *text, const struct output *output, uint32_t number)
{
    const struct table *notices = &output->merged->notices;
    const char *label = notice_kinds[merged_notice(output->merged, number)].label;
    const char *lines = table_key(notices, number);
    struct text first_line = {0};
    text_add_bytes(&first_line, lines, strcspn(lines, "\n"));
    text_format(text, "    <testcase classname=\"cldiag\" name=\"%s [%" PRIu32 "]\"", label,
                number + 1);
    add_outcome(text, is_error(output, number) ? "error" : "skipped", label,
                whole_string(&first_line), lines);
    text_free(&first_line);
}

static void add_counts(struct text *text, const struct output *output)
{
    const struct merged *merged = output->merged;
    uint64_t cases = merged->baseline_findings, failures = 0, errors = 0;
    for (enum level level = LEVEL_ERROR; level <= LEVEL_WARNING; level++) {
        cases += merged->new_findings[level];
        failures += level_fails(level, output->fail_on) ? merged->new_findings[level] : 0;
    }
    failures = failures < MOST_LISTED ? failures : MOST_LISTED;
    cases = (cases < MOST_LISTED ? cases : MOST_LISTED) + merged->notices.count;
    for (struct cursor cursor = {.merged = merged}; merged->tests.count && cursor_next(&cursor);) {
        uint32_t further = cursor.entry->test_count ? cursor.entry->test_count - 1 : 0;
        cases += further;
        failures += fails_build(output, cursor.entry) ? further : 0;
    }
    for (uint32_t i = 0; i < merged->notices.count; i++)
        errors += is_error(output, i);
    text_format(text,
                " name=\"cldiag\" tests=\"%" PRIu64 "\" failures=\"%" PRIu64 "\" errors=\"%" PRIu64
                "\" skipped=\"%" PRIu64 "\">\n",
                cases + 1, failures, errors, cases - failures - errors);
}

void write_junit(const struct output *output)
{
    struct text text = {0};
    text_add(&text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    add_counts(&text, output);
    text_add(&text, "  <testsuite");
    add_counts(&text, output);
    for (struct cursor cursor = {.merged = output->merged}; cursor_next(&cursor);) {
        add_for_each_test(&text, output, &cursor);
        flush_text(&text, output->stream);
    }
    for (uint32_t i = 0; i < output->merged->notices.count; i++)
        add_notice(&text, output, i);
    text_add(&text, "    <testcase classname=\"cldiag\" name=\"summary\">\n      <system-out>");
    add_totals(&text, output->merged);
    text_add(&text, "</system-out>\n    </testcase>\n  </testsuite>\n</testsuites>\n");
    flush_text(&text, output->stream);
    text_free(&text);
}
