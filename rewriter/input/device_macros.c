#include "rewriter/input/device_macros.h"

#include "rewriter/plan.h"

#include <ctype.h>
#include <stdlib.h>

struct survey {
    word_list names;
    string_map is_listed;
    string_map bodies; /* For each macro, a word_list of the names in all its definitions. */
    string_map from_options;
};

static void ask(struct survey *survey, const char *name)
{
    if (starts_with(name, "__has_") ||
        is_one_of(name, "defined __LINE__ __FILE__ __COUNTER__ __VA_ARGS__ __VA_OPT__ _Pragma "
                        "__DATE__ __TIME__ __INCLUDE_LEVEL__"))
        return;
    void **is_listed = map_slot(&survey->is_listed, name);
    if (!*is_listed)
        LIST_ADD(survey->names, name);
    *is_listed = survey;
}

/* Clang would put in its own value for these wherever they stand. */
static bool describes_device(const char *name)
{
    static const char *const prefixes[] = {"__OPENCL_",  "__opencl_c_", "CL_VERSION_",
                                           "CL_DEVICE_", "__ENDIAN_",   "__IMAGE_",
                                           "__FAST_",    "cl_khr_",     "__EMBEDDED_"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (starts_with(name, prefixes[i]))
            return true;
    return false;
}

static char *without_splices(const char *text)
{
    struct text joined = {0};
    for (const char *at = text; *at; at++) {
        size_t blanks = *at == '\\' ? strspn(at + 1, " \t\r") : 0;
        if (*at == '\\' && at[1 + blanks] == '\n')
            at += 1 + blanks;
        else
            text_add_char(&joined, *at);
    }
    return finished(&joined);
}

static word_list *body_of(struct survey *survey, const char *macro)
{
    void **body = map_slot(&survey->bodies, macro);
    return *body ? *body : (*body = make(sizeof(word_list)));
}

static void survey_text(struct survey *survey, const char *text)
{
    enum { CODE, DIRECTIVE, CONDITION, MACRO_NAME, MACRO_BODY, PRAGMA } state = CODE;
    word_list *body = NULL;
    for (const char *at = without_splices(text); *at; at = after_token(at)) {
        size_t length = identifier_length(at);
        if (*at == '\n')
            state = CODE;
        else if (*at == '#' && state == CODE)
            state = DIRECTIVE;
        if (!length || state == PRAGMA || (state == CODE && !strchr("_Cc", *at)))
            continue;
        const char *name = copy_of(at, length);
        if (state == CONDITION || describes_device(name))
            ask(survey, name);
        if (state == MACRO_BODY) {
            LIST_ADD(*body, name);
        } else if (state == MACRO_NAME) {
            body = body_of(survey, name);
            state = MACRO_BODY;
        } else if (state == DIRECTIVE) {
            state = is_one_of(name, "if ifdef ifndef elif elifdef elifndef") ? CONDITION
                    : !strcmp(name, "define")                                ? MACRO_NAME
                                                                             : PRAGMA;
        }
    }
}

static struct survey survey_unit(const struct unit_request *unit)
{
    struct survey survey = {0};
    ask(&survey, "__OPENCL_C_VERSION__");
    ask(&survey, "__opencl_c_generic_address_space");
    word_list options = option_words(unit, false);
    EACH (word, options) {
        if (!starts_with(*word, "-D") && !starts_with(*word, "-U"))
            continue;
        *map_slot(&survey.from_options, copy_of(*word + 2, identifier_length(*word + 2))) = word;
        survey_text(&survey, formatted("#define %s", *word + 2));
    }
    survey_text(&survey, unit->main.text);
    EACH (file, unit->files)
        survey_text(&survey, (*file)->text);
    for (size_t i = 0; i < survey.names.count; i++) {
        const word_list *body = map_find(survey.bodies, survey.names.items[i]);
        for (size_t j = 0; body && j < body->count; j++)
            ask(&survey, body->items[j]);
    }
    return survey;
}

void require_device_macros(void)
{
    struct text names = {0};
    string_map is_listed = NULL;
    bool lacks_one = false;
    EACH (unit, request.units) {
        struct survey survey = survey_unit(*unit);
        EACH (name, survey.names) {
            if (map_find(survey.from_options, *name))
                continue;
            lacks_one |=
                !map_find((*unit)->expansions, *name) && !map_find((*unit)->undefined, *name);
            if (map_find(is_listed, *name))
                continue;
            *map_slot(&is_listed, *name) = name;
            text_separate(&names, " ");
            text_add(&names, *name);
        }
    }
    plan.header.macros = plan_string(text_string(&names));
    if (lacks_one)
        plan_send(TWIN_NEEDS_MACROS);
}

/* Any other expansion may use names of the driver's own, and is left for the driver to make. */
static bool is_integer_arithmetic(const char *expansion)
{
    for (const char *at = expansion; *at; at = after_token(at))
        if (identifier_length(at) || *at == '"' || memchr(at, '.', after_token(at) - at))
            return false;
    return true;
}

char *device_macro_directives(const struct unit_request *unit)
{
    struct text text = {0};
    struct survey survey = survey_unit(unit);
    EACH (name, survey.names) {
        const char *expansion = map_find(unit->expansions, *name);
        if (map_find(survey.from_options, *name))
            continue;
        text_format(&text, "#undef %s\n", *name);
        if (expansion)
            text_format(&text, "#define %s %s\n", *name,
                        is_integer_arithmetic(expansion) ? expansion : *name);
    }
    return finished(&text);
}

unsigned language_version(const struct unit_request *unit)
{
    const char *version = map_find(unit->expansions, "__OPENCL_C_VERSION__");
    return version && isdigit((unsigned char)*version) ? strtoul(version, NULL, 10) : 120;
}

bool has_generic_pointers(const struct unit_request *unit)
{
    return language_version(unit) == 200 ||
           (language_version(unit) > 200 &&
            map_find(unit->expansions, "__opencl_c_generic_address_space"));
}
