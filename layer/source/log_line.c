#include "layer/source/log_line.h"

#include "text/text.h"

static const struct {
    const char *word;
    enum log_severity severity;
} severities[] = {
    {"error", LOG_ERROR},     {"Error", LOG_ERROR},
    {"ERROR", LOG_ERROR},     {"fatal error", LOG_ERROR},
    {"fatal", LOG_ERROR},     {"catastrophic error", LOG_ERROR},
    {"warning", LOG_WARNING}, {"internal error", LOG_ERROR},
    {"Warning", LOG_WARNING}, {"WARNING", LOG_WARNING},
    {"note", LOG_NOTE},       {"remark", LOG_NOTE},
};

/* Errors that some linkers and drivers give without calling them errors. */
static const char *const failures[] = {
    "Cannot find symbol ",     "Unresolved external reference", "undefined reference to ",
    "symbol multiply defined", "Invalid build option",          "Unrecognized build options",
    "Symbols not found: ",
};

/* Drops "error: ", "ptxas fatal   : " less its tool, or EDG's "warning #177-D: ". */
static enum log_severity take_severity(struct span *text)
{
    for (size_t i = 0; i < COUNT_OF(severities); i++) {
        struct span rest = *text;
        unsigned number;
        if (!span_take(&rest, severities[i].word))
            continue;
        if (span_take(&rest, " #") && span_take_number(&rest, &number))
            span_take(&rest, "-D");
        rest = span_trim(rest);
        if (span_take(&rest, ":")) {
            *text = span_trim(rest);
            return severities[i].severity;
        }
    }
    return LOG_CHATTER;
}

/* Drops what follows a file's name: `:3:7:` or `:3:` (clang), `(3):`, `(3,7):` or `", line 3:`. */
static bool take_position(struct span *text, struct log_line *result)
{
    struct span rest = *text;
    unsigned line = 0, column = 0;
    bool bracketed = span_take(&rest, "(");
    if (!bracketed && !span_take(&rest, ":") && !span_take(&rest, "\", line "))
        return false;
    if (!span_take_number(&rest, &line))
        return false;
    struct span further = rest;
    if (span_take(&further, bracketed ? "," : ":") && span_take_number(&further, &column))
        rest = further;
    if (bracketed && !span_take(&rest, ")"))
        return false;
    /* PoCL adds where a macro's token was spelled. */
    if (span_starts(rest, " <Spelling=")) {
        const char *end = span_find(rest, ">: ");
        rest = span_between(end ? end + 1 : span_end(rest), span_end(rest));
        if (!end)
            *text = rest;
    }
    if (!span_take(&rest, ": "))
        return false;
    *text = span_trim(rest);
    result->line = line;
    result->column = column;
    return true;
}

/* The first position on the line counts, since a message may cite others. Intel's file is named
 * by a number, so "1:3:7: " is line 3 of file "1". */
static bool take_location(struct span *text, struct log_line *result)
{
    for (struct span rest = *text; rest.length; span_skip(&rest, rest.length > 0)) {
        const char *name_end = rest.start;
        if (span_starts(rest, ": "))
            return false;
        if (take_position(&rest, result)) {
            result->file = span_between(text->start, name_end);
            span_take(&result->file, "\"");
            *text = rest;
            return true;
        }
    }
    return false;
}

/* "ld.lld: error: ", "ptxas error   : ", "ptxas application ptx input, line 9; error   : " */
static enum log_severity take_tool_severity(struct span *text)
{
    struct span rest = *text;
    const char *after = span_starts(rest, "ptxas") ? span_find(rest, "; ") : NULL;
    after = after ? after : span_find(rest, " ");
    if (!after || (!span_starts(rest, "ptxas") && after[-1] != ':'))
        return LOG_CHATTER;
    rest = span_trim(span_between(after + 1, span_end(rest)));
    enum log_severity severity = take_severity(&rest);
    if (severity != LOG_CHATTER)
        *text = rest;
    return severity;
}

struct log_line log_line_parse(struct span text)
{
    struct log_line result = {.file = span_of(""), .message = span_trim(text)};
    result.severity = take_severity(&result.message);
    bool located = take_location(&result.message, &result);
    if (result.severity == LOG_CHATTER)
        result.severity =
            located ? take_severity(&result.message) : take_tool_severity(&result.message);

    for (size_t i = 0; result.severity == LOG_CHATTER && i < COUNT_OF(failures); i++) {
        if (!span_find(text, failures[i]))
            continue;
        result = (struct log_line){LOG_ERROR, span_of(""), .message = span_trim(text)};
        /* rusticl's linker puts a position in its own input first. */
        const char *end = span_starts(text, "(file=") ? span_find(text, "): ") : NULL;
        if (end)
            result.message = span_between(end + 3, span_end(text));
    }
    return result;
}
