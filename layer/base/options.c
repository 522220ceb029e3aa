#include "layer/base/options.h"

#include "common/placeholders.h"
#include "common/profile_lookup.h"
#include "layer/base/python.h"
#include "layer/base/unchecked.h"
#include "os/libraries.h"
#include "os/paths.h"

#include <stdlib.h>

struct options options;
static char *first_folder;

void options_load(struct text *complaints)
{
    first_folder = os_working_folder();
    options.layer_file = os_module_path(&options);
    settings_init(&options.settings);
    settings_load(&options.settings, complaints);
    if (*option_text(SETTING_PORTABLE_TO))
        profiles_load(&options.targets, option_text(SETTING_PORTABLE_TO), complaints);

    const char *folder = getenv(RUN_FOLDER_VARIABLE);
    options.run_folder = folder && *folder ? duplicate(folder, strlen(folder) + 1) : NULL;
    options.times_devices = option_number(SETTING_STATS) || *option_text(SETTING_TIMELINE_FILE);
    options.times_calls = options.times_devices || area_logs(AREA_CALL, LEVEL_DEBUG);
    python_start();
    options.has_python = python_code_address();
    options.observed = options.has_python || options.times_devices ||
                       options.settings.injection_count || area_logs(AREA_CALL, LEVEL_INFO);
    options.watches_host = rule_is_on(RULE_SYNC_HOST_READ) || rule_is_on(RULE_SYNC_HOST_WRITE) ||
                           rule_is_on(RULE_SYNC_HOST_PTR) || rule_is_on(RULE_MEMORY_HOST) ||
                           rule_is_on(RULE_MEMORY_UNINITIALIZED);
    options.guards = rule_is_on(RULE_GUARD_OVERFLOW) || rule_is_on(RULE_GUARD_READ_ONLY) ||
                     rule_is_on(RULE_GUARD_NAN);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        options.checks_kernels |= rules[rule].area == AREA_KERNEL && rule_is_on(rule);
    options.takes_snapshots = *option_text(SETTING_CAPTURE) || *option_text(SETTING_RECORD_DIR);
    options.captures_findings = options.settings.captures_findings;
    options.keeps_arguments = options.checks_kernels || options.takes_snapshots;
    options.checks_types = rule_is_on(RULE_ARG_TYPE);
    options.follows_written =
        rule_is_on(RULE_MEMORY_UNINITIALIZED) || rule_is_on(RULE_KERNEL_UNINITIALIZED);
    options.follows_commands = options.takes_snapshots || options.checks_types ||
                               options.times_devices || options.checks_kernels ||
                               options.watches_host || options.guards || !takes_fast_paths();
    options.examines_ranges = options.targets.count || !takes_fast_paths();
    options.pads_buffers = rule_is_on(RULE_GUARD_OVERFLOW) || rule_is_on(RULE_MEMORY_UNINITIALIZED);
}

void option_add_path(struct text *text, enum setting setting)
{
    const char *pattern = option_text(setting);
    if (*pattern && *pattern != '/' && first_folder)
        text_format(text, "%s/", first_folder);
    add_expanded_path(text, pattern);
}

bool options_are_silent(void)
{
    for (enum area area = 0; area < AREA_COUNT; area++)
        if (area_logs(area, LEVEL_ERROR))
            return false;
    return true;
}
