#include "rewriter/input/positions.h"

#include <ctype.h>
#include <stdlib.h>

enum { MOST_TEXT_BYTES = 400 };

static const struct expanded_line *line_at(const struct expansion *expansion, unsigned offset)
{
    size_t low = 0, high = expansion->lines.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        *(expansion->lines.items[middle].offset <= offset ? &low : &high) = middle;
    }
    return &expansion->lines.items[low];
}

static void index_lines(struct source_file *file)
{
    const char *at = file->text + (starts_with(file->text, "\xef\xbb\xbf") ? 3 : 0);
    for (; *at; at += *at != '\0') {
        LIST_ADD(file->lines, at);
        at += strcspn(at, "\r\n");
        at += starts_with(at, "\r\n");
    }
}

static const char *skip_blanks(const char *at)
{
    for (at += strspn(at, " \t"); starts_with(at, "/*"); at += strspn(at, " \t"))
        at = after_token(at);
    return at;
}

/* Walks both lines while their tokens agree, but not past `end`. Returns how many did. */
static size_t walk_together(const char **written, const char *expanded, const char *end)
{
    size_t agreed = 0;
    for (;; agreed++) {
        *written = skip_blanks(*written);
        expanded += strspn(expanded, " \t");
        size_t length = after_token(expanded) - expanded;
        if (expanded >= end || *expanded == '\n' || strncmp(*written, expanded, length) != 0)
            return agreed;
        *written += length;
        expanded += length;
    }
}

/* What a #line directive makes the next line's number, or 0. */
static unsigned renumbering(const char *line)
{
    line += strspn(line, " \t");
    if (*line != '#')
        return 0;
    line += 1 + strspn(line + 1, " \t");
    return strtoul(line + (starts_with(line, "line") ? 4 : 0), NULL, 10);
}

/* After #line, several lines of a file may bear one number. The one most like its expansion wins.
 */
static const char *written_line(const struct expanded_line *line, const char *expanded)
{
    const char *best = "";
    size_t most = 0;
    unsigned number = 1;
    if (!line->file->lines.count)
        index_lines(line->file);
    EACH (candidate, line->file->lines) {
        const char *walked = *candidate;
        unsigned next = renumbering(*candidate);
        size_t agreed = number == line->number && !next
                            ? 1 + walk_together(&walked, expanded, strchr(expanded, '\n'))
                            : 0;
        best = agreed > most ? *candidate : best;
        most = agreed > most ? agreed : most;
        number = next ? next : number + 1;
    }
    return best;
}

struct position position_of(const struct expansion *expansion, unsigned offset)
{
    if (!expansion->lines.count)
        return (struct position){"", 0, 0, ""};
    const struct expanded_line *line = line_at(expansion, offset);
    const char *expanded = expansion->text + line->offset;
    const char *written = written_line(line, expanded), *place = written;
    size_t length = strcspn(written, "\r\n");
    walk_together(&place, expanded, expansion->text + offset);
    size_t column = (size_t)(place - written) < length ? place - written : 0;

    /* Of a kernel that stands on one long line, the part around the place. */
    size_t first = strspn(written, " \t");
    if (length - first > MOST_TEXT_BYTES && column > first + MOST_TEXT_BYTES / 2)
        first = column - MOST_TEXT_BYTES / 2;
    length = length - first > MOST_TEXT_BYTES ? first + MOST_TEXT_BYTES : length;
    while (length > first && isspace((unsigned char)written[length - 1]))
        length--;
    return (struct position){line->name, line->number, column + 1,
                             copy_of(written + first, length - first)};
}

const char *position_label(const struct expansion *expansion, unsigned offset)
{
    struct position position = position_of(expansion, offset);
    return *position.file ? formatted("%s:%u", position.file, position.line)
                          : formatted("line %u", position.line);
}
