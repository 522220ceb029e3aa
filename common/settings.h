/* The settings: their table, their values, and the files and variables that give them. */
#ifndef CLDIAG_SETTINGS_H
#define CLDIAG_SETTINGS_H

#include "common/catalogue.h"
#include "common/lines.h"

enum setting {
#define SETTING(id, name, parser, initial, values, help) SETTING_##id,
#include "common/settings.def"
#undef SETTING
    SETTING_COUNT
};

struct setting_entry {
    const char *name;
    const char *variable;
    const char *initial;
    const char *values;
    const char *help;
};
extern const struct setting_entry setting_table[SETTING_COUNT];

/* A choice's number is its place in the table's list of values. For fail_on it is an enum level. */
enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };
enum { ON_INVALID_BLOCK, ON_INVALID_FORWARD };
enum { ON_ERROR_CONTINUE, ON_ERROR_ABORT, ON_ERROR_TRAP };

enum { MAX_INJECTIONS = 32, MAX_CAPTURE_REQUESTS = 16, MAX_SETTING_BYTES = 64 << 10 };

struct injection {
    enum function function;
    int status;
    uint64_t nth;
};

struct capture_request {
    char glob[248];
    uint64_t nth;
};

struct settings {
    unsigned number[SETTING_COUNT]; /* Of numbers, choices and switches. */
    enum level levels[AREA_COUNT];
    bool checks[RULE_COUNT];
    struct injection injections[MAX_INJECTIONS];
    size_t injection_count;
    struct capture_request captures[MAX_CAPTURE_REQUESTS];
    size_t capture_count;
    bool captures_findings;
    char *given[SETTING_COUNT];  /* As typed; NULL while the default holds. */
    char *origin[SETTING_COUNT]; /* "FILE:LINE", a variable or a flag. */
};

void settings_init(struct settings *settings);
void settings_free(struct settings *settings);
/* As typed, or the default. "" means none. */
const char *settings_text(const struct settings *settings, enum setting setting);
/* Ignores case and takes dashes for underscores. SETTING_COUNT if there is none. */
enum setting setting_named(const char *name);
const char *setting_nearest(const char *name);
/* It names a folder that the layer saves programs, captures or a recording in. */
bool setting_is_output_folder(enum setting setting);

/* Each of these adds a line to `complaints` for every bad key or value, and applies the rest. */
bool settings_set(struct settings *settings, enum setting setting, const char *value,
                  const char *origin, struct text *complaints);
/* With `confined`, output paths must stay below the working directory. */
void settings_read(struct settings *settings, struct lines *lines, const char *path, bool confined,
                   struct text *complaints);
/* All settings files in their order, then the environment. */
void settings_load(struct settings *settings, struct text *complaints);

/* Adds a path pattern with the home folder in place of a leading ~, $HOME or ${HOME}. No shell has
 * done that for a settings file, nor for --name=~/x. False if HOME is needed and not set. */
bool add_pattern_with_home(struct text *text, const char *pattern);

/* `cldiag run` names a folder here. Each process leaves NAME.jsonl and NAME.flight in it. */
#define RUN_FOLDER_VARIABLE "CLDIAG_RUN_FOLDER"

#endif
