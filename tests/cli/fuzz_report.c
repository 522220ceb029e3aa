/* Reads any bytes as JSON Lines, and writes every format from the result. */
#include "cli/formats/formats.h"
#include "cli/merge/reader.h"
#include "cli/merge/verdict.h"
#include "tests/fuzz/fuzz.h"

static void check_skimming(const uint8_t *data, size_t size)
{
    char *lines = strndup((const char *)data, size);
    for (char *rest = lines; rest;) {
        const char *line = strsep(&rest, "\n");
        struct envelope envelope;
        if (!skim_finding(line, strlen(line), &envelope))
            continue;
        json_t *record = record_parse(line, strlen(line), &(json_error_t){0});
        require(record, "what is skimmed is JSON");
        require(span_is(envelope.fingerprint, record_string(record, "fingerprint", "")) &&
                    span_is(envelope.severity, record_string(record, "severity", "")) &&
                    span_is(envelope.rule, record_string(record, "rule", "")) &&
                    span_is(envelope.host, record_string(record, "host", "")) &&
                    envelope.pid == json_integer_value(json_object_get(record, "pid")),
                "skimming and parsing agree");
        json_decref(record);
    }
    free(lines);
}

static void check_format(const struct merged *merged, format_writer *write)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    require(stream, "there is memory");
    write(&(struct output){stream, merged, "/project", LEVEL_ERROR, .color = false});
    fclose(stream);

    struct text text = {0};
    text_add_bytes(&text, bytes, length);
    check_complaints(&text);
    if (write == write_sarif) {
        json_t *sarif = json_loadb(bytes, length, JSON_DECODE_INT_AS_REAL, NULL);
        require(sarif, "SARIF is JSON");
        json_decref(sarif);
    }
    struct lines lines;
    if (write == write_suppressions && open_input(&lines, (const uint8_t *)bytes, length)) {
        struct suppressions list = {0};
        suppressions_read(&list, &lines, "generated", &text);
        require(!text.length, "generated suppressions are valid");
        for (struct cursor cursor = {.merged = merged}; cursor_next(&cursor);)
            require(rule_named(cursor.finding->rule) == RULE_COUNT ||
                        suppressions_match(&list, cursor.finding),
                    "generated suppressions match their findings");
        suppressions_free(&list);
        lines_close(&lines);
    }
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static format_writer *const writers[] = {write_text,         write_sarif,
                                             write_junit,        write_github,
                                             write_suppressions, write_closing_summary};
    FILE *stream = size ? fmemopen((void *)data, size, "r") : NULL;
    if (!stream)
        return 0;
    check_skimming(data, size);
    struct merged merged;
    merged_init(&merged);
    read_stream(&merged, stream, "input");
    note_incomplete(&merged, NULL, NULL);
    merged_count(&merged);
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        check_format(&merged, writers[i]);
    merged_free(&merged);
    fclose(stream);
    return 0;
}
