/* cldiag report: merges JSON Lines files into one report. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "cli/formats/source_root.h"
#include "cli/merge/baseline.h"
#include "cli/merge/reader.h"
#include "cli/merge/verdict.h"
#include "cli/options.h"
#include "common/spelling.h"
#include "os/terminal.h"

#include <stdlib.h>

static const struct {
    const char *name;
    format_writer *write;
} formats[] = {{"text", write_text},
               {"sarif", write_sarif},
               {"junit", write_junit},
               {"github", write_github},
               {"suppressions", write_suppressions}};

static format_writer *find_format(const char *name)
{
    struct spelling spelling = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (!strcmp(name, formats[i].name))
            return formats[i].write;
        spelling_offer(&spelling, formats[i].name);
    }
    usage_error(&report_command, "'%.80s' is not a format; did you mean '%s'?", name,
                spelling.nearest);
    return NULL;
}

/* The report itself usually goes to a file that nobody is watching. */
static void say_notices(const struct merged *merged, enum level least)
{
    for (uint32_t i = 0; i < merged->notices.count; i++) {
        const struct notice_kind *kind = &notice_kinds[merged_notice(merged, i)];
        if (kind->level <= least)
            say(kind->level, "%s: %s", kind->label, table_key(&merged->notices, i));
    }
}

static void merge(struct merged *merged, const struct arguments *arguments,
                  struct suppressions *suppressions, struct baseline *baseline)
{
    for (char **path = arguments->operands; *path; path++)
        read_path(merged, *path);
    merged->fails_on_unchecked = arguments->options[OPTION_FAIL_ON_UNCHECKED];
    /* Where all are empty, the notice below says it. */
    if (merged->processes.count)
        note_empty_files(merged, arguments->options[OPTION_ALLOW_NO_CALLS]);
    note_incomplete(merged, NULL, NULL);
    apply_suppressions(merged, suppressions);
    note_unused_suppressions(merged, suppressions,
                             settings_text(&arguments->settings, SETTING_SUPPRESSIONS));
    baseline_apply(baseline, merged);
    if (saw_calls(merged))
        baseline_note_unmatched(baseline, merged);
    if (!saw_calls(merged) && !merged->notice_counts[NOTICE_UNREADABLE] &&
        !arguments->options[OPTION_ALLOW_NO_CALLS])
        merged_add_notice(merged, NOTICE_NO_CALLS,
                          "the files record no OpenCL call; if that is expected, pass "
                          "--allow-no-calls");
    merged_count(merged);
}

static int report_main(struct arguments *arguments)
{
    const char *format = arguments->options[OPTION_FORMAT];
    format_writer *write = find_format(format ? format : formats[0].name);
    if (!write)
        return EXIT_USAGE;
    if (!arguments->operands[0])
        return usage_error(&report_command, "name the JSON Lines files to read, or - for "
                                            "standard input");
    struct text *complaints = &arguments->complaints;
    const char *suppressions_path = settings_text(&arguments->settings, SETTING_SUPPRESSIONS);
    struct suppressions suppressions = {0};
    struct baseline baseline;
    if (*suppressions_path)
        suppressions_load(&suppressions, suppressions_path, complaints);
    baseline_load(&baseline, arguments->baselines, complaints);
    char *root = find_source_root(arguments->options[OPTION_SOURCE_ROOT], complaints);

    int status = EXIT_USAGE;
    if (say_complaints(complaints)) {
        struct merged merged;
        struct output output = {stdout, &merged, root, arguments_fail_on(arguments),
                                .color = arguments_want_color(arguments, OS_STDOUT)};
        merged_init(&merged);
        merged.library = settings_text(&arguments->settings, SETTING_LIBRARY);
        merged.keeps_all = baseline.keys.count || suppressions.count || write == write_suppressions;
        merge(&merged, arguments, &suppressions, &baseline);
        if (write != write_text || !os_is_terminal(OS_STDOUT))
            say_notices(&merged, write == write_text && !merged.fails_on_unchecked ? LEVEL_WARNING
                                                                                   : LEVEL_INFO);
        if (write != write_suppressions)
            kernel_sources_find(&output.kernel_sources, &merged, root);
        write(&output);
        kernel_sources_free(&output.kernel_sources);
        if (close_output(stdout, "the report"))
            status = verdict(&merged, output.fail_on,
                             (int)arguments->settings.number[SETTING_EXIT_CODE]);
        merged_free(&merged);
    }
    free(root);
    baseline_free(&baseline);
    suppressions_free(&suppressions);
    return status;
}

const struct command report_command = {
    .name = "report",
    .synopsis = "[OPTION...] FILE...",
    .summary = "Merges the JSON Lines of many processes, ranks or jobs into one report.",
    .details = "Examples:\n"
               "  cldiag report logs/rank-*.jsonl\n"
               "  cldiag report --format sarif job-*/cldiag.jsonl > cldiag.sarif\n"
               "  cldiag report --format suppressions cldiag.jsonl > cldiag.supp\n"
               "  zcat night.jsonl.gz | cldiag report --baseline known.jsonl -\n\n"
               "Exit status: 2 for wrong usage or an unreadable file; else 86 on errors; else 87\n"
               "if the files record no OpenCL call, if one is empty, or with --fail-on-unchecked\n"
               "if anything went unchecked; else 0.\n",
    .settings = SETTING_BIT(COLOR) | SETTING_BIT(SUPPRESSIONS) | SETTING_BIT(LIBRARY) |
                SETTING_BIT(FAIL_ON) | SETTING_BIT(EXIT_CODE),
    .main = report_main,
};
