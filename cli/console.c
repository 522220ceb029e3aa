#include "cli/console.h"

#include "common/finding.h"
#include "common/lines.h"

#include <errno.h>
#include <stdlib.h>

enum { PAGE_WIDTH = 80 };

void *must_have(void *allocation)
{
    if (allocation)
        return allocation;
    fputs("cldiag: error: out of memory\n", stderr);
    exit(EXIT_USAGE);
}

const char *whole_string(const struct text *text)
{
    if (text->failed)
        must_have(NULL);
    return text_string(text);
}

char *new_string(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return must_have(text_take(&text));
}

__attribute__((format(printf, 2, 0))) static void
add_plain_list(struct text *text, const char *format, va_list arguments)
{
    struct text raw = {0};
    text_vformat(&raw, format, arguments);
    text_add_printable(text, whole_string(&raw));
    text_free(&raw);
}

void add_plain(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_plain_list(text, format, arguments);
    va_end(arguments);
}

void add_line(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_plain_list(text, format, arguments);
    va_end(arguments);
    text_add_char(text, '\n');
}

void add_wrapped(struct text *text, const char *words, size_t indent)
{
    const char *so_far = text_string(text), *line_end = strrchr(so_far, '\n');
    size_t column = strlen(line_end ? line_end + 1 : so_far);
    for (bool first = true; *words; first = false) {
        size_t length = strcspn(words, " ");
        if (column > indent && (first || column + 1 + length > PAGE_WIDTH)) {
            text_add_char(text, '\n');
            column = 0;
        }
        size_t blanks = column <= indent ? indent - column : 1;
        text_format(text, "%*s%.*s", (int)blanks, "", (int)length, words);
        column += blanks + length;
        words += length + strspn(words + length, " ");
    }
    text_add_char(text, '\n');
}

void add_indented(struct text *text, const char *lines, const char *indent)
{
    for (; *lines; lines++) {
        text_add_char(text, *lines);
        if (*lines == '\n')
            text_add(text, indent);
    }
}

void flush_text(struct text *text, FILE *stream)
{
    fwrite(whole_string(text), 1, text->length, stream);
    text->length = 0;
}

/* GitHub's runner obeys "::" after a line's leading blanks, and "##[" anywhere. */
void flush_log_text(struct text *text, FILE *stream)
{
    const char *unwritten = whole_string(text);
    bool starts_line = true;
    for (const char *at = unwritten; *at; at++) {
        if ((starts_line && at[0] == ':' && at[1] == ':') ||
            (at[0] == '#' && at[1] == '#' && at[2] == '[')) {
            fwrite(unwritten, 1, (size_t)(at - unwritten), stream);
            fprintf(stream, "\\x%02x", *at);
            unwritten = at + 1;
        }
        /* Some blanks lie outside ASCII. */
        starts_line = *at == '\n' || (starts_line && (*at == ' ' || *at == '\t' || *at & 0x80));
    }
    fputs(unwritten, stream);
    text->length = 0;
}

bool close_output(FILE *stream, const char *name)
{
    bool written = !ferror(stream);
    int cause = errno;
    if (fclose(stream) != 0) {
        written = false;
        cause = errno;
    }
    if (!written)
        say(LEVEL_ERROR, "can't write %s: %s", name, strerror(cause));
    return written;
}

void say(enum level level, const char *format, ...)
{
    struct text line = {0};
    va_list arguments;
    va_start(arguments, format);
    finding_add_prefix(&line, level, false);
    add_plain_list(&line, format, arguments);
    va_end(arguments);
    text_add_char(&line, '\n');
    flush_log_text(&line, stderr);
    text_free(&line);
}

bool say_complaints(struct text *complaints)
{
    bool none = !*whole_string(complaints);
    for (char *rest = none ? NULL : complaints->data, *line; (line = next_item(&rest, "\n"));)
        say(LEVEL_ERROR, "%s", line);
    text_free(complaints);
    return none;
}
