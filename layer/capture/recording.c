/* No descriptor stays open, since the program may close any. The folder itself says which contents
 * are stored, so memory does not grow with the run. */
#include "layer/capture/recording.h"

#include "layer/base/unchecked.h"
#include "layer/capture/files.h"
#include "layer/report/sinks.h"
#include "layer/report/summary.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/process.h"
#include "os/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { DISK_BLOCK = 4096, MOST_PROCESSES = 100000, PROGRESS_SECONDS = 10 };

/* Under LOCK_TRACE. */
static struct {
    bool was_opened;
    char *folder, *index; /* NULL if they could not be made. */
    uint64_t launches, shown_at;
} recording;
static _Atomic uint64_t stored_bytes, lost_launches;
static _Atomic bool is_disk_full;

void recording_note_lost_launch(const char *why)
{
    if (!recording_is_on())
        return;
    lost_launches++;
    note_unchecked_with_remedy("record_dir", "see \"Limits\" in docs/capture.md", "%s", why);
}

/* A line is added whole or not at all. Frees the text. */
static bool append(struct text *line)
{
    bool is_torn = false;
    bool is_added = !line->failed &&
                    os_append_whole(recording.index, text_string(line), line->length, &is_torn);
    if (is_torn)
        is_disk_full = true;
    text_free(line);
    return is_added;
}

/* Takes the first number that no other process has. Returns it, or 0. */
static unsigned create_index(void)
{
    for (unsigned number = 1; number <= MOST_PROCESSES; number++) {
        struct text path = {0};
        text_format(&path, "%s/" RECORDING_FILE, recording.folder, number);
        int descriptor = path.failed ? -1 : os_open_new(text_string(&path));
        if (descriptor >= 0) {
            os_close(descriptor);
            return (recording.index = text_take(&path)) ? number : 0;
        }
        text_free(&path);
        if (errno != EEXIST)
            break;
    }
    return 0;
}

static void open_recording(void)
{
    struct text text = {0};
    option_add_path(&text, SETTING_RECORD_DIR);
    recording.was_opened = true;
    recording.shown_at = os_monotonic_ns();
    recording.folder = text_take(&text);
    unsigned number = digests_are_available && recording.folder && os_make_folders(recording.folder)
                          ? create_index()
                          : 0;
    if (!number) {
        sink_complaint("can't record in %s: %s", option_text(SETTING_RECORD_DIR),
                       digests_are_available ? strerror(errno)
                                             : "this cldiag was built without xxHash");
        return;
    }
    if (number > 1 && !options.run_folder)
        sink_complaint("%s holds a recording already, of which this becomes process %u",
                       recording.folder, number);
    text_format(&text, "{\"type\":\"start\",\"format\":\"" RECORDING_FORMAT "\",\"version\":%d",
                RECORDING_VERSION);
    record_add_string(&text, "program", os_program_path());
    record_add_command(&text);
    text_add(&text, "}\n");
    if (!append(&text)) {
        free(recording.index);
        recording.index = NULL;
    }
}

static bool take_disk_room(size_t size)
{
    uint64_t blocks = (size + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK;
    if (atomic_fetch_add(&stored_bytes, blocks) + blocks <=
        (uint64_t)option_number(SETTING_RECORD_LIMIT) << 20)
        return true;
    stored_bytes -= blocks;
    note_unchecked_with_remedy("record_dir", "raise record_limit",
                               "the recording reached record_limit (%u MiB), so some launches have "
                               "only digests, which compare can't apply a tolerance to",
                               option_number(SETTING_RECORD_LIMIT));
    return false;
}

static void store(struct contents *contents, size_t size)
{
    struct text path = {0};
    contents->digest = digest_without(contents->bytes, size, NULL, 0);
    text_format(&path, "%s/" RECORDING_DATA "/%s", recording.folder, contents->digest.text);
    contents->is_stored = !path.failed && os_is_regular_file(text_string(&path));
    if (!contents->is_stored && !path.failed && !is_disk_full && take_disk_room(size)) {
        contents->is_stored = save_file(recording.folder, path.data + strlen(recording.folder) + 1,
                                        contents->bytes, size);
        if (!contents->is_stored && !atomic_exchange(&is_disk_full, true))
            note_unchecked_with_remedy("record_dir", "make room, or record elsewhere",
                                       "contents could not be written (%s), so later launches have "
                                       "only digests",
                                       strerror(errno));
    }
    text_free(&path);
}

static void store_memory(struct stored_memory *memory)
{
    const unsigned char *before = memory->before.bytes, *after = memory->after.bytes;
    store(&memory->before, memory->size);
    if (memory->unset_count)
        memory->before.partial =
            digest_without(before, memory->size, memory->unset, memory->unset_count);
    memory->has_after = after != NULL;
    if (!after)
        return;
    store(&memory->after, memory->size);
    memory->after.partial = digest_of_changes(before, after, memory->size);
}

static void show_progress(void)
{
    uint64_t now = os_monotonic_ns();
    if (now - recording.shown_at < PROGRESS_SECONDS * UINT64_C(1000000000))
        return;
    recording.shown_at = now;
    if (os_is_terminal(OS_STDERR) && !options_are_silent())
        sink_complaint("recorded %" PRIu64 " launches and %" PRIu64 " MiB so far",
                       recording.launches, stored_bytes >> 20);
}

void recording_add(struct snapshot_of_launch *snapshot)
{
    lock_take(LOCK_TRACE);
    if (!recording.was_opened)
        open_recording();
    bool is_open = recording.index != NULL;
    lock_drop(LOCK_TRACE);
    if (!is_open) {
        recording_note_lost_launch("the recording could not be started");
        return;
    }
    /* A copy, since a capture of the same launch describes its memory in another way. */
    struct stored_launch launch = snapshot->launch;
    launch.host = snapshot_host_line(snapshot);
    launch.memories =
        duplicate(launch.memories, (launch.memory_count + 1) * sizeof *launch.memories);
    if (!launch.memories)
        launch.obstacle = "memory ran out";
    if (launch.obstacle) {
        launch.argument_count = launch.memory_count = 0;
        note_unchecked_with_remedy("record_dir", "see \"Limits\" in docs/capture.md",
                                   "a launch of '%.200s' has no contents: %s", launch.kernel,
                                   launch.obstacle);
    }
    for (size_t i = 0; i < launch.memory_count; i++)
        store_memory(&launch.memories[i]);
    struct text line = {0};
    recording_add_json(&line, &launch);
    free(launch.memories);
    lock_take(LOCK_TRACE);
    bool is_added = append(&line);
    recording.launches += is_added;
    show_progress();
    lock_drop(LOCK_TRACE);
    if (!is_added)
        recording_note_lost_launch("the disk took no more launches");
}

void recording_end(size_t unfinished_launches)
{
    struct text line = {0};
    lock_take(LOCK_TRACE);
    if (!recording.was_opened && recording_is_on() && (unfinished_launches || lost_launches))
        open_recording();
    if (recording.index) {
        text_format(&line, "{\"type\":\"end\",\"launches\":%" PRIu64 ",\"lost\":%" PRIu64 "}\n",
                    recording.launches, lost_launches + unfinished_launches);
        append(&line);
    }
    lock_drop(LOCK_TRACE);
}

void recording_after_fork(void)
{
    free(recording.folder);
    free(recording.index);
    memset(&recording, 0, sizeof recording);
    lost_launches = 0;
}
