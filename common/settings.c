/* Turns the text of one setting into its value. */
#include "common/settings.h"

#include "common/spelling.h"
#include "os/paths.h"
#include "os/strings.h"

#include <ctype.h>
#include <stdlib.h>

const struct setting_entry setting_table[SETTING_COUNT] = {
#define SETTING(id, name, parser, initial, values, help)                                           \
    {#name, "CLDIAG_" #id, initial, values, help},
#include "common/settings.def"
#undef SETTING
};

/* May cut `value` up. On failure it says why and leaves the settings alone. */
typedef bool parser(struct settings *settings, enum setting setting, char *value, struct text *why);

/* The place of `word` in `words`, or -1. */
static int find_word(const char *word, const char *const *words, int count, const char *what,
                     struct text *why)
{
    struct spelling spelling = {.typed = word};
    for (int i = 0; i < count; i++) {
        if (equals_in_any_case(word, words[i]))
            return i;
        spelling_offer(&spelling, words[i]);
    }
    text_format(why, "'%.80s' is not %s; did you mean '%s'?", word, what, spelling.nearest);
    return -1;
}

static bool parse_choice(struct settings *settings, enum setting setting, char *value,
                         struct text *why)
{
    char list[64] = "", *rest = list;
    const char *words[8];
    int count = 0;
    strncpy(list, setting_table[setting].values, sizeof list - 1);
    while (rest)
        words[count++] = string_cut(&rest, "|");
    int choice = find_word(value, words, count, "one of its values", why);
    if (choice >= 0)
        settings->number[setting] = (unsigned)choice;
    return choice >= 0;
}

static bool parse_switch(struct settings *settings, enum setting setting, char *value,
                         struct text *why)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    int choice = find_word(value, words, COUNT_OF(words), "on or off", why);
    if (choice >= 0)
        settings->number[setting] = (unsigned)choice % 2;
    return choice >= 0;
}

static bool read_count(const char *word, uint64_t most, uint64_t *count)
{
    char *end;
    *count = strtoull(word, &end, 10);
    return isdigit((unsigned char)*word) && !*end && *count <= most;
}

static bool parse_number(struct settings *settings, enum setting setting, char *value,
                         struct text *why)
{
    const char *most = strrchr(setting_table[setting].values, '.') + 1;
    uint64_t number;
    if (!read_count(value, strtoull(most, NULL, 10), &number)) {
        text_format(why, "'%.80s' is not a whole number from 0 to %s", value, most);
        return false;
    }
    settings->number[setting] = (unsigned)number;
    return true;
}

/* Paths are kept as typed, and judged by whoever opens them. */
static bool parse_path(struct settings *settings, enum setting setting, char *value,
                       struct text *why)
{
    (void)settings, (void)setting;
    if (!strpbrk(value, "\r\n"))
        return true;
    text_add(why, "the path holds a line break");
    return false;
}

static bool parse_log(struct settings *settings, enum setting setting, char *value,
                      struct text *why)
{
    (void)setting;
    int general = LEVEL_WARNING, own[AREA_COUNT];
    for (int area = 0; area < AREA_COUNT; area++)
        own[area] = area == AREA_CALL ? LEVEL_OFF : -1;
    for (char *item; (item = next_item(&value, ",;"));) {
        char *first = trim(string_cut(&item, "="));
        int area = item ? find_word(first, area_names, AREA_COUNT, "an area", why) : 0;
        if (area < 0)
            return false;
        int level = find_word(item ? trim(item) : first, level_names, LEVEL_COUNT, "a level", why);
        if (level < 0)
            return false;
        *(item ? &own[area] : &general) = level;
    }
    for (int area = 0; area < AREA_COUNT; area++)
        settings->levels[area] = (enum level)(own[area] < 0 ? general : own[area]);
    return true;
}

static bool apply_check(bool *checks, const char *item, struct text *why)
{
    bool all = equals_in_any_case(item, "all"), standard = equals_in_any_case(item, "standard");
    if (all || standard || equals_in_any_case(item, "none")) {
        for (enum rule rule = 0; rule < RULE_COUNT; rule++)
            checks[rule] = all || (standard && rules[rule].standard);
        return true;
    }
    const char *glob = item + (*item == '+' || *item == '-');
    struct spelling spelling = {.typed = glob};
    bool matched = false;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        if (wildcards_match_in_any_case(glob, rules[rule].name)) {
            checks[rule] = *item != '-';
            matched = true;
        }
    }
    if (matched)
        return true;
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        spelling_offer(&spelling, rules[rule].name);
    spelling_offer(&spelling, "none");
    spelling_offer(&spelling, "standard");
    spelling_offer(&spelling, "all");
    text_format(why, "'%.80s' matches no rule; did you mean '%s'?", glob, spelling.nearest);
    return false;
}

static bool parse_checks(struct settings *settings, enum setting setting, char *value,
                         struct text *why)
{
    (void)setting;
    bool checks[RULE_COUNT];
    apply_check(checks, "standard", why);
    for (char *item; (item = next_item(&value, ",; \t"));)
        if (!apply_check(checks, item, why))
            return false;
    memcpy(settings->checks, checks, sizeof checks);
    return true;
}

static bool read_injected_function(const char *name, struct injection *injection, struct text *why)
{
    for (enum function function = 1; function < API_COUNT; function++) {
        if (!equals_in_any_case(name, functions[function].name))
            continue;
        injection->function = function;
        if (!functions[function].has_status)
            text_format(why, "%s has no way to fail", functions[function].name);
        return functions[function].has_status;
    }
    struct spelling spelling = {.typed = name};
    for (enum function function = 1; function < API_COUNT; function++)
        spelling_offer(&spelling, functions[function].name);
    text_format(why, "'%.80s' is not an OpenCL function; did you mean '%s'?", name,
                spelling.nearest);
    return false;
}

static bool read_injected_status(const char *name, struct injection *injection, struct text *why)
{
    const struct status_entry *status = status_named(name);
    uint64_t magnitude = 0;
    if (status ? status->code < 0
               : *name == '-' && read_count(name + 1, INT32_MAX, &magnitude) && magnitude) {
        injection->status = status ? status->code : -(int)magnitude;
        return true;
    }
    struct spelling spelling = {.typed = name};
    for (size_t i = 1; i < status_count; i++)
        spelling_offer(&spelling, statuses[i].name);
    text_format(why, "'%.80s' is not an error code; did you mean '%s'?", name, spelling.nearest);
    return false;
}

static bool parse_inject(struct settings *settings, enum setting setting, char *value,
                         struct text *why)
{
    (void)setting;
    struct injection injections[MAX_INJECTIONS];
    size_t count = 0;
    for (char *item; (item = next_item(&value, ",;")) && !equals_in_any_case(item, "none");
         count++) {
        char *function = next_item(&item, ":"), *nth = next_item(&item, ":");
        char *status = next_item(&item, ":");
        if (count == MAX_INJECTIONS) {
            text_format(why, "more than the limit of %d faults", MAX_INJECTIONS);
            return false;
        }
        struct injection *injection = &injections[count];
        if (!status || item || !read_count(nth, INT64_MAX, &injection->nth) || !injection->nth) {
            text_add(why, "write FUNCTION:N:ERROR with N from 1, such as "
                          "clCreateBuffer:2:CL_OUT_OF_RESOURCES");
            return false;
        }
        if (!read_injected_function(function, injection, why) ||
            !read_injected_status(status, injection, why))
            return false;
    }
    memcpy(settings->injections, injections, count * sizeof *injections);
    settings->injection_count = count;
    return true;
}

static bool parse_capture(struct settings *settings, enum setting setting, char *value,
                          struct text *why)
{
    (void)setting;
    struct capture_request requests[MAX_CAPTURE_REQUESTS];
    size_t count = 0;
    bool wants_findings = false;
    for (char *item; (item = next_item(&value, ",;")) && !equals_in_any_case(item, "none");) {
        if (equals_in_any_case(item, "findings")) {
            wants_findings = true;
            continue;
        }
        const char *glob = trim(string_cut(&item, ":"));
        struct capture_request request = {.nth = 1};
        if (count == MAX_CAPTURE_REQUESTS || strlen(glob) >= sizeof request.glob) {
            text_format(why, "more than the limit of %d names of %zu characters",
                        MAX_CAPTURE_REQUESTS, sizeof request.glob - 1);
            return false;
        }
        if (!*glob ||
            (item && (!read_count(trim(item), INT64_MAX, &request.nth) || !request.nth))) {
            text_add(why, "write findings, or KERNEL-GLOB[:N] with N from 1, such as blur:3");
            return false;
        }
        memcpy(request.glob, glob, strlen(glob));
        requests[count++] = request;
    }
    memcpy(settings->captures, requests, count * sizeof *requests);
    settings->capture_count = count;
    settings->captures_findings = wants_findings;
    return true;
}

static parser *const parsers[SETTING_COUNT] = {
#define SETTING(id, name, parser, initial, values, help) parser,
#include "common/settings.def"
#undef SETTING
};

void settings_init(struct settings *settings)
{
    *settings = (struct settings){0};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char value[16] = "";
        struct text why = {0};
        strncpy(value, setting_table[setting].initial, sizeof value - 1);
        parsers[setting](settings, setting, value, &why);
    }
}

void settings_free(struct settings *settings)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        free(settings->given[setting]);
        free(settings->origin[setting]);
    }
}

const char *settings_text(const struct settings *settings, enum setting setting)
{
    const char *given = settings->given[setting];
    if (given && !*setting_table[setting].initial && equals_in_any_case(given, "none"))
        return "";
    return given ? given : setting_table[setting].initial;
}

enum setting setting_named(const char *name)
{
    char key[32] = "";
    /* Not tolower: in a program with a Turkish locale, that makes no i of an I. */
    for (size_t i = 0; name[i] && i < sizeof key - 1; i++) {
        bool capital = name[i] >= 'A' && name[i] <= 'Z';
        key[i] = (char)(capital ? name[i] - 'A' + 'a' : name[i] == '-' ? '_' : name[i]);
    }
    enum setting setting = 0;
    while (setting < SETTING_COUNT && strcmp(setting_table[setting].name, key) != 0)
        setting++;
    return setting;
}

const char *setting_nearest(const char *name)
{
    struct spelling spelling = {.typed = name};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        spelling_offer(&spelling, setting_table[setting].name);
    return spelling.nearest;
}

bool setting_is_output_folder(enum setting setting)
{
    return setting == SETTING_DUMP_DIR || setting == SETTING_CAPTURE_DIR ||
           setting == SETTING_RECORD_DIR;
}

bool add_pattern_with_home(struct text *text, const char *pattern)
{
    static const char *const spellings[] = {"~", "$HOME", "${HOME}"};
    size_t length = strcspn(pattern, "/");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (length != strlen(spellings[i]) || strncmp(pattern, spellings[i], length) != 0)
            continue;
        const char *home = os_home_folder();
        if (!home)
            return false;
        for (; *home; home++)
            text_add_bytes(text, *home == '%' ? "%%" : home, *home == '%' ? 2 : 1);
        text_add(text, pattern + length);
        return true;
    }
    text_add(text, pattern);
    return true;
}

/* NULL when memory has run out. */
static char *with_home(enum setting setting, const char *value, struct text *why)
{
    char *copy = string_copy(value);
    if (!copy || parsers[setting] != parse_path || !strpbrk(value, "~$"))
        return copy;
    struct text paths = {0};
    for (char *rest = copy; rest;) {
        text_separate(&paths, ",");
        if (!add_pattern_with_home(
                &paths, trim(string_cut(&rest, setting == SETTING_PORTABLE_TO ? "," : ""))))
            text_add(why,
                     why->length ? "" : "the path starts at the home folder, but HOME is not set");
    }
    free(copy);
    return text_take(&paths);
}

bool settings_set(struct settings *settings, enum setting setting, const char *value,
                  const char *origin, struct text *complaints)
{
    if (!*value)
        value = setting_table[setting].initial;
    struct text why = {0};
    char *scratch = string_copy(value), *given = with_home(setting, value, &why),
         *place = string_copy(origin);
    bool accepted = false;
    if (!scratch || !given || !place)
        text_add(&why, "out of memory");
    else if (strlen(value) > MAX_SETTING_BYTES)
        text_format(&why, "longer than the limit of %d bytes", MAX_SETTING_BYTES);
    else if (!why.length)
        accepted = parsers[setting](settings, setting, trim(scratch), &why);

    if (accepted) {
        free(settings->given[setting]);
        free(settings->origin[setting]);
        settings->given[setting] = given;
        settings->origin[setting] = place;
    } else {
        text_add_printable(complaints, origin);
        text_format(complaints, ": %s: ", setting_table[setting].name);
        text_add_printable(complaints, text_string(&why));
        text_add_char(complaints, '\n');
        free(given);
        free(place);
    }
    text_free(&why);
    free(scratch);
    return accepted;
}
