#include "layer/source/build_log.h"

#include "layer/source/cited_line.h"
#include "layer/source/log_line.h"
#include "os/files.h"

enum {
    MAX_CITED_LINES = 20,
    MAX_REMEMBERED = 64,
    MAX_MESSAGE_BYTES = 400,
    MAX_INCLUDED_BYTES = 16 << 20
};

struct reader {
    struct log_digest *digest;
    const struct source_unit *unit;
    struct log_line cited[MAX_CITED_LINES];
    size_t cited_count;
    struct span seen[MAX_REMEMBERED];
    size_t seen_count;
    struct span quoted_file; /* Of the last line quoted; empty for the main source. */
    size_t unlocated_errors;
    struct text first_unlocated;
};

static struct span base_name(struct span path)
{
    const char *start = span_end(path);
    while (start > path.start && start[-1] != '/' && start[-1] != '\\')
        start--;
    return span_between(start, span_end(path));
}

/* The names that drivers give to the program's own source. */
static bool is_main_source(struct span file)
{
    static const char *const names[] = {
        "",         "<kernel>",    "<source>",       "<stdin>",       "<program source>",
        "input.cl", "BC-src-code", "stringInput.cl", "CompileSource", "CompileCLSource"};
    struct span base = base_name(file), digits = file;
    unsigned number;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_is(span_starts(span_of(names[i]), "Compile") ? base : file, names[i]))
            return true;
    if (span_take_number(&digits, &number) && !digits.length)
        return true;
    bool temporary =
        span_starts(base, "tempfile") || (span_starts(base, "t_") && span_find(file, "/AMD_")) ||
        (span_starts(base, "OCL") && (span_find(file, "tmp") || span_find(file, "Temp")));
    return temporary && span_ends(base, ".cl");
}

/* What the driver puts in front of the program is not the programmer's to mend. */
static bool is_drivers_text(struct span file)
{
    return span_is(file, "<command line>") || span_is(file, "<built-in>") ||
           span_starts(base_name(file), "opencl-c") || span_find(file, "/pocl/include/");
}

/* Drivers put embedded headers in a folder of their own, so the longest matching end wins. */
static const struct source_header *embedded_header(const struct source_unit *unit, struct span file)
{
    const struct source_header *best = NULL;
    for (size_t i = 0; unit && i < unit->header_count; i++) {
        const struct source_header *header = &unit->headers[i];
        if (!header->name || !header->text || !span_ends(file, header->name))
            continue;
        size_t length = strlen(header->name);
        bool whole = length == file.length || file.start[file.length - length - 1] == '/';
        if (whole && (!best || length > strlen(best->name)))
            best = header;
    }
    return best;
}

/* A name that is the same on every run; empty for the main source. */
static struct span stable_name(const struct source_unit *unit, struct span file)
{
    const struct source_header *header = embedded_header(unit, file);
    if (header)
        return span_of(header->name);
    return is_main_source(file) ? span_of("") : base_name(file);
}

static void describe(struct text *text, const struct source_unit *unit, const struct log_line *line)
{
    struct span name = stable_name(unit, line->file), rest = line->message;
    if (line->line) {
        text_format(text, "line %u%s", line->line, name.length ? " of " : "");
        text_add_bytes(text, name.start, name.length);
        text_add(text, ": ");
    }
    /* A message can repeat the path, as in "(unnamed struct at PATH:1:9)". */
    bool has_path = span_find(line->file, "/");
    for (size_t count = 0; rest.length && count < MAX_MESSAGE_BYTES; count++) {
        if (has_path && rest.length >= line->file.length &&
            !memcmp(rest.start, line->file.start, line->file.length)) {
            struct span shown = name.length ? name : span_of("<source>");
            text_add_bytes(text, shown.start, shown.length);
            span_skip(&rest, line->file.length);
        } else {
            size_t length = utf8_sequence_length(rest.start);
            length = length && length <= rest.length ? length : 1;
            text_add_bytes(text, rest.start, length);
            span_skip(&rest, length);
        }
    }
    if (rest.length)
        text_add(text, "...");
}

static bool read_included_file(struct span file, struct text *contents)
{
    struct text path = {0};
    text_add_bytes(&path, file.start, file.length);
    bool read = !path.failed && os_is_regular_file(text_string(&path)) &&
                os_read_file(text_string(&path), MAX_INCLUDED_BYTES, contents);
    text_free(&path);
    return read;
}

/* `contents` keeps a file from disk alive for the result. */
static struct span find_line(const struct source_unit *unit, const struct log_line *line,
                             struct text *contents)
{
    const struct source_header *header = embedded_header(unit, line->file);
    bool in_main = !header && is_main_source(line->file);
    struct cited_line cited =
        cited_line_find(unit->text ? unit->text : "", in_main, line->file, line->line);
    if (in_main || cited.named)
        return cited.text;
    if (header)
        return cited_line_find(header->text, true, line->file, line->line).text;
    if (read_included_file(line->file, contents))
        return cited_line_find(text_string(contents), true, line->file, line->line).text;
    return (struct span){0};
}

static void cite(struct reader *reader, const struct log_line *line)
{
    if (!reader->unit || reader->cited_count == MAX_CITED_LINES)
        return;
    for (size_t i = 0; i < reader->cited_count; i++)
        if (reader->cited[i].line == line->line && span_equals(reader->cited[i].file, line->file))
            return;
    reader->cited[reader->cited_count++] = *line;

    struct text contents = {0}, *quoted = &reader->digest->cited_lines;
    struct span text = find_line(reader->unit, line, &contents);
    if (text.start) {
        struct span name = stable_name(reader->unit, line->file);
        if (!span_equals(name, reader->quoted_file)) {
            struct span shown = name.length ? name : span_of("the program's source");
            text_add(quoted, "in ");
            text_add_bytes(quoted, shown.start, shown.length);
            text_add(quoted, ":\n");
        }
        reader->quoted_file = name;
        cited_line_quote(quoted, text, line->line, line->column);
    }
    text_free(&contents);
}

static void count(struct reader *reader, const struct log_line *line)
{
    struct log_digest *digest = reader->digest;
    if (line->severity == LOG_ERROR && !line->line) {
        if (!reader->unlocated_errors++)
            describe(&reader->first_unlocated, reader->unit, line);
    } else if (line->severity == LOG_ERROR) {
        if (!digest->errors++)
            describe(&digest->first_error, reader->unit, line);
        cite(reader, line);
    } else if (line->severity == LOG_WARNING && line->line && !is_drivers_text(line->file)) {
        if (!digest->warnings++)
            describe(&digest->first_warning, reader->unit, line);
        cite(reader, line);
    }
}

/* PoCL runs the preprocessor twice, and logs its warnings both times. */
static bool is_repeated(struct reader *reader, struct span text)
{
    for (size_t i = 0; i < reader->seen_count; i++)
        if (span_equals(reader->seen[i], text))
            return true;
    if (reader->seen_count < MAX_REMEMBERED)
        reader->seen[reader->seen_count++] = text;
    return false;
}

/* Newer compilers quote source behind "  12 | ", older ones above a line with a caret. */
static bool is_quoted_source(struct span line, const char *next_line)
{
    unsigned number;
    line = span_trim(line);
    span_take_number(&line, &number);
    if (span_starts(span_trim(line), "|"))
        return true;
    struct span marks = {next_line, strspn(next_line, " \t~^")};
    return span_find(marks, "^") && (!*span_end(marks) || is_line_end(*span_end(marks)));
}

/* EDG breaks a long message into lines, and indents the later ones by ten. Intel's linker ends a
 * line with a colon, and names the function on the next. */
static struct span join_wrapped(struct span line, const char **rest, struct text *joined)
{
    static const char indent[] = "          ";
    joined->length = 0;
    text_add_bytes(joined, line.start, line.length);
    for (bool announced = span_ends(line, ":");
         announced || !strncmp(*rest, indent, sizeof indent - 1); announced = false) {
        const char *after = *rest;
        struct span more = take_line(&after);
        if (is_quoted_source(more, after) || log_line_parse(more).line)
            break;
        more = span_trim(more);
        text_add_char(joined, ' ');
        text_add_bytes(joined, more.start, more.length);
        *rest = after;
    }
    return joined->failed ? line : span_of(text_string(joined));
}

void build_log_read(struct log_digest *digest, const char *log, const struct source_unit *unit)
{
    *digest = (struct log_digest){0};
    struct reader reader = {.digest = digest, .unit = unit};
    struct text joined = {0};
    while (log && *log) {
        struct span text = take_line(&log);
        if (is_quoted_source(text, log))
            continue;
        struct log_line line = log_line_parse(text);
        if (line.line ? span_starts(text, "\"")
                      : line.severity == LOG_ERROR && span_ends(line.message, ":"))
            line.message = span_trim(join_wrapped(line.message, &log, &joined));
        if (line.severity >= LOG_WARNING && !is_repeated(&reader, text))
            count(&reader, &line);
    }
    text_free(&joined);

    /* Beside errors with a line, those without one only say that compiling failed. */
    if (digest->errors) {
        text_free(&reader.first_unlocated);
    } else {
        digest->errors = reader.unlocated_errors;
        digest->first_error = reader.first_unlocated;
    }
}

void build_log_free(struct log_digest *digest)
{
    text_free(&digest->first_error);
    text_free(&digest->first_warning);
    text_free(&digest->cited_lines);
    *digest = (struct log_digest){0};
}
