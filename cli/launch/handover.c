#include "cli/launch/handover.h"

#include "cli/console.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "common/capture/stored.h"
#include "common/placeholders.h"
#include "common/profile_lookup.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

/* The origin of a value from the working directory's file starts so. */
#define STRANGERS_ORIGIN "cl_layer_settings.txt:"

static bool is_output_path(const struct settings *settings, enum setting setting)
{
    const char *value = settings_text(settings, setting);
    if (setting == SETTING_LOG_FILE)
        return !equals_in_any_case(value, "stderr") && !equals_in_any_case(value, "stdout");
    if (setting == SETTING_CAPTURE_DIR && !settings->given[setting])
        return false;
    return *value && (setting == SETTING_JSON_FILE || setting_is_output_folder(setting) ||
                      setting == SETTING_TIMELINE_FILE);
}

/* A path that need not work: the layer says so if it comes to need it. */
static bool is_optional_path(const struct settings *settings, enum setting setting)
{
    const char *value = settings_text(settings, setting);
    if (setting == SETTING_CACHE_DIR)
        return !equals_in_any_case(value, "auto") && !equals_in_any_case(value, "none");
    return setting == SETTING_REPLACE_DIR || (setting == SETTING_CLANG && strchr(value, '/'));
}

/* The first of %p, %e, %h and %r, or NULL. */
static const char *first_placeholder(const char *pattern)
{
    for (; (pattern = strchr(pattern, '%')) && pattern[1]; pattern += 1 + (pattern[1] == '%'))
        if (strchr("pehr", pattern[1]))
            return pattern;
    return NULL;
}

/* The layer trusts a variable, so this must hold for whatever each process puts in the path. */
static bool always_stays_below_cwd(const char *pattern)
{
    struct text wildcards = {0};
    bool below = true, varies = false;
    for (const char *at = pattern; *at; at++) {
        if (*at == '/' && varies)
            below &= os_matches_are_below_cwd(whole_string(&wildcards));
        if (at == first_placeholder(at)) {
            text_add_char(&wildcards, '*');
            varies = true;
            at++;
            continue;
        }
        at += at[0] == '%' && at[1] == '%';
        text_format(&wildcards, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
    }
    below &= os_matches_are_below_cwd(whole_string(&wildcards));
    text_free(&wildcards);
    return below;
}

static void check_output_path(const struct settings *settings, enum setting setting,
                              struct text *complaints)
{
    const char *pattern = settings_text(settings, setting), *origin = settings->origin[setting];
    struct text expanded = {0}, absolute = {0};
    add_expanded_path(&expanded, pattern);
    os_add_absolute_path(&absolute, whole_string(&expanded));
    char *path = must_have(text_take(&absolute));
    int cause = os_why_unwritable(path, setting_is_output_folder(setting));
    bool escapes = !strncmp(origin, STRANGERS_ORIGIN, strlen(STRANGERS_ORIGIN)) &&
                   first_placeholder(pattern) && !always_stays_below_cwd(pattern);
    if (cause || escapes) {
        add_line(complaints, "%s: %s: can't write '%.200s': %s", origin,
                 setting_table[setting].name, pattern,
                 escapes ? "a link may lead it out of the working directory, which that "
                           "directory's settings file may not do"
                         : strerror(cause));
    }
    free(path);
    text_free(&expanded);
}

/* A second run would join the first as further processes. */
static void check_recording_is_new(const char *pattern, struct text *complaints)
{
    struct text path = {0};
    add_expanded_path(&path, pattern);
    text_format(&path, "/" RECORDING_FILE, 1);
    if (*pattern && !first_placeholder(pattern) && os_is_regular_file(whole_string(&path)))
        add_line(complaints,
                 "record_dir: '%.200s' holds a recording; remove it, or name another folder",
                 pattern);
    text_free(&path);
}

static void check_replacements_exist(const char *pattern, struct text *complaints)
{
    struct text path = {0};
    add_expanded_path(&path, pattern);
    if (*pattern && !first_placeholder(pattern) && !os_is_folder(whole_string(&path)))
        add_line(complaints, "replace_dir: '%.200s' is not a folder; make it with --dump-dir",
                 pattern);
    text_free(&path);
}

void check_named_files(const struct settings *settings, struct suppressions *suppressions,
                       struct text *complaints)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (is_output_path(settings, setting))
            check_output_path(settings, setting, complaints);
    check_recording_is_new(settings_text(settings, SETTING_RECORD_DIR), complaints);
    check_replacements_exist(settings_text(settings, SETTING_REPLACE_DIR), complaints);

    const char *pattern = settings_text(settings, SETTING_SUPPRESSIONS);
    if (*pattern && !first_placeholder(pattern)) {
        struct text path = {0};
        add_expanded_path(&path, pattern);
        suppressions_load(suppressions, whole_string(&path), complaints);
        text_free(&path);
    }
    struct profiles profiles = {0};
    if (*settings_text(settings, SETTING_PORTABLE_TO))
        profiles_load(&profiles, settings_text(settings, SETTING_PORTABLE_TO), complaints);
    profiles_free(&profiles);
}

static void add_absolute_pattern(struct text *text, const char *pattern)
{
    struct text folder = {0};
    if (*pattern != '/')
        os_add_absolute_path(&folder, "");
    for (const char *at = whole_string(&folder); *at; at++)
        text_add_bytes(text, *at == '%' ? "%%" : at, *at == '%' ? 2 : 1);
    text_add(text, pattern);
    text_free(&folder);
}

/* Goes through a link in the new folder `place` if the path has a `reserved` character. */
static void add_input_path(struct text *text, const char *path, char reserved, const char *place,
                           struct text *complaints)
{
    struct text absolute = {0};
    char *link = NULL;
    os_add_absolute_path(&absolute, path);
    if (strchr(whole_string(&absolute), reserved))
        link =
            folder_link(place, strchr(os_base_name(path), reserved) ? "file" : os_base_name(path),
                        text_string(&absolute), complaints);
    text_add(text, link ? link : text_string(&absolute));
    free(link);
    text_free(&absolute);
}

static void add_absolute_suppressions(struct text *text, const char *pattern, const char *folder,
                                      struct text *complaints)
{
    struct text path = {0};
    char *place = new_string("%s/suppressions", folder);
    add_expanded_path(&path, pattern);
    if (first_placeholder(pattern))
        add_absolute_pattern(text, pattern);
    else
        add_input_path(text, whole_string(&path), '%', place, complaints);
    free(place);
    text_free(&path);
}

static void add_absolute_profiles(struct text *text, const char *names, const char *folder,
                                  struct text *complaints)
{
    char *list = new_string("%s", names);
    unsigned number = 0;
    for (char *rest = list, *name; (name = next_item(&rest, ",")); number++) {
        char *place = new_string("%s/profile-%u", folder, number);
        text_separate(text, ",");
        if (os_is_regular_file(name))
            add_input_path(text, name, ',', place, complaints);
        else
            text_add(text, name);
        free(place);
    }
    free(list);
}

/* Those before the first placeholder, which are the same for every process. */
static void make_shared_folders(const char *pattern)
{
    const char *placeholder = first_placeholder(pattern);
    char *fixed =
        must_have(placeholder ? string_copy_up_to(pattern, (size_t)(placeholder - pattern))
                              : string_copy(pattern));
    struct text path = {0};
    add_expanded_path(&path, fixed);
    make_parent_folders(whole_string(&path));
    text_free(&path);
    free(fixed);
}

void export_settings(const struct settings *settings, const char *folder, struct text *complaints)
{
    static const char *const file_variables[] = {"CLDIAG_CONFIG", "OPENCL_LAYERS_SETTINGS_PATH"};
    struct text value = {0};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *given = settings_text(settings, setting);
        if (!settings->given[setting])
            continue;
        if (is_output_path(settings, setting))
            make_shared_folders(given);
        value.length = 0;
        if (!*given)
            text_add(&value, "none"); /* An empty variable would let a file's value through. */
        else if (setting == SETTING_SUPPRESSIONS)
            add_absolute_suppressions(&value, given, folder, complaints);
        else if (is_output_path(settings, setting) || is_optional_path(settings, setting))
            add_absolute_pattern(&value, given);
        else if (setting == SETTING_PORTABLE_TO)
            add_absolute_profiles(&value, given, folder, complaints);
        else
            text_add(&value, given);
        set_variable(setting_table[setting].variable, whole_string(&value));
    }
    /* The command may change its directory, or run in one that it removes. */
    if (*settings_text(settings, SETTING_CAPTURE) && !settings->given[SETTING_CAPTURE_DIR]) {
        value.length = 0;
        add_absolute_pattern(&value, settings_text(settings, SETTING_CAPTURE_DIR));
        set_variable(setting_table[SETTING_CAPTURE_DIR].variable, whole_string(&value));
    }
    for (size_t i = 0; i < COUNT_OF(file_variables); i++) {
        if (!variable(file_variables[i]))
            continue;
        value.length = 0;
        os_add_absolute_path(&value, variable(file_variables[i]));
        set_variable(file_variables[i], whole_string(&value));
    }
    text_free(&value);
}
