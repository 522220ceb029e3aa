#include "layer/source/cited_line.h"

enum { QUOTED_BYTES = 160 };

/* How the compiler numbers the lines, which #line changes. */
struct numbering {
    struct span file;
    bool in_cited_file;
    unsigned number;
    unsigned conditions; /* Open #if groups. */
    bool in_comment;
    bool named;
    bool lost; /* There is a #line whose effect is unknown. */
};

static bool ends_in_comment(struct span line, bool in_comment)
{
    char quote = '\0';
    while (line.length) {
        char c = *line.start;
        if (!quote && (c == '*' || c == '/') && span_take(&line, in_comment ? "*/" : "/*")) {
            in_comment = !in_comment;
            continue;
        }
        if (!quote && !in_comment && c == '/' && span_starts(line, "//"))
            break;
        if (quote && c == '\\' && line.length > 1)
            span_skip(&line, 1);
        else if (c == quote)
            quote = '\0';
        else if (!quote && !in_comment && (c == '"' || c == '\''))
            quote = c;
        span_skip(&line, 1);
    }
    return in_comment;
}

static void follow_directive(struct numbering *numbering, struct span line)
{
    line = span_trim(line);
    if (!span_take(&line, "#"))
        return;
    line = span_trim(line);
    if (span_starts(line, "if"))
        numbering->conditions++;
    else if (span_starts(line, "endif") && numbering->conditions)
        numbering->conditions--;
    if (!span_take(&line, "line") && !(line.length && is_decimal_digit(*line.start)))
        return;

    line = span_trim(line);
    bool understood = span_take_number(&line, &numbering->number);
    line = span_trim(line);
    const char *quote = span_take(&line, "\"") ? span_find(line, "\"") : NULL;
    if (quote) {
        numbering->in_cited_file = span_equals(span_between(line.start, quote), numbering->file);
        numbering->named |= numbering->in_cited_file;
    } else if (line.length && *line.start != '/') {
        understood = false;
    }
    numbering->lost |= !understood || numbering->conditions || span_ends(line, "\\");
}

struct cited_line cited_line_find(const char *source, bool is_cited_file, struct span file,
                                  unsigned number)
{
    struct numbering numbering = {.file = file, .in_cited_file = is_cited_file, .number = 1};
    struct span found = {0};
    size_t candidates = 0;
    for (bool continued = false; *source;) {
        struct span line = take_line(&source);
        if (numbering.number++ == number && numbering.in_cited_file) {
            found = line;
            candidates++;
        }
        if (!numbering.in_comment && !continued)
            follow_directive(&numbering, line);
        numbering.in_comment = ends_in_comment(line, numbering.in_comment);
        continued = span_ends(line, "\\");
    }
    bool certain = candidates == 1 && !numbering.lost;
    return (struct cited_line){numbering.named, certain ? found : (struct span){0}};
}

static bool continues_character(char c)
{
    return ((unsigned char)c & 0xc0) == 0x80;
}

void cited_line_quote(struct text *quoted, struct span text, unsigned number, unsigned column)
{
    bool has_caret = column && column <= text.length + 1;
    size_t caret = has_caret ? column - 1 : 0;
    /* Source joined from C string literals is often one very long line. */
    size_t first = 0;
    if (text.length > QUOTED_BYTES && caret > QUOTED_BYTES / 2)
        first = caret - QUOTED_BYTES / 2;
    size_t end = text.length - first > QUOTED_BYTES ? first + QUOTED_BYTES : text.length;
    while (first < caret && continues_character(text.start[first]))
        first++;
    while (end > caret && end < text.length && continues_character(text.start[end]))
        end--;

    size_t start = quoted->length;
    text_format(quoted, "%5u", number);
    int width = (int)(quoted->length - start);
    text_add(quoted, first ? " | ..." : " | ");
    text_add_bytes(quoted, text.start + first, end - first);
    text_add(quoted, end < text.length ? "...\n" : "\n");
    if (!has_caret)
        return;
    text_format(quoted, "%*s | %s", width, "", first ? "   " : "");
    for (size_t i = first; i < caret; i++)
        if (!continues_character(text.start[i]))
            text_add_char(quoted, text.start[i] == '\t' ? '\t' : ' ');
    text_add(quoted, "^\n");
}
