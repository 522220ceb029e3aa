#include "layer/report/sinks.h"

#include "layer/base/lock.h"
#include "layer/base/options.h"
#include "layer/base/region.h"
#include "layer/base/unchecked.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/process.h"
#include "os/relay.h"
#include "os/strings.h"
#include "os/terminal.h"
#include "os/threads.h"

#include <errno.h>
#include <stdlib.h>

struct sink {
    int descriptor; /* -1 if it is not in use. */
    char *path;     /* NULL for the program's own stdout or stderr. */
    struct os_file_id file;
};

static struct sink errors = {.descriptor = -1}, text_log = {.descriptor = -1};
static struct sink records = {.descriptor = -1}, run_records = {.descriptor = -1};
static char *relay_key; /* Set under `cldiag run`. */
static _Atomic uint64_t findings_not_in_json_file;
static _Atomic bool run_misses_failure;
static bool uses_color;
static uint64_t opened_at;

static bool open_path(struct sink *sink)
{
    sink->descriptor = os_open_to_append(sink->path);
    return sink->descriptor >= 0 && os_identify_file(sink->descriptor, &sink->file);
}

/* The findings must go somewhere, even if the user has turned the text off. */
static _Atomic bool text_replaces_records;

static bool write_to(struct sink *sink, const struct text *text)
{
    int cause = 0;
    int cancel_state = os_hold_off_cancelling();
    lock_take(LOCK_SINKS);
    if (sink->descriptor >= 0 &&
        ((sink->path && !os_is_same_file(sink->descriptor, sink->file) && !open_path(sink)) ||
         !os_write_harmlessly(sink->descriptor, text->data, text->length)))
        cause = errno;
    bool written = sink->descriptor >= 0 && !cause;
    char *lost = cause ? sink->path : NULL;
    if (lost)
        *sink = sink == &text_log ? errors : (struct sink){.descriptor = -1};
    lock_drop(LOCK_SINKS);
    os_allow_cancelling(cancel_state);

    bool has_other_way = sink == &run_records && relay_key;
    if (cause && !has_other_way)
        note_unchecked("output", "some could not be written to %s: %s",
                       lost ? lost : "the terminal", strerror(cause));
    if (lost && !has_other_way) {
        text_replaces_records |= sink == &records && options_are_silent();
        sink_complaint("can't write to %s: %s; findings go to stderr", lost, strerror(cause));
        if (sink == &text_log)
            write_to(sink, text);
    }
    free(lost);
    return written;
}

void sink_complaint(const char *format, ...)
{
    char room[2][256];
    struct text message = TEXT_IN(room[0]), line = TEXT_IN(room[1]);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    text_add(&line, "cldiag: ");
    text_add_printable(&line, text_string(&message));
    text_add_char(&line, '\n');
    write_to(&errors, &line);
    text_free(&line);
    text_free(&message);
}

/* Takes the path. */
static bool open_file(struct sink *sink, struct text *path, const char *what)
{
    if (sink->path && os_is_same_file(sink->descriptor, sink->file))
        os_close(sink->descriptor);
    free(sink->path);
    bool is_wanted = path->length || path->failed;
    *sink = (struct sink){.descriptor = -1, .path = is_wanted ? text_take(path) : NULL};
    if (!is_wanted || (sink->path && open_path(sink)))
        return true;
    if (!sink->path) {
        note_out_of_memory();
    } else if (sink != &run_records || !relay_key) {
        const char *cause = strerror(errno);
        note_unchecked("output", "%s %s could not be opened: %s", what, sink->path, cause);
        sink_complaint("can't open %s %s: %s; findings go to stderr", what, sink->path, cause);
    }
    free(sink->path);
    *sink = (struct sink){.descriptor = -1};
    return false;
}

static struct sink standard_stream(int descriptor)
{
    /* If it is closed, its number will go to the program's next file. */
    return (struct sink){.descriptor = os_is_standard_stream(descriptor) ? descriptor : -1};
}

static void open_text_log(void)
{
    const char *name = option_text(SETTING_LOG_FILE);
    struct text path = {0};
    if (!equals_in_any_case(name, "stderr") && !equals_in_any_case(name, "stdout"))
        option_add_path(&path, SETTING_LOG_FILE);
    open_file(&text_log, &path, "log_file");
    if (!text_log.path)
        text_log = equals_in_any_case(name, "stdout") ? standard_stream(OS_STDOUT) : errors;
    unsigned color = option_number(SETTING_COLOR);
    uses_color = color == COLOR_AUTO ? os_wants_color(text_log.descriptor) : color == COLOR_ALWAYS;
}

void sinks_add_run_path(struct text *path, const char *suffix)
{
    if (options.run_folder)
        text_format(path, "%s/%s-%ld-%llx%s", options.run_folder, os_host_name(), os_process_id(),
                    (unsigned long long)opened_at, suffix);
}

void sinks_open(void)
{
    opened_at = os_monotonic_ns();
    findings_not_in_json_file = 0;
    run_misses_failure = false;
    const char *key = options.run_folder && !relay_key ? getenv(RUN_RELAY_VARIABLE) : NULL;
    if (key)
        relay_key = duplicate(key, strlen(key) + 1);
    errors = standard_stream(OS_STDERR);
    open_text_log();

    struct text path = {0};
    option_add_path(&path, SETTING_JSON_FILE);
    text_replaces_records = !open_file(&records, &path, "json_file") && options_are_silent();
    sinks_add_run_path(&path, ".jsonl");
    open_file(&run_records, &path, "the record of cldiag run,");
}

bool sinks_use_color(void)
{
    return uses_color;
}

bool sinks_show(enum area area, enum level severity)
{
    return area_logs(area, severity) || (text_replaces_records && severity <= LEVEL_WARNING);
}

bool sinks_take_records(void)
{
    return *option_text(SETTING_JSON_FILE) || options.run_folder;
}

void sink_text(const struct text *text)
{
    write_to(&text_log, text);
}

static bool write_to_run(const struct text *record)
{
    if (write_to(&run_records, record) || !relay_key)
        return true;
    char room[512];
    struct text path = TEXT_IN(room);
    sinks_add_run_path(&path, ".jsonl");
    int cancel_state = os_hold_off_cancelling();
    bool sent = relay_send(relay_key, text_string(&path), record->data, record->length);
    os_allow_cancelling(cancel_state);
    text_free(&path);
    return sent;
}

void sink_finding(const struct text *record, enum level severity)
{
    /* Half a record would spoil the next one too. */
    if (record->failed)
        note_out_of_memory();
    if ((record->failed || !write_to_run(record)) && relay_key &&
        severity <= larger(option_number(SETTING_FAIL_ON), LEVEL_ERROR))
        run_misses_failure = true;
    if ((record->failed || !write_to(&records, record)) && *option_text(SETTING_JSON_FILE))
        findings_not_in_json_file++;
}

void sink_record(const struct text *record)
{
    if (record->failed) {
        note_out_of_memory();
        return;
    }
    write_to_run(record);
    write_to(&records, record);
}

uint64_t sinks_findings_not_in_json_file(void)
{
    return findings_not_in_json_file;
}

bool sinks_run_misses_failure(void)
{
    return run_misses_failure;
}
