/* The settings in force. They are read once, when the layer is first initialised. */
#ifndef CLDIAG_OPTIONS_H
#define CLDIAG_OPTIONS_H

#include "common/profile.h"
#include "common/settings.h"

struct options {
    bool observed; /* Calls are logged, timed, counted, may be made to fail, or are Python's. */
    bool has_python;
    bool times_devices; /* Commands are profiled. */
    bool times_calls;
    bool watches_host; /* A rule about the host's side of commands is on. */
    bool guards;       /* A rule that inspects buffers around launches is on. */
    bool pads_buffers;
    bool checks_kernels;  /* A kernel.* rule is on. */
    bool checks_types;    /* arg.type is on. */
    bool keeps_arguments; /* See state/kept_arguments.h. */
    bool takes_snapshots; /* Launches are captured or recorded. */
    bool captures_findings;
    bool follows_written;   /* A rule needs to know which bytes have been written. */
    bool follows_commands;  /* Any of the above that looks at commands, or no fast paths. */
    bool examines_ranges;   /* Even those of launches that are plainly legal here. */
    const char *run_folder; /* Set under `cldiag run`. */
    const char *layer_file; /* May be NULL. */
    struct profiles targets;
    struct settings settings;
};
extern struct options options;

void options_load(struct text *complaints);

static inline bool rule_is_on(enum rule rule)
{
    return options.settings.checks[rule];
}

static inline bool area_logs(enum area area, enum level level)
{
    return options.settings.levels[area] >= level;
}

static inline unsigned option_number(enum setting setting)
{
    return options.settings.number[setting];
}

/* Whatever repeats a check's logic in a cheaper form must give way when this is false. */
static inline bool takes_fast_paths(void)
{
    return option_number(SETTING_FAST_PATHS);
}

static inline const char *option_text(enum setting setting)
{
    return settings_text(&options.settings, setting);
}

/* An output's path, made absolute against the working directory at loading. Adds nothing if the
 * setting is empty. */
void option_add_path(struct text *text, enum setting setting);
/* The user wants no text at all. */
bool options_are_silent(void);

#endif
