#include "common/suppressions.h"

#include "common/cpp_names.h"
#include "common/spelling.h"
#include "os/strings.h"

#include <stdlib.h>

enum { MAX_LINE_BYTES = 8192 };

static bool matches_rule(const char *glob, const char *rule)
{
    return wildcards_match_in_any_case(glob, rule);
}

static bool check_rule_glob(const char *glob, struct text *why)
{
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (matches_rule(glob, rules[rule].name))
            return true;
    struct spelling spelling = {.typed = glob};
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        spelling_offer(&spelling, rules[rule].name);
    text_format(why, "'%.80s' matches no rule; did you mean '%s'?", glob, spelling.nearest);
    return false;
}

static bool append(struct suppressions *list, const char *rule, const char *where, unsigned line)
{
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 8;
        struct suppression *items = realloc(list->items, capacity * sizeof *items);
        if (!items)
            return false;
        list->items = items;
        list->capacity = capacity;
    }
    size_t rule_size = strlen(rule) + 1, where_size = strlen(where) + 1;
    char *both = malloc(rule_size + where_size);
    if (!both)
        return false;
    memcpy(both, rule, rule_size);
    memcpy(both + rule_size, where, where_size);
    list->items[list->count++] = (struct suppression){both, both + rule_size, line, false};
    return true;
}

/* WHERE is the rest of the line, since C++ names and paths hold blanks. */
static void read_line(struct suppressions *list, char *line, unsigned number, struct text *why)
{
    if (strlen(line) > MAX_LINE_BYTES) {
        text_format(why, "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);
        return;
    }
    const char *rule = unquote(string_cut(&line, " \t"));
    const char *where = line ? unquote(line) : "";
    if (!*where)
        text_format(why, "write RULE-GLOB WHERE-GLOB, such as '%.80s *'", rule);
    else if (check_rule_glob(rule, why) && !append(list, rule, where, number))
        text_add(why, "out of memory");
}

void suppressions_read(struct suppressions *list, struct lines *lines, const char *path,
                       struct text *complaints)
{
    for (char *line; (line = lines_next(lines));) {
        struct text why = {0};
        line = strip_comment(line);
        if (*line)
            read_line(list, line, lines->number, &why);
        if (why.length) {
            text_add_printable(complaints, path);
            text_format(complaints, ":%u: ", lines->number);
            text_add_printable(complaints, text_string(&why));
            text_add_char(complaints, '\n');
            lines_count_bad(lines, path, complaints);
        }
        text_free(&why);
    }
}

void suppressions_load(struct suppressions *list, const char *path, struct text *complaints)
{
    struct lines lines;
    struct text why = {0};
    if (lines_open(&lines, path, &why)) {
        suppressions_read(list, &lines, path, complaints);
        lines_close(&lines);
    } else {
        text_add_printable(complaints, path);
        text_format(complaints, ": can't read suppressions: %s\n", text_string(&why));
    }
    text_free(&why);
}

static bool matches(const char *glob, const char *string)
{
    return string && (!strcmp(glob, string) || wildcards_match(glob, string));
}

bool glob_matches_path(const char *glob, const char *path)
{
    while (path && !matches(glob, path)) {
        path = strchr(path, '/');
        path = path ? path + 1 : NULL;
    }
    return path != NULL;
}

bool glob_matches_function(const char *glob, const char *function)
{
    const char *parameters = function ? strrchr(function, '(') : NULL;
    char *bare = parameters ? string_copy_up_to(function, (size_t)(parameters - function)) : NULL;
    bool matched = matches(glob, function) || matches(glob, bare);
    free(bare);
    return matched;
}

/* blur.cl:7, or tap:7, since a source that was given as a string has no file. */
static bool matches_line(const char *glob, const char *name, unsigned line)
{
    struct text place = {0};
    if (name)
        text_format(&place, "%s:%u", name, line);
    bool matched = name && glob_matches_path(glob, text_string(&place));
    text_free(&place);
    return matched;
}

static bool matches_site(const char *where, const char *site)
{
    const size_t length = strlen(SITE_PREFIX);
    return site && !strncmp(where, SITE_PREFIX, length) && !strcmp(where + length, site);
}

/* A name may have been copied from a report, which shortens it. */
static bool matches_frame(const char *glob, const struct frame *frame)
{
    struct text shown = {0};
    add_short_name(&shown, frame->function ? frame->function : "");
    bool matched = glob_matches_function(glob, frame->function) ||
                   (shown.length && glob_matches_function(glob, text_string(&shown))) ||
                   glob_matches_path(glob, frame->file) || glob_matches_path(glob, frame->module) ||
                   (strchr(glob, ':') && matches_line(glob, frame->file, frame->line));
    text_free(&shown);
    return matched;
}

static bool matches_place(const char *glob, const struct finding *finding)
{
    if (matches_site(glob, finding->site) || matches_site(glob, finding->replaced_site))
        return true;
    for (size_t i = 0; i < finding->inside.count; i++) {
        const struct kernel_frame *frame = &finding->inside.frames[i];
        if (matches(glob, frame->function) || glob_matches_path(glob, frame->file) ||
            matches_line(glob, frame->file, frame->line) ||
            matches_line(glob, frame->function, frame->line))
            return true;
    }
    for (size_t i = 0; i < finding->stack.count; i++)
        if (matches_frame(glob, &finding->stack.items[i]))
            return true;
    return matches(glob, finding->kernel) || !strcmp(glob, "*");
}

bool suppressions_match(struct suppressions *list, const struct finding *finding)
{
    bool matched = false;
    for (size_t i = 0; i < list->count; i++) {
        struct suppression *line = &list->items[i];
        bool is_its_rule =
            matches_rule(line->rule, finding->rule) ||
            (finding->replaced_rule && matches_rule(line->rule, finding->replaced_rule));
        if (is_its_rule && matches_place(line->where, finding))
            matched = line->used = true;
    }
    return matched;
}

void suppressions_free(struct suppressions *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].rule);
    free(list->items);
    *list = (struct suppressions){0};
}
