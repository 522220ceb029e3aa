#include "layer/types/statement.h"

#include "common/lines.h"
#include "layer/base/table.h"
#include "os/files.h"

#include <ctype.h>
#include <string.h>

enum { MOST_LINES_AFTER = 16 };

static bool ends_statement(const char *line)
{
    return *line == '#' || (*line && strchr(";{}", line[strlen(line) - 1]));
}

const char *statement_at(const char *file, unsigned line)
{
    struct lines lines;
    struct text why = {0}, statement = {0};
    bool opened = file && os_is_regular_file(file) && lines_open(&lines, file, &why);
    text_free(&why);
    if (!opened)
        return NULL;
    for (char *text; (text = lines_next(&lines)) && lines.number <= line + MOST_LINES_AFTER;) {
        char *comment = strstr(text, "//");
        if (comment)
            *comment = '\0';
        text = trim(text);
        if (lines.number < line && (ends_statement(text) || strstr(text, "; /*"))) {
            text_free(&statement);
            continue;
        }
        text_format(&statement, "%s\n", text);
        if (lines.number >= line && (ends_statement(text) || strchr(text, ';')))
            break;
    }
    const char *kept = intern(text_string(&statement));
    text_free(&statement);
    lines_close(&lines);
    return kept;
}

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

bool statement_names(const char *statement, const char *name)
{
    if (!statement || !name || !*name)
        return false;
    for (const char *at = statement; (at = strstr(at, name)); at++)
        if ((at == statement || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)]))
            return true;
    return false;
}
