#include "common/lines.h"

#include "os/files.h"
#include "os/strings.h"

#include <errno.h>

/* Pasting from a web page, or joining two files, leaves marks that nobody sees. */
static void drop_invisible_marks(struct text *text)
{
    const char *from = text_string(text);
    size_t length = 0;
    while (*from) {
        if ((unsigned char)*from < 0x80) {
            text->data[length++] = *from++;
        } else if (!strncmp(from, "\xef\xbb\xbf", 3) || !strncmp(from, "\xe2\x80\x8b", 3)) {
            from += 3;
        } else if (!strncmp(from, "\xc2\xa0", 2)) {
            from += 2;
            text->data[length++] = ' ';
        } else {
            text->data[length++] = *from++;
        }
    }
    text->length = length;
    text_string(text);
}

bool lines_open_bytes(struct lines *lines, const char *bytes, size_t length, struct text *why)
{
    *lines = (struct lines){0};
    struct text *text = &lines->text;
    if (length >= 2 && (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2))) {
        if (!decode_utf16(text, bytes, length)) {
            text_format(why, "can't decode UTF-16: %s", strerror(errno));
            return false;
        }
    } else if (length) {
        text_add_bytes(text, bytes, length);
    }

    if (text->failed || strlen(text_string(text)) != text->length) {
        text_add(why, text->failed ? "out of memory" : "not a text file: it holds a NUL byte");
        lines_close(lines);
        return false;
    }
    drop_invisible_marks(text);
    return true;
}

bool lines_open(struct lines *lines, const char *path, struct text *why)
{
    struct text bytes = {0};
    bool opened = false;
    if (os_read_file(path, LINES_MAX_BYTES, &bytes))
        opened = lines_open_bytes(lines, bytes.data, bytes.length, why);
    else if (errno == EFBIG)
        text_format(why, "larger than the limit of %d MiB", LINES_MAX_BYTES >> 20);
    else
        text_add(why, strerror(errno));
    text_free(&bytes);
    return opened;
}

char *lines_next(struct lines *lines)
{
    if (lines->position >= lines->text.length)
        return NULL;
    char *line = lines->text.data + lines->position;
    size_t length = strcspn(line, "\r\n");
    lines->position += length + 1 + (line[length] == '\r' && line[length + 1] == '\n');
    lines->number++;
    line[length] = '\0';
    return trim(line);
}

void lines_count_bad(struct lines *lines, const char *path, struct text *complaints)
{
    if (++lines->bad < LINES_MAX_BAD || lines->position >= lines->text.length)
        return;
    lines->position = lines->text.length;
    text_add_printable(complaints, path);
    text_format(complaints, ":%u: the limit of %d bad lines is reached; the rest is not read\n",
                lines->number, LINES_MAX_BAD);
}

void lines_close(struct lines *lines)
{
    text_free(&lines->text);
}

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

char *trim(char *string)
{
    while (is_blank(*string))
        string++;
    size_t length = strlen(string);
    while (length && is_blank(string[length - 1]))
        string[--length] = '\0';
    return string;
}

char *strip_comment(char *line)
{
    char quote = '\0';
    for (char *at = line; *at; at++) {
        bool starts_word = at == line || is_blank(at[-1]);
        if (quote) {
            if (*at == quote)
                quote = '\0';
        } else if ((*at == '"' || *at == '\'') && (starts_word || at[-1] == '=')) {
            quote = *at;
        } else if (*at == '#' && starts_word) {
            *at = '\0';
            break;
        }
    }
    return trim(line);
}

char *unquote(char *string)
{
    static const char *const pairs[][2] = {
        {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};
    string = trim(string);
    size_t length = strlen(string);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        size_t width = strlen(pairs[i][0]);
        if (length >= 2 * width && !strncmp(string, pairs[i][0], width) &&
            strstr(string + width, pairs[i][1]) == string + length - width) {
            string[length - width] = '\0';
            return string + width;
        }
    }
    return string;
}

char *next_item(char **rest, const char *separators)
{
    while (*rest) {
        char *item = unquote(string_cut(rest, separators));
        if (*item)
            return item;
    }
    return NULL;
}
