#include "layer/capture/folders.h"

#include "layer/base/unchecked.h"
#include "layer/capture/code.h"
#include "layer/capture/files.h"
#include "layer/report/sinks.h"
#include "layer/report/writing.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/strings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { MOST_NAMESAKES = 100000, MOST_WATCHED = 256 };

/* Under LOCK_TRACE: the launches that a finding may yet be written about, newest first. */
static struct snapshot_of_launch *watched;
static _Atomic bool was_any_named;

bool folders_are_asked_for(const char *kernel, uint64_t nth)
{
    for (size_t i = 0; i < options.settings.capture_count; i++) {
        const struct capture_request *request = &options.settings.captures[i];
        if (request->nth == nth && wildcards_match(request->glob, kernel)) {
            was_any_named = true;
            return true;
        }
    }
    return false;
}

/* An earlier capture is never overwritten. */
static const char *create_folder(const struct stored_launch *launch)
{
    struct text path = {0};
    const char *folder = NULL;
    option_add_path(&path, SETTING_CAPTURE_DIR);
    os_make_folders(text_string(&path));
    text_add_char(&path, '/');
    text_add_identifier(&path, launch->kernel);
    text_format(&path, "-%" PRIu64, launch->nth);
    size_t stem = path.length;
    for (unsigned namesake = 2; namesake < MOST_NAMESAKES && !path.failed; namesake++) {
        if (os_make_new_folder(text_string(&path)))
            folder = intern(text_string(&path));
        if (folder || errno != EEXIST)
            break;
        path.length = stem;
        text_format(&path, ".%u", namesake);
    }
    text_free(&path);
    return folder;
}

static const char *file_name(const struct stored_launch *launch, size_t index, const char *moment)
{
    const struct stored_argument *argument = argument_of_memory(launch, index);
    char room[160];
    struct text name = TEXT_IN(room);
    text_format(&name, "%zu-", index);
    text_add_identifier(&name, argument && argument->name ? argument->name : "memory");
    text_format(&name, ".%s.bin", moment);
    return intern(text_string(&name));
}

/* Equal contents share a file. */
static bool save_contents(const char *folder, struct stored_launch *launch, size_t index,
                          enum moment moment, bool is_saved_already)
{
    struct stored_memory *memory = &launch->memories[index];
    struct contents *contents = moment == BEFORE ? &memory->before : &memory->after;
    for (size_t i = 0; i < launch->memory_count && !contents->file; i++) {
        const struct stored_memory *other = &launch->memories[i];
        if (other->before.file && other->size == memory->size &&
            !memcmp(other->before.bytes, contents->bytes, memory->size))
            contents->file = other->before.file;
    }
    if (contents->file)
        return true;
    contents->file = file_name(launch, index, moment == BEFORE ? "before" : "after");
    return contents->file &&
           (is_saved_already || save_file(folder, contents->file, contents->bytes, memory->size));
}

/* launch.json comes last, so it never names a file that is missing. */
static bool save_launch(struct snapshot_of_launch *snapshot, struct stored_launch *launch)
{
    const char *folder = snapshot->folder;
    struct text text = {0};
    for (size_t i = 0; i < launch->memory_count; i++)
        if (!save_contents(folder, launch, i, BEFORE, snapshot->has_written_inputs))
            return false;
    snapshot->has_written_inputs = true;
    for (size_t i = 0; i < launch->memory_count; i++)
        if ((launch->memories[i].has_after =
                 launch->has_ended && launch->memories[i].after.bytes) &&
            !save_contents(folder, launch, i, AFTER, false))
            return false;
    capture_add_repro(&text, launch);
    if (!save_text(folder, "repro.c", &text))
        return false;
    capture_add_json(&text, launch);
    return save_text(folder, CAPTURE_FILE, &text);
}

static void note_failure(const struct stored_launch *launch, const char *why)
{
    note_unchecked("capture", "launch %" PRIu64 " of '%.200s' was not captured whole: %s",
                   launch->nth, launch->kernel, why);
    sink_complaint("can't capture launch %" PRIu64 " of kernel '%s': %s", launch->nth,
                   launch->kernel, why);
}

static void announce(struct snapshot_of_launch *snapshot)
{
    if (!snapshot->was_announced && !options_are_silent())
        sink_complaint("captured launch %" PRIu64 " of kernel '%s' in %s%s", snapshot->launch.nth,
                       snapshot->launch.kernel, os_shorten_path(snapshot->folder),
                       snapshot->launch.code.kind == CODE_BINARY
                           ? ", as a binary for this driver only; for its source, empty the "
                             "program's own kernel cache"
                           : "");
    snapshot->was_announced = true;
}

/* `launch` is a copy of the snapshot's. */
static void write_folder(struct snapshot_of_launch *snapshot, struct stored_launch *launch)
{
    const char *why = NULL;
    if (!snapshot->folder && !(snapshot->folder = create_folder(launch)))
        why = strerror(errno);
    else if (!snapshot->launch.code.unit_count)
        why = code_save(&snapshot->launch.code, snapshot);
    launch->code = snapshot->launch.code;
    launch->host = snapshot_host_line(snapshot);
    launch->memories =
        duplicate(launch->memories, (launch->memory_count + 1) * sizeof *launch->memories);
    if (!why && (!launch->memories || !save_launch(snapshot, launch)))
        why = strerror(errno);
    free(launch->memories);
    if (why)
        note_failure(launch, why);
    else
        announce(snapshot);
}

/* Writes what there is by now. If another thread is at it, that one goes round again. */
static void update_folder(struct snapshot_of_launch *snapshot)
{
    lock_take(LOCK_TRACE);
    snapshot->is_outdated = snapshot->is_named || snapshot->rule_count;
    bool is_my_turn = !snapshot->is_being_written;
    while (is_my_turn && snapshot->is_outdated &&
           (snapshot->has_inputs || snapshot->is_concluded)) {
        bool is_concluded = snapshot->is_concluded;
        struct stored_launch launch = snapshot->launch;
        launch.has_ended = is_concluded && !snapshot->has_failed && !launch.obstacle;
        launch.rule_count = snapshot->rule_count;
        memcpy(launch.rules, snapshot->rules, sizeof launch.rules);
        snapshot->is_being_written = true;
        snapshot->is_outdated = false;
        lock_drop(LOCK_TRACE);
        if (launch.obstacle || !snapshot->has_inputs)
            note_failure(&launch, launch.obstacle ? launch.obstacle : "it never ran");
        else
            write_folder(snapshot, &launch);
        lock_take(LOCK_TRACE);
        snapshot->is_being_written = false;
    }
    lock_drop(LOCK_TRACE);
}

void folders_forget_watched(const struct call *call, bool of_all_threads)
{
    struct snapshot_of_launch *forgotten = NULL, *snapshot;
    size_t place = 0;
    lock_take(LOCK_TRACE);
    /* A call's findings are written at its end. */
    for (struct snapshot_of_launch **link = &watched; (snapshot = *link);) {
        bool had_its_time =
            !call->reports && (of_all_threads || snapshot->concluder == call->thread->number);
        if (snapshot->is_concluded && (had_its_time || ++place > MOST_WATCHED)) {
            *link = snapshot->next_watched;
            snapshot->next_watched = forgotten;
            forgotten = snapshot;
        } else {
            link = &snapshot->next_watched;
        }
    }
    lock_drop(LOCK_TRACE);
    while ((snapshot = forgotten)) {
        forgotten = snapshot->next_watched;
        snapshot_release(snapshot);
    }
}

void folders_begin(struct snapshot_of_launch *snapshot, struct call *call)
{
    if (options.captures_findings) {
        folders_forget_watched(call, false);
        reports_mark_launch(call, 0, snapshot->launch.number);
        snapshot->references++;
        lock_take(LOCK_TRACE);
        snapshot->next_watched = watched;
        watched = snapshot;
        lock_drop(LOCK_TRACE);
    }
    update_folder(snapshot);
}

void folders_conclude(struct snapshot_of_launch *snapshot, const struct call *call)
{
    lock_take(LOCK_TRACE);
    snapshot->concluder = call->thread->number;
    snapshot->is_concluded = true;
    lock_drop(LOCK_TRACE);
    update_folder(snapshot);
}

void folders_note_finding(const struct finding *finding)
{
    if (!finding->launch_number || finding->severity > LEVEL_WARNING)
        return;
    lock_take(LOCK_TRACE);
    struct snapshot_of_launch *snapshot = watched;
    while (snapshot && snapshot->launch.number != finding->launch_number)
        snapshot = snapshot->next_watched;
    size_t known = 0;
    while (snapshot && known < snapshot->rule_count && snapshot->rules[known] != finding->rule)
        known++;
    bool is_new = snapshot && known == snapshot->rule_count && known < MOST_CAPTURED_RULES;
    if (is_new) {
        snapshot->rules[snapshot->rule_count++] = finding->rule;
        snapshot->references++;
    }
    lock_drop(LOCK_TRACE);
    if (is_new) {
        update_folder(snapshot);
        snapshot_release(snapshot);
    } else if (!snapshot) {
        note_unchecked_with_remedy("capture", "capture that kernel by its name",
                                   "a finding came when its launch's memory was no longer at hand");
    }
}

void folders_note_command_buffer(void)
{
    if (*option_text(SETTING_CAPTURE))
        note_unchecked_with_remedy("capture", "enqueue those kernels directly for one run",
                                   "what a command buffer runs is not captured");
}

void folders_end(uint64_t launch_count)
{
    if (options.settings.capture_count && launch_count && !was_any_named)
        note_unchecked_with_remedy("capture", "see the kernels' names and counts with stats = on",
                                   "no launch matched '%.200s'", option_text(SETTING_CAPTURE));
}

void folders_after_fork(void)
{
    watched = NULL;
}
