#include "common/cpp_names.h"

enum { LONGEST_SHORT_NAME = 60 };

/* The length of "operator<<" or the like, whose brackets close nothing; else 0. */
static size_t operator_length(const char *at)
{
    static const char word[] = "operator";
    const size_t length = sizeof word - 1;
    return strncmp(at, word, length) ? 0 : length + strspn(at + length, "<>=-* ");
}

static const char *skip_brackets(const char *at)
{
    for (size_t depth = 0; *at;) {
        size_t length = operator_length(at);
        depth += !length && strchr("<([{", *at);
        depth -= !length && strchr(">)]}", *at);
        at += length ? length : 1;
        if (!depth)
            break;
    }
    return at;
}

void add_name_outline(struct text *text, const char *name)
{
    const size_t start = text->length;
    for (const char *at = name, *next; *at; at = next) {
        size_t length = operator_length(at);
        next = strchr("<([{", *at) ? skip_brackets(at) : at + (length ? length : 1);
        if (*at == ' ' && at > name && !strchr(")&", at[-1]) && strchr(at, '('))
            text->length = start;
        else if (strchr("<(", *at) && next - at > 2)
            text_add(text, *at == '<' ? "<...>" : "(...)");
        else if (*at == '{')
            text_add(text, "{lambda}");
        else if (*at != '[')
            text_add_bytes(text, at, (size_t)(next - at));
    }
}

void add_short_name(struct text *text, const char *name)
{
    if (strlen(name) > LONGEST_SHORT_NAME && strpbrk(name, "<("))
        add_name_outline(text, name);
    else
        text_add(text, name);
}

void add_bare_name(struct text *text, const char *name)
{
    struct text outline = {0};
    add_name_outline(&outline, name);
    const char *last = strrchr(text_string(&outline), ':');
    last = last ? last + 1 : text_string(&outline);
    text_add_bytes(text, last, strcspn(last, "<( "));
    text_free(&outline);
}
