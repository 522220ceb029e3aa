/* Finds settings in files and in the environment. */
#include "common/placeholders.h"
#include "common/settings.h"
#include "common/shim.h"
#include "common/spelling.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/relay.h"
#include "os/strings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define FILE_NAME "cl_layer_settings.txt"
#define PREFIX "cldiag."

PRINTF_LIKE(3)
static void complain(struct text *complaints, const char *origin, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format(&message, "%s: ", origin);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    text_add_printable(complaints, text_string(&message));
    text_add_char(complaints, '\n');
    text_free(&message);
}

static bool writes_outside_cwd(enum setting setting, const char *value)
{
    if (setting != SETTING_LOG_FILE && setting != SETTING_JSON_FILE &&
        !setting_is_output_folder(setting) && setting != SETTING_TIMELINE_FILE &&
        setting != SETTING_CACHE_DIR)
        return false;
    struct text pattern = {0}, path = {0};
    add_pattern_with_home(&pattern, value);
    add_expanded_path(&path, text_string(&pattern));
    bool outside = pattern.failed || path.failed || !os_path_is_below_cwd(text_string(&path));
    text_free(&pattern);
    text_free(&path);
    return outside;
}

/* The setting in a line that was meant for a shell: "export CLDIAG_CHECKS", "--checks". */
static const char *name_in_shell_words(const char *key)
{
    const char *variable = find_in_any_case(key, "CLDIAG_");
    if (variable && variable != key && isblank((unsigned char)variable[-1]))
        return variable + strlen("CLDIAG_");
    return strncmp(key, "--", 2) ? NULL : key + 2;
}

/* Other layers share the file, so a key is ours only if its prefix is ours or one slip away. */
static bool looks_like_ours(const char *key)
{
    char prefix[sizeof PREFIX + 1] = "";
    size_t length = strcspn(key, "._ \t");
    if (setting_named(key) != SETTING_COUNT)
        return true;
    if (length >= sizeof prefix)
        return false;
    struct spelling spelling = {.typed = memcpy(prefix, key, length)};
    spelling_offer(&spelling, "cldiag");
    return spelling.distance <= 2;
}

static void read_line(struct settings *settings, char *line, const char *origin, bool confined,
                      struct text *complaints)
{
    const char *key = unquote(string_cut(&line, "="));
    const char *meant = name_in_shell_words(key);
    if (meant && isalpha((unsigned char)*meant)) {
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(meant, " \t"), meant);
        complain(complaints, origin, "'%.80s' is for a shell; here, write " PREFIX "%s = VALUE",
                 key, setting_nearest(word));
        return;
    }
    if (!looks_like_ours(key))
        return;
    bool prefixed = starts_alike_in_any_case(key, PREFIX, strlen(PREFIX));
    const char *name = prefixed ? key + strlen(PREFIX) : key;
    enum setting setting = setting_named(name);
    if (!line) {
        complain(complaints, origin, "'%.80s' has no '='; write " PREFIX "NAME = VALUE", key);
    } else if (!prefixed || setting == SETTING_COUNT) {
        const char *tail = setting == SETTING_COUNT && !prefixed ? strpbrk(key, "._") : NULL;
        complain(complaints, origin, "'%.80s' is not a setting; did you mean '" PREFIX "%s'?", key,
                 setting_nearest(tail ? tail + 1 : name));
    } else {
        const char *value = unquote(line);
        if (confined && (setting == SETTING_CLANG || setting == SETTING_REPLACE_DIR) && *value &&
            strcmp(value, setting_table[setting].initial) != 0)
            complain(complaints, origin,
                     "%s: the working directory's settings file may not name a program to run; "
                     "set %s instead",
                     name, setting_table[setting].variable);
        else if (confined && writes_outside_cwd(setting, value))
            complain(complaints, origin,
                     "%s: '%.200s' leaves the working directory, which that directory's settings "
                     "file may not do; set %s instead",
                     name, value, setting_table[setting].variable);
        else
            settings_set(settings, setting, value, origin, complaints);
    }
}

void settings_read(struct settings *settings, struct lines *lines, const char *path, bool confined,
                   struct text *complaints)
{
    for (char *line; (line = lines_next(lines));) {
        line = strip_comment(line);
        if (!*line)
            continue;
        struct text origin = {0};
        text_format(&origin, "%s:%u", path, lines->number);
        size_t before = complaints->length;
        read_line(settings, line, text_string(&origin), confined, complaints);
        if (complaints->length != before)
            lines_count_bad(lines, path, complaints);
        text_free(&origin);
    }
}

static void read_file(struct settings *settings, const char *path, bool confined,
                      struct text *complaints)
{
    struct lines lines;
    struct text why = {0};
    if (lines_open(&lines, path, &why)) {
        settings_read(settings, &lines, path, confined, complaints);
        lines_close(&lines);
    } else {
        complain(complaints, path, "can't read settings: %s", text_string(&why));
    }
    text_free(&why);
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static void add_named_file(struct text *path, const char *name)
{
    const char *value = variable(name);
    if (value)
        text_format(path, "%s%s", value, os_is_folder(value) ? "/" FILE_NAME : "");
}

static bool is_same_file(const char *a, const char *b)
{
    char *first = os_resolve_path(a), *second = os_resolve_path(b);
    bool same = first && second && !strcmp(first, second);
    free(first);
    free(second);
    return same;
}

static void read_files(struct settings *settings, struct text *complaints)
{
    enum { USER, WORKING, SHARED, OWN, PLACES };
    struct text paths[PLACES] = {{0}};
    if (os_add_data_folder(&paths[USER]))
        text_add(&paths[USER], "/settings.d/opencl/" FILE_NAME);
    text_add(&paths[WORKING], FILE_NAME);
    add_named_file(&paths[SHARED], "OPENCL_LAYERS_SETTINGS_PATH");
    add_named_file(&paths[OWN], "CLDIAG_CONFIG");

    for (int place = 0; place < PLACES; place++) {
        const char *path = text_string(&paths[place]);
        bool wanted = place == OWN ? *path : os_exists(path);
        /* A file that comes again later is read there, so that it gets its messages once. */
        for (int later = place + 1; wanted && later < PLACES; later++)
            wanted = !is_same_file(path, text_string(&paths[later]));
        if (wanted)
            read_file(settings, path, place == WORKING, complaints);
        text_free(&paths[place]);
    }
}

/* The last two are for installing cldiag, and are often set for the whole of a CI job. */
static bool is_no_setting(const char *name)
{
    static const char *const names[] = {"CLDIAG_CONFIG",    RUN_FOLDER_VARIABLE, RUN_RELAY_VARIABLE,
                                        SHIM_REAL_VARIABLE, "CLDIAG_URL",        "CLDIAG_ROOT"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!strcmp(name, names[i]))
            return true;
    return false;
}

static void read_environment(struct settings *settings, struct text *complaints)
{
    for (char **entry = os_variables(); entry && *entry; entry++) {
        char name[64] = "";
        size_t length = strcspn(*entry, "=");
        if (strncmp(*entry, "CLDIAG_", 7) != 0 || length >= sizeof name || !(*entry)[length])
            continue;
        memcpy(name, *entry, length);
        const char *value = *entry + length + 1;
        enum setting setting = setting_named(name + 7);
        if (!*value || is_no_setting(name))
            continue;
        if (setting != SETTING_COUNT)
            settings_set(settings, setting, value, name, complaints);
        else
            complain(complaints, name, "not a setting; did you mean %s?",
                     setting_table[setting_named(setting_nearest(name + 7))].variable);
    }
}

void settings_load(struct settings *settings, struct text *complaints)
{
    read_files(settings, complaints);
    read_environment(settings, complaints);
}
