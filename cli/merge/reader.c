#include "cli/merge/reader.h"

#include "cli/console.h"
#include "common/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_LINE = 32 << 20, CHUNK_BYTES = 64 << 10, MOST_BAD_LINES = 5 };

struct reader {
    struct merged *merged;
    const char *name;
    uint32_t file;
    uint64_t line;
    uint64_t bad_lines;
    /* A line that starts a record and is no JSON was cut off if it is the last, else damaged. */
    uint64_t broken_line;
    bool may_have_lost_error;
    json_error_t error;
};

PRINTF_LIKE(4)
static void notify(struct reader *reader, enum notice kind, uint64_t line, const char *format, ...)
{
    if (line && kind == NOTICE_UNREADABLE && reader->bad_lines++ >= MOST_BAD_LINES)
        return;
    struct text why = {0}, notice = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&why, format, arguments);
    va_end(arguments);
    text_add_printable(&notice, reader->name);
    if (line)
        text_format(&notice, ":%" PRIu64, line);
    add_plain(&notice, ": %s", whole_string(&why));
    merged_add_notice(reader->merged, kind, whole_string(&notice));
    text_free(&notice);
    text_free(&why);
}

static struct span string_span(const json_t *record, const char *key)
{
    const char *string = record_string(record, key, "");
    return (struct span){string, strlen(string)};
}

static uint32_t process_of(struct reader *reader, const json_t *record, bool starts)
{
    return merged_process(reader->merged, reader->file, string_span(record, "host"),
                          json_integer_value(json_object_get(record, "pid")), starts);
}

static uint32_t read_arguments(struct merged *merged, const json_t *command)
{
    enum { MOST_BYTES = 200 };
    struct text line = {0};
    size_t i = 1;
    for (; i < json_array_size(command) && line.length < MOST_BYTES; i++) {
        const char *word = json_string_value(json_array_get(command, i));
        word = word ? word : "";
        const char *quote = !*word || strchr(word, ' ') ? "\"" : "";
        text_separate(&line, " ");
        add_plain(&line, "%s%.*s%s", quote, MOST_BYTES, word, quote);
    }
    text_add(&line, i < json_array_size(command) ? " ..." : "");
    uint32_t number =
        line.length ? table_add_string(&merged->programs, whole_string(&line), NULL) : TABLE_NONE;
    text_free(&line);
    return number;
}

static void read_start(struct reader *reader, const json_t *record)
{
    struct merged *merged = reader->merged;
    struct process *process = table_value(&merged->processes, process_of(reader, record, true));
    const char *program = record_string(record, "program", NULL);
    const json_t *rank = json_object_get(record, "rank");
    process->started = true;
    process->arguments = read_arguments(merged, json_object_get(record, "command"));
    for (const char *at = record_string(record, "time", ""); *at; at++)
        if (*at >= '0' && *at <= '9')
            process->start_time = process->start_time * 10 + (uint64_t)(*at - '0');
    if (program)
        process->program = table_add_string(&merged->programs, program, NULL);
    if (json_is_integer(rank) && json_integer_value(rank) >= 0 && record_count(rank) <= INT32_MAX)
        process->rank = (int32_t)json_integer_value(rank);
}

static uint16_t digest_of_kernel_lines(const json_t *record)
{
    const json_t *stack = json_object_get(record, "kernel_stack");
    uint64_t digest = 0;
    for (size_t i = json_array_size(stack); i-- > 0;)
        digest = digest * 257 + record_count(json_object_get(json_array_get(stack, i), "line"));
    return json_array_size(stack) ? (uint16_t)(digest % UINT16_MAX + 1) : 0;
}

static void read_finding(struct reader *reader, const json_t *record, const char *line,
                         size_t length)
{
    struct envelope envelope = {string_span(record, "host"),
                                string_span(record, "rule"),
                                string_span(record, "severity"),
                                string_span(record, "fingerprint"),
                                string_span(record, "test"),
                                string_span(record, "site"),
                                json_integer_value(json_object_get(record, "pid")),
                                digest_of_kernel_lines(record)};
    char stand_in[17];
    if (!envelope.rule.length) {
        notify(reader, NOTICE_UNREADABLE, reader->line, "the finding has no rule");
        return;
    }
    if (!envelope.fingerprint.length) {
        uint64_t hash = hash_string(HASH_START, envelope.rule.start);
        snprintf(stand_in, sizeof stand_in, "%016" PRIx64,
                 hash_string(hash, record_string(record, "message", NULL)));
        envelope.fingerprint = (struct span){stand_in, strlen(stand_in)};
    }
    merged_add_finding(reader->merged, reader->file, &envelope, line, length);
}

static void read_unchecked(struct merged *merged, const json_t *list)
{
    struct text notice = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const char *why = record_string(item, "why", NULL);
        notice.length = 0;
        text_add_printable(&notice, json_is_string(item) ? json_string_value(item)
                                                         : record_string(item, "what", "?"));
        if (why)
            add_plain(&notice, ": %s", why);
        if (record_string(item, "remedy", NULL)) {
            text_add(&notice, "\nfix: ");
            text_add_printable(&notice, record_string(item, "remedy", NULL));
        }
        merged_add_notice(merged, NOTICE_UNCHECKED, whole_string(&notice));
    }
    text_free(&notice);
}

static void note_unrecorded(struct merged *merged, uint32_t process, uint64_t count)
{
    if (!count)
        return;
    struct text notice = {0};
    add_process(&notice, merged, process);
    text_format(&notice, " could not write %" PRIu64 " finding%s to its json_file", count,
                plural(count));
    merged_add_notice(merged, NOTICE_UNWRITTEN, whole_string(&notice));
    text_free(&notice);
}

/* Without that, a file that lacks findings may just have been filtered. */
static bool tells_of_failed_output(const json_t *summary)
{
    const json_t *unchecked = json_object_get(summary, "unchecked");
    for (size_t i = 0; i < json_array_size(unchecked); i++)
        if (!strcmp(record_string(json_array_get(unchecked, i), "what", ""), "output"))
            return true;
    return false;
}

static void read_occurrences(struct merged *merged, uint32_t process, json_t *occurrences)
{
    for (void *item = json_object_iter(occurrences); item;
         item = json_object_iter_next(occurrences, item))
        merged_add_occurrences(merged, process, json_object_iter_key(item),
                               record_count(json_object_iter_value(item)));
}

static void read_summary(struct reader *reader, const json_t *record)
{
    struct merged *merged = reader->merged;
    uint32_t number = process_of(reader, record, false);
    struct process *process = table_value(&merged->processes, number);
    const json_t *calls = json_object_get(record, "calls");
    process->finished = true;
    merged->calls += record_count(calls);
    merged->calls_uncounted |= !json_is_integer(calls);
    merged->launches += record_count(json_object_get(record, "launches"));
    merged->checked_launches += record_count(json_object_get(record, "checked_launches"));
    merged->suppressed += record_count(json_object_get(record, "suppressed"));
    if (record_count(json_object_get(record, "errors")) && !process->has_findings)
        notify(reader, tells_of_failed_output(record) ? NOTICE_LOST : NOTICE_INCOMPLETE,
               reader->line, "this summary counts errors that the file does not hold");
    note_unrecorded(merged, number, record_count(json_object_get(record, "unrecorded")));

    read_unchecked(merged, json_object_get(record, "unchecked"));
    read_occurrences(merged, number, json_object_get(record, "occurrences"));
    read_occurrences(merged, number, json_object_get(record, "site_occurrences"));
    const json_t *used = json_object_get(record, "suppressions_used");
    for (size_t i = 0; i < json_array_size(used); i++) {
        uint64_t line = record_count(json_array_get(used, i));
        table_add(&merged->used_suppressions, &line, sizeof line, NULL);
    }
}

static void read_record(struct reader *reader, const json_t *record, const char *line,
                        size_t length)
{
    uint64_t format = record_count(json_object_get(record, "format"));
    const char *type = record_string(record, "type", NULL);
    if (!format || !type)
        notify(reader, NOTICE_UNREADABLE, reader->line,
               "not a record of cldiag: it lacks 'format' or 'type'");
    else if (format != JSON_FORMAT)
        notify(reader, NOTICE_UNREADABLE, reader->line,
               "the record is in format %" PRIu64 ", and this cldiag reads format %d", format,
               JSON_FORMAT);
    else if (!strcmp(type, "start"))
        read_start(reader, record);
    else if (!strcmp(type, "finding"))
        read_finding(reader, record, line, length);
    else if (!strcmp(type, "summary"))
        read_summary(reader, record);
}

/* False if it is not JSON. Here and below, line[length] is a terminator. */
static bool read_json(struct reader *reader, const char *line, size_t length)
{
    struct envelope envelope;
    if (skim_finding(line, length, &envelope)) {
        merged_add_finding(reader->merged, reader->file, &envelope, line, length);
        return true;
    }
    json_t *record = record_parse(line, length, &reader->error);
    if (record)
        read_record(reader, record, line, length);
    json_decref(record);
    return record != NULL;
}

/* Call right after read_json() has refused the line. */
static void note_refusal(struct reader *reader, const char *line)
{
    bool ends_early = *line == '{' && (size_t)reader->error.position >= strlen(line) &&
                      json_error_code(&reader->error) != json_error_end_of_input_expected;
    reader->may_have_lost_error =
        ends_early && strstr(line, "\"type\":\"finding\"") && !strstr(line, "\"severity\":\"w");
    if (ends_early)
        reader->broken_line = reader->line;
    else
        notify(reader, NOTICE_UNREADABLE, reader->line, "not JSON Lines: %s", reader->error.text);
}

static enum notice kind_of_cut(const struct reader *reader)
{
    return reader->may_have_lost_error ? NOTICE_LOST : NOTICE_INCOMPLETE;
}

/* A file whose last line was cut off has been appended to. No string can hold this opening. */
static void read_glued(struct reader *reader, char *line, size_t length)
{
    const char *end = line + length;
    for (char *next; (next = strstr(line + 1, "{\"format\"")); line = next) {
        *next = '\0';
        if (!read_json(reader, line, (size_t)(next - line)))
            note_refusal(reader, line);
        *next = '{';
        if (reader->broken_line)
            notify(reader, kind_of_cut(reader), reader->line,
                   "a record is cut off, and was skipped");
        reader->broken_line = 0;
    }
    if (!read_json(reader, line, (size_t)(end - line)))
        note_refusal(reader, line);
}

static void read_line(struct reader *reader, char *line, size_t length)
{
    reader->line++;
    size_t skipped = strncmp(line, "\xef\xbb\xbf", 3) ? 0 : 3;
    skipped += strspn(line + skipped, " \t\r");
    line += skipped;
    length -= skipped;
    if (!length)
        return;
    if (reader->broken_line)
        notify(reader, NOTICE_UNREADABLE, reader->broken_line, "the line is damaged: %s",
               reader->error.text);
    reader->broken_line = 0;
    if (read_json(reader, line, length))
        return;
    if (*line == '{')
        read_glued(reader, line, length);
    else
        note_refusal(reader, line);
}

/* Leaves the last, unfinished line in the buffer. No newline comes before `from`. */
static void read_whole_lines(struct reader *reader, struct text *buffer, size_t from)
{
    char *start = buffer->data, *end = start + buffer->length;
    for (char *at = start + from; (at = memchr(at, '\n', (size_t)(end - at))); start = ++at) {
        *at = '\0';
        read_line(reader, start, (size_t)(at - start));
    }
    buffer->length = (size_t)(end - start);
    if (start != buffer->data)
        memmove(buffer->data, start, buffer->length);
}

void read_more(struct merged *merged, FILE *stream, const char *name)
{
    struct reader reader = {merged, name, .file = table_add_string(&merged->files, name, NULL)};
    struct text buffer = {0};
    size_t got;
    do {
        if (!text_reserve(&buffer, CHUNK_BYTES))
            must_have(NULL);
        got = fread(buffer.data + buffer.length, 1, CHUNK_BYTES, stream);
        if (ferror(stream))
            notify(&reader, NOTICE_UNREADABLE, 0, "%s", strerror(errno));
        buffer.length += got;
        read_whole_lines(&reader, &buffer, buffer.length - got);
    } while (got == CHUNK_BYTES && buffer.length <= LONGEST_LINE);

    buffer.data[buffer.length] = '\0';
    if (buffer.length > LONGEST_LINE)
        notify(&reader, NOTICE_UNREADABLE, reader.line + 1,
               "the line is longer than the limit of %d MiB", LONGEST_LINE >> 20);
    else
        read_line(&reader, buffer.data, buffer.length);
    if (reader.broken_line)
        notify(&reader, kind_of_cut(&reader), reader.broken_line,
               "the last line is cut off, and was skipped");
    if (reader.bad_lines > MOST_BAD_LINES)
        notify(&reader, NOTICE_UNREADABLE, 0, "%" PRIu64 " lines in all can't be read",
               reader.bad_lines);
    text_free(&buffer);
}

void read_stream(struct merged *merged, FILE *stream, const char *name)
{
    if (table_find(&merged->files, name, strlen(name)) == TABLE_NONE)
        read_more(merged, stream, name);
}

void read_path(struct merged *merged, const char *path)
{
    if (!strcmp(path, "-")) {
        read_stream(merged, stdin, "standard input");
        return;
    }
    FILE *stream = fopen(path, "re");
    if (!stream) {
        notify(&(struct reader){merged, .name = path}, NOTICE_UNREADABLE, 0, "%s", strerror(errno));
        return;
    }
    read_stream(merged, stream, path);
    fclose(stream);
}
