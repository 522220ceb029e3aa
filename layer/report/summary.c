#include "layer/report/summary.h"

#include "common/placeholders.h"
#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/report.h"
#include "layer/report/sightings.h"
#include "layer/report/sinks.h"
#include "os/paths.h"
#include "os/process.h"

#include <inttypes.h>

static _Atomic uint64_t checked_launches;

void count_checked_launch(void)
{
    checked_launches++;
}

void record_add_command(struct text *record)
{
    enum { MOST_BYTES = 4096 };
    struct text words = {0};
    os_add_command_line(&words, MOST_BYTES);
    for (size_t at = 0; at < words.length; at += strlen(text_string(&words) + at) + 1) {
        text_add(record, at ? "," : ",\"command\":[");
        text_add_json(record, text_string(&words) + at);
    }
    text_add(record, words.length ? "]" : "");
    text_free(&words);
}

void summary_write_start(void)
{
    checked_launches = 0; /* A forked child counts its own. */
    char room[1024];
    struct text record = TEXT_IN(room);
    if (!sinks_take_records())
        return;
    record_begin(&record, "start");
    record_add_string(&record, "version", CLDIAG_VERSION);
    record_add_string(&record, "program", os_program_path());
    record_add_command(&record);
    if (process_rank() >= 0)
        text_format(&record, ",\"rank\":%ld", process_rank());
    text_add(&record, "}\n");
    sink_record(&record);
    text_free(&record);
}

static void write_record(const struct tally *tally, const char *more_fields)
{
    uint64_t calls = 0, launches = 0;
    for (struct thread *thread = threads_first(); thread; thread = thread->next) {
        calls += LOAD(thread->flight->calls);
        launches += LOAD(thread->launches);
    }
    /* Static, so that a run that had no memory left can still say so. */
    static char room[16384];
    struct text record = TEXT_IN(room);
    record_begin(&record, "summary");
    text_format(
        &record,
        ",\"errors\":%" PRIu64 ",\"warnings\":%" PRIu64 ",\"repeated\":%" PRIu64
        ",\"suppressed\":%" PRIu64 ",\"calls\":%" PRIu64 ",\"launches\":%" PRIu64 ",\"rules\":{",
        tally->errors, tally->warnings, tally->repeated, tally->suppressed, calls, launches);
    const char *separator = "";
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (tally->by_rule[rule]) {
            text_format(&record, "%s\"%s\":%" PRIu64, separator, rules[rule].name,
                        tally->by_rule[rule]);
            separator = ",";
        }
    }
    text_add_char(&record, '}');
    text_format(&record, ",\"checked_launches\":%" PRIu64, (uint64_t)checked_launches);
    uint64_t expected = 0;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        expected += tests_expected_count(rule);
    text_format(&record, ",\"expected\":%" PRIu64, expected);
    if (sinks_findings_not_in_json_file())
        text_format(&record, ",\"unrecorded\":%" PRIu64, sinks_findings_not_in_json_file());
    sightings_add_json(&record);
    unchecked_add_json(&record);
    text_format(&record, "%s}\n", more_fields);
    sink_record(&record);
    text_free(&record);
}

static void write_text(const struct tally *tally)
{
    struct text text = {0};
    text_format(&text, "cldiag: summary: %" PRIu64 " error%s and %" PRIu64 " warning%s in ",
                tally->errors, plural(tally->errors), tally->warnings, plural(tally->warnings));
    text_add_printable(&text, os_base_name(os_program_path()));
    text_format(&text, "; %" PRIu64 " repeated, %" PRIu64 " suppressed\n", tally->repeated,
                tally->suppressed);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (tally->by_rule[rule])
            text_format(&text, "  %6" PRIu64 "  %s\n", tally->by_rule[rule], rules[rule].name);
    unchecked_add_text(&text);
    sink_text(&text);
    text_free(&text);
}

static void write_notice(void)
{
    struct text text = {0};
    unchecked_add_notice(&text, os_base_name(os_program_path()));
    if (text.length)
        sink_text(&text);
    text_free(&text);
}

/* `cldiag run` judges for all its processes, unless it never heard of a finding. */
static bool must_fail_for_run(void)
{
    if (!sinks_run_misses_failure())
        return false;
    sink_complaint(
        "a finding could not be handed to cldiag run; is TMPDIR within this process's reach?");
    return !options.settings.given[SETTING_FAIL_ON] ||
           option_number(SETTING_FAIL_ON) >= LEVEL_ERROR;
}

static bool any_was_printed(const struct tally *tally)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (tally->by_rule[rule] &&
            sinks_show(rules[rule].area, tally->errors ? LEVEL_ERROR : LEVEL_WARNING))
            return true;
    return false;
}

bool summary_write(const char *more_fields)
{
    struct tally tally = sightings_tally();
    if (sinks_take_records())
        write_record(&tally, more_fields);
    if (ran_out_of_memory())
        sink_complaint("the layer ran out of memory, and checked less from then on; give the "
                       "process more, or turn some rules off");
    /* `cldiag run` closes with one summary for all processes. */
    if (options.run_folder)
        return must_fail_for_run();
    if (any_was_printed(&tally))
        write_text(&tally);
    else if (!options_are_silent() && !ran_out_of_memory())
        write_notice();
    unsigned fail_on = option_number(SETTING_FAIL_ON);
    return (fail_on >= LEVEL_ERROR && tally.errors) || (fail_on >= LEVEL_WARNING && tally.warnings);
}
