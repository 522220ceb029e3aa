#include "layer/source/options.h"

#include "layer/source/option_words.h"

static bool is_separator(char c)
{
    return is_space(c) || is_line_end(c);
}

struct span next_option(const char **rest)
{
    const char *at = *rest;
    while (is_separator(*at))
        at++;
    const char *start = at;
    for (char quote = '\0'; *at && (quote || !is_separator(*at)); at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
    }
    *rest = at;
    return span_between(start, at);
}

struct span without_quotes(struct span value)
{
    if (value.length >= 2 && span_ends(value, "\"") && span_take(&value, "\""))
        value.length--;
    return value;
}

static void define(struct expander *expander, struct span definition)
{
    char *line = work_allocate(expander->work, definition.length + sizeof " 1");
    if (!line)
        return;
    memcpy(line, definition.start, definition.length);
    char *equals = strchr(line, '=');
    if (equals)
        *equals = ' ';
    else
        memcpy(line + definition.length, " 1", sizeof " 1");

    struct lexer lexer = {.work = expander->work, .at = line};
    if (!strpbrk(line, "\"'\\")) {
        macro_define(expander, &lexer, 0);
        return;
    }
    /* Some drivers take quotes away as a shell would, and others keep them. */
    lexer.at += strspn(line, "\"'");
    struct token name = lexer_next(&lexer, true);
    if (is_word(&name))
        macro_obscure(expander->work, name.symbol);
}

struct source_options options_apply(struct expander *expander, const char *options)
{
    struct workspace *work = expander->work;
    struct source_options result = {0};
    struct include_folder **last = &result.folders;
    for (struct span option; !work->failed && (option = next_option(&options)).length;) {
        if (span_take(&option, "-D")) {
            define(expander, option.length ? option : next_option(&options));
        } else if (span_take(&option, "-U")) {
            struct symbol *name =
                symbol_intern(work, option.length ? option : next_option(&options));
            if (name)
                macro_undefine(name, 0);
        } else if (span_take(&option, "-I")) {
            option = without_quotes(option.length ? option : next_option(&options));
            *last = work_allocate(work, sizeof **last);
            if (*last) {
                (*last)->path = work_copy(work, option);
                last = &(*last)->next;
            }
        } else if (span_starts(option, "-fpack") || span_starts(option, "-fshort")) {
            result.changes_layout = true;
        } else if (span_starts(option, "-include") || span_starts(option, "-imacros") ||
                   span_is(option, "-x") ||
                   (span_starts(option, "-cl-std=") && span_find(option, "++"))) {
            work->failed = true;
        }
    }
    return result;
}
