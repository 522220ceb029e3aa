/* cldiag run: runs a command under the layer, and judges what all its processes found. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "cli/formats/source_root.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "cli/launch/handover.h"
#include "cli/launch/inbox.h"
#include "cli/launch/obstacles.h"
#include "cli/launch/postmortem.h"
#include "cli/launch/pytest_plugin.h"
#include "cli/merge/baseline.h"
#include "cli/options.h"
#include "common/placeholders.h"
#include "os/children.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"

#include <errno.h>
#include <stdlib.h>

static const struct {
    enum option option;
    format_writer *write;
} file_formats[] = {{OPTION_SARIF, write_sarif}, {OPTION_JUNIT, write_junit}};

struct run {
    struct arguments *arguments;
    bool explains_failure;
    struct suppressions suppressions;
    struct baseline baseline;
    struct baseline_keys inherited; /* The baseline of the run around this one. */
    struct loader_plan plan;
    char *source_root, *layer, *folder, *outer_folder, *outer_key;
    struct inbox inbox;
    struct {
        char *path;
        FILE *stream;
    } files[COUNT_OF(file_formats)];
    struct outcome outcome;
    struct merged merged;
};

/* Before the run, so that it is not wasted, and an earlier report never stands for this one. */
static void open_files(struct run *run, struct text *complaints)
{
    for (size_t i = 0; i < COUNT_OF(file_formats); i++) {
        const char *pattern = run->arguments->options[file_formats[i].option];
        if (!pattern)
            continue;
        struct text whole = {0}, expanded = {0};
        add_expanded_path(&expanded,
                          add_pattern_with_home(&whole, pattern) ? whole_string(&whole) : pattern);
        text_free(&whole);
        char *path = run->files[i].path = must_have(text_take(&expanded));
        make_parent_folders(path);
        if (!(run->files[i].stream = os_create_stream(path)))
            add_line(complaints, "can't write %s: %s", path, strerror(errno));
    }
}

static void hand_down_baseline(struct run *run, struct text *complaints)
{
    struct baseline_keys all = {0};
    if (run->outer_folder && !baseline_keys_load(&run->inherited, run->outer_folder))
        add_line(complaints, "can't read the baseline of the cldiag run around this one: %s",
                 strerror(errno));
    baseline_keys_add_all(&all, &run->inherited);
    baseline_list(&run->baseline, &all);
    if (!baseline_keys_save(&all, run->folder))
        say(LEVEL_WARNING, "can't write to %s: %s; findings in the baseline will fail their tests",
            run->folder, strerror(errno));
    baseline_keys_free(&all);
}

static bool prepare(struct run *run)
{
    struct arguments *arguments = run->arguments;
    struct text *complaints = &arguments->complaints;
    if (variable(RUN_FOLDER_VARIABLE) && os_is_folder(variable(RUN_FOLDER_VARIABLE)))
        run->outer_folder = new_string("%s", variable(RUN_FOLDER_VARIABLE));
    if (run->outer_folder && variable(RUN_RELAY_VARIABLE))
        run->outer_key = new_string("%s", variable(RUN_RELAY_VARIABLE));
    check_named_files(&arguments->settings, &run->suppressions, complaints);
    baseline_load(&run->baseline, arguments->baselines, complaints);
    run->source_root = find_source_root(arguments->options[OPTION_SOURCE_ROOT], complaints);
    run->layer = find_layer(complaints);
    loader_plan_make(&run->plan, arguments->operands, arguments->options[OPTION_LOADER],
                     complaints);
    if (!complaints->length)
        open_files(run, complaints);
    if (!complaints->length && (run->folder = folder_create(complaints))) {
        loader_plan_apply(&run->plan, run->folder, complaints);
        export_layer(run->layer, run->folder, complaints);
        export_settings(&arguments->settings, run->folder, complaints);
        export_pytest_plugin(run->folder);
        hand_down_baseline(run, complaints);
    }
    return say_complaints(complaints);
}

static void announce_loader(const struct loader_plan *plan)
{
    if (!plan->shadow || plan->forced)
        return;
    if (plan->is_shim)
        say(LEVEL_INFO, "%s ignores layers, so this run calls it through the shim", plan->shadow);
    else if (plan->substitute)
        say(LEVEL_INFO, "the loader %s ignores layers, so this run uses %s, with the same drivers",
            plan->shadow, plan->substitute);
    else
        say(LEVEL_WARNING, "the loader %s ignores layers; a process that gets it is not checked",
            plan->shadow);
}

static void note_failure(struct run *run)
{
    const struct outcome *outcome = &run->outcome;
    struct text notice = {0};
    text_add_printable(&notice, run->arguments->operands[0]);
    if (outcome->start_error) {
        text_format(&notice, " can't be started: %s", strerror(outcome->start_error));
    } else if (outcome->signal) {
        text_add(&notice, " was killed by ");
        add_signal(&notice, outcome->signal);
    } else {
        text_format(&notice, " exited with status %d", outcome->status);
    }
    merged_add_notice(&run->merged, NOTICE_COMMAND, whole_string(&notice));
    text_free(&notice);
}

static void note_no_calls(struct run *run)
{
    struct obstacle obstacle;
    struct text notice = {0};
    text_add(&notice, "no OpenCL call was seen\nlikely cause: ");
    if (find_obstacle(&obstacle, &run->plan, run->layer))
        text_format(&notice, "%s\nfix: %s", whole_string(&obstacle.cause),
                    whole_string(&obstacle.fix));
    else
        text_format(&notice,
                    "the command made none, or its processes lost their environment (sudo, env "
                    "-i, ssh, a container)%s\nfix: if no call is expected, pass --allow-no-calls; "
                    "else see 'cldiag doctor PROGRAM'%s",
                    run->plan.linked ? "" : ", or brought a loader that ignores layers",
                    run->plan.linked ? "" : ", or force a loader with --loader shim");
    merged_add_notice(&run->merged, NOTICE_NO_CALLS, whole_string(&notice));
    text_free(&notice);
    obstacle_free(&obstacle);
}

static void gather(struct run *run)
{
    struct merged *merged = &run->merged;
    merged->keeps_all = run->baseline.keys.count || run->inherited.entries.length;
    merged->fails_on_unchecked = run->arguments->options[OPTION_FAIL_ON_UNCHECKED];
    folder_read(run->folder, merged);
    inbox_read(&run->inbox, run->folder, merged);
    note_empty_files(merged, run->arguments->options[OPTION_ALLOW_NO_CALLS]);
    note_incomplete(merged, describe_death, &run->outcome);
    note_unused_suppressions(merged, &run->suppressions,
                             settings_text(&run->arguments->settings, SETTING_SUPPRESSIONS));
    baseline_apply(&run->baseline, merged);
    if (saw_calls(merged))
        baseline_note_unmatched(&run->baseline, merged);
    inherited_baseline_apply(&run->inherited, merged);
    if (run->outcome.status && (!run->explains_failure || run->outcome.signal)) {
        note_failure(run);
        note_failed_processes(merged);
    }
    if (!saw_calls(merged) && !run->outcome.start_error &&
        !(run->explains_failure && run->outcome.status) &&
        !run->arguments->options[OPTION_ALLOW_NO_CALLS])
        note_no_calls(run);
    merged_count(merged);
}

static bool is_log_off(const struct settings *settings)
{
    for (enum area area = 0; area < AREA_COUNT; area++)
        if (settings->levels[area] != LEVEL_OFF)
            return false;
    return true;
}

static int conclude(struct run *run)
{
    const struct settings *settings = &run->arguments->settings;
    struct output output = {stderr, &run->merged, run->source_root,
                            arguments_fail_on(run->arguments),
                            .color = arguments_want_color(run->arguments, OS_STDERR)};
    int status = verdict(&run->merged, output.fail_on, (int)settings->number[SETTING_EXIT_CODE]);
    if (status || run->merged.notices.count || !is_log_off(settings))
        write_closing_summary(&output);
    if (run->arguments->options[OPTION_SARIF] || run->arguments->options[OPTION_JUNIT])
        kernel_sources_find(&output.kernel_sources, &run->merged, run->source_root);
    for (size_t i = 0; i < COUNT_OF(file_formats); i++) {
        if (!(output.stream = run->files[i].stream))
            continue;
        file_formats[i].write(&output);
        run->files[i].stream = NULL;
        if (!close_output(output.stream, run->files[i].path) && !status)
            status = EXIT_USAGE;
    }
    kernel_sources_free(&output.kernel_sources);
    return run->outcome.status ? run->outcome.status : status;
}

static void clean_up(struct run *run)
{
    if (run->folder && run->outer_folder) {
        folder_pass_on(run->folder, run->outer_folder, run->outer_key);
        inbox_pass_on(&run->inbox, run->folder, run->outer_key);
    }
    inbox_free(&run->inbox);
    folder_remove(run->folder);
    for (size_t i = 0; i < COUNT_OF(file_formats); i++) {
        if (run->files[i].stream)
            fclose(run->files[i].stream);
        free(run->files[i].path);
    }
    free(run->outer_folder);
    free(run->outer_key);
    free(run->layer);
    free(run->source_root);
    loader_plan_free(&run->plan);
    baseline_free(&run->baseline);
    baseline_keys_free(&run->inherited);
    suppressions_free(&run->suppressions);
    merged_free(&run->merged);
}

int run_under_layer(struct arguments *arguments, bool explains_failure)
{
    struct run run = {.arguments = arguments, .explains_failure = explains_failure};
    int status = EXIT_USAGE;
    merged_init(&run.merged);
    if (prepare(&run)) {
        announce_loader(&run.plan);
        inbox_open(&run.inbox);
        run.outcome = child_run(arguments->operands);
        inbox_close(&run.inbox);
        gather(&run);
        status = conclude(&run);
    }
    clean_up(&run);
    child_repeat_interrupt(&run.outcome);
    return status;
}

static int run_main(struct arguments *arguments)
{
    if (!arguments->operands[0])
        return usage_error(&run_command, "name the command to run");
    return run_under_layer(arguments, false);
}

const struct command run_command = {
    .name = "run",
    .synopsis = "[OPTION...] [--] COMMAND [ARGUMENT...]",
    .summary = "Runs a command and all its children under the layer, and sums up what they did "
               "wrong.",
    .details = "In paths, %p is the process, %e the program, %h the host and %r the rank.\n\n"
               "Examples:\n"
               "  cldiag run -- ./solver input.dat\n"
               "  cldiag run --checks all --fail-on warning -- ./solver\n"
               "  cldiag run --sarif cldiag.sarif --junit cldiag.xml -- ctest -j8\n"
               "  cldiag run --json-file known.jsonl --fail-on never -- ctest\n"
               "  cldiag run --baseline known.jsonl -- ctest\n\n"
               "Exit status: the command's if that is not 0; else 86 on errors; else 87 if no\n"
               "OpenCL call was seen, or with --fail-on-unchecked if anything went unchecked;\n"
               "else 0. 2 for wrong usage, a bad setting, or a finding that was not recorded.\n",
    .settings = ALL_SETTINGS,
    .runs_operands = true,
    .main = run_main,
};
