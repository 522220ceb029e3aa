/* cldiag replay: runs a captured launch. It starts itself again as `cldiag run` would start a
 * program, so that the layer, the loader and the verdict on findings are the same. */
#include "cli/console.h"
#include "cli/options.h"
#include "cli/replay/building.h"
#include "cli/replay/runs.h"
#include "cli/stored/wording.h"
#include "os/confined_files.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_RUNS = 1000000 };

struct replay {
    const struct arguments *arguments;
    struct capture capture;
    struct tolerance tolerance;
    size_t count;
    struct text source, picture;
};

static bool read_count(const char *text, size_t *count)
{
    char *end = NULL;
    *count = text ? strtoul(text, &end, 10) : 1;
    if (!text || (!*end && *count >= 1 && *count <= MOST_RUNS))
        return true;
    say(LEVEL_ERROR, "--repeat: '%.80s' is not a whole number from 1 to %d", text, MOST_RUNS);
    return false;
}

static bool read_source(const char *path, struct text *source)
{
    const char *trouble = !os_read_file(path, MOST_CODE_BYTES, source) ? strerror(errno)
                          : strlen(whole_string(source)) != source->length
                              ? "it holds a zero byte; save it as UTF-8"
                          : !source->length ? "it is empty"
                                            : NULL;
    if (trouble)
        say(LEVEL_ERROR, "--source: can't use %s: %s", path, trouble);
    return !trouble;
}

/* False after saying what is wrong. End it in any case. */
static bool replay_begin(struct replay *replay, const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    *replay = (struct replay){arguments, .capture.folder = -1};
    if (options[OPTION_PICTURE])
        os_add_absolute_path(&replay->picture, options[OPTION_PICTURE]);
    if (!tolerance_parse(options[OPTION_TOLERANCE], &replay->tolerance) ||
        !read_count(options[OPTION_RUNS], &replay->count) ||
        (options[OPTION_SOURCE] && !read_source(options[OPTION_SOURCE], &replay->source)))
        return false;
    if (capture_open(&replay->capture, arguments->operands[0]))
        return true;
    say(LEVEL_ERROR, "can't replay %s: %s", arguments->operands[0],
        whole_string(&replay->capture.loaded.why));
    return false;
}

static void replay_end(struct replay *replay)
{
    capture_close(&replay->capture);
    text_free(&replay->source);
    text_free(&replay->picture);
}

static bool had_finding(const struct stored_launch *launch, enum rule rule)
{
    for (size_t i = 0; i < launch->rule_count; i++)
        if (!strcmp(launch->rules[i], rules[rule].name))
            return true;
    return false;
}

static void print(struct text *report)
{
    flush_log_text(report, stdout);
    fflush(stdout);
    text_free(report);
}

static void print_heading(const struct stored_launch *launch, const struct device *device)
{
    struct text text = {0};
    text_add(&text, "Replaying ");
    add_launch_name(&text, launch);
    add_line(&text, " on %s (driver %s)", device->name, device->driver_version);
    text_add(&text, "  captured on ");
    add_device(&text, launch);
    text_add_char(&text, '\n');
    add_launch_line(&text, launch, "");
    print(&text);
}

/* Returns whether it gave the captured result. */
static bool replay_on(const struct replay *replay, const struct device *device)
{
    const struct stored_launch *launch = &replay->capture.loaded.launch;
    const struct settings *settings = &replay->arguments->settings;
    const char *source = replay->source.length ? whole_string(&replay->source) : NULL;
    print_heading(launch, device);
    if (source && !strncmp(source, "\xef\xbb\xbf", 3))
        source += 3;
    cl_kernel kernel =
        build_kernel(device, &replay->capture, source, !settings->checks[RULE_BUILD_FAILED]);
    if (!kernel)
        return false;
    struct rerun rerun;
    struct text report = {0};
    bool is_ready = rerun_begin(&rerun, device, launch, kernel);
    rerun.starts_with_gaps = had_finding(launch, RULE_KERNEL_UNINITIALIZED) &&
                             settings->checks[RULE_KERNEL_UNINITIALIZED];
    bool is_same =
        is_ready &&
        run_and_compare(&rerun, replay->count, replay->tolerance,
                        replay->picture.length ? whole_string(&replay->picture) : NULL, &report);
    print(&report);
    rerun_end(&rerun);
    return is_same;
}

static int replay_here(struct arguments *arguments)
{
    struct replay replay;
    struct device device = {0};
    int status = EXIT_USAGE;
    if (!arguments->operands[0])
        return status;
    /* The layer starts first, so that it reads no settings file from the capture. */
    if (replay_begin(&replay, arguments) &&
        device_open(&device, arguments->options[OPTION_DEVICE])) {
        if (folder_enter(replay.capture.folder))
            status = replay_on(&replay, &device)
                         ? EXIT_SUCCESS
                         : (int)arguments->settings.number[SETTING_EXIT_CODE];
        else
            say(LEVEL_ERROR, "can't enter %s: %s", arguments->operands[0], strerror(errno));
    }
    device_close(&device);
    replay_end(&replay);
    return status;
}

/* A launch that was captured for a finding should show it again, unasked. */
static void check_for_captured_findings(struct arguments *arguments,
                                        const struct stored_launch *launch)
{
    struct text checks = {0};
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (had_finding(launch, rule) && !arguments->settings.checks[rule])
            text_format(&checks, "%s,+%s", checks.length ? "" : "standard", rules[rule].name);
    if (checks.length && !arguments->settings.given[SETTING_CHECKS])
        settings_set(&arguments->settings, SETTING_CHECKS, whole_string(&checks), CAPTURE_FILE,
                     &arguments->complaints);
    text_free(&checks);
}

static int start_under_layer(struct arguments *arguments)
{
    static const struct {
        enum option option;
        const char *flag;
    } passed[] = {{OPTION_SOURCE, "source"},
                  {OPTION_TOLERANCE, "tolerance"},
                  {OPTION_RUNS, "repeat"},
                  {OPTION_DEVICE, "device"},
                  {OPTION_PICTURE, "picture"}};
    char *words[COUNT_OF(passed) + 5] = {new_string("%s", os_program_path()),
                                         new_string(REPLAY_PROCESS_WORD)};
    char **operands = arguments->operands;
    size_t count = 2;
    for (size_t i = 0; i < COUNT_OF(passed); i++)
        if (arguments->options[passed[i].option])
            words[count++] =
                new_string("--%s=%s", passed[i].flag, arguments->options[passed[i].option]);
    words[count++] = new_string("--");
    words[count++] = new_string("%s", operands[0]);
    arguments->operands = words;
    int status = run_under_layer(arguments, true);
    arguments->operands = operands;
    while (count)
        free(words[--count]);
    return status;
}

static int replay_main(struct arguments *arguments)
{
    if (!arguments->operands[0] || arguments->operands[1])
        return usage_error(&replay_command, "name one launch's folder");
    struct replay replay;
    bool is_sound = replay_begin(&replay, arguments);
    if (is_sound)
        check_for_captured_findings(arguments, &replay.capture.loaded.launch);
    /* The host's frames would all be our own. */
    if (!arguments->settings.given[SETTING_STACK_DEPTH])
        settings_set(&arguments->settings, SETTING_STACK_DEPTH, "0", "replay",
                     &arguments->complaints);
    replay_end(&replay);
    return is_sound ? start_under_layer(arguments) : EXIT_USAGE;
}

#define SYNOPSIS "[OPTION...] FOLDER"
#define SETTINGS (ALL_SETTINGS & ~SETTING_BIT(REPEAT))

const struct command replay_command = {
    .name = "replay",
    .synopsis = SYNOPSIS,
    .summary =
        "Runs a captured launch on the present driver, under the layer, and compares the result.",
    .details = "A replay runs the capture's kernel: trust a capture as you would a program.\n\n"
               "Examples:\n"
               "  cldiag run --capture blur:3 -- ./solver\n"
               "  cldiag replay cldiag-captures/blur-3 --checks all\n"
               "  cldiag replay cldiag-captures/blur-3 --source mended.cl --repeat 100\n\n"
               "Exit status: 86 on another result or none, or on a finding as for run; else 0.\n"
               "2 for wrong usage, a capture that can't be read, or no device.\n",
    .settings = SETTINGS,
    .main = replay_main,
};

const struct command replay_process_command = {.name = "replay",
                                               .synopsis = SYNOPSIS,
                                               .summary = "",
                                               .details = "",
                                               .settings = SETTINGS,
                                               .main = replay_here};
