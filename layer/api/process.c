#include "layer/api/process.h"

#include "layer/analysis/host_watch.h"
#include "layer/api/annotations.h"
#include "layer/api/lifetimes.h"
#include "layer/base/unchecked.h"
#include "layer/capture/capture.h"
#include "layer/capture/folders.h"
#include "layer/capture/replace.h"
#include "layer/checks/leaks.h"
#include "layer/instrument/guards.h"
#include "layer/instrument/held_events.h"
#include "layer/instrument/injection.h"
#include "layer/report/debug_info.h"
#include "layer/report/sightings.h"
#include "layer/report/sinks.h"
#include "layer/report/stacks.h"
#include "layer/report/summary.h"
#include "layer/report/writing.h"
#include "layer/trace/device_times.h"
#include "layer/trace/recorder.h"
#include "layer/trace/stats.h"
#include "layer/trace/timeline.h"
#include "layer/twin/reports.h"
#include "os/process.h"
#include "os/sanitizers.h"
#include "os/strings.h"

#include <stdlib.h>

/* False in a forked child until it makes a call of its own, and again after the summary. */
static _Atomic bool owes_summary;

static void open_outputs(void)
{
    sinks_open();
    recorder_open();
    timeline_open();
    summary_write_start();
    owes_summary = true;
}

/* Returns whether the findings meet fail_on. */
static bool write_summary(void)
{
    struct text stats = {0};
    injection_note_unused();
    if (option_number(SETTING_STATS))
        stats_write(&stats);
    bool fails = summary_write(stats.failed ? "" : text_string(&stats));
    text_free(&stats);
    return fails;
}

static void before_abort(void)
{
    if (atomic_exchange(&owes_summary, false))
        write_summary();
}

/* It makes no OpenCL call: the loader and the driver may be gone. */
static void at_very_end(int status)
{
    if (!atomic_exchange(&owes_summary, false))
        return;
    struct call call = call_of_nobody();
    host_watch_end_all(&call);
    twin_note_unjudged(&call);
    reports_write(&call);
    guards_note_unjudged();
    if (options.takes_snapshots)
        capture_end();
    replace_note_unused();
    device_times_drain();
    report_leaks();
    writing_await_other_threads();
    bool fails = write_summary();
    timeline_close();
    recorder_close(status);
    if (fails && status == 0)
        os_change_exit_status((int)option_number(SETTING_EXIT_CODE));
}

/* Exit handlers, C++ statics and other libraries' destructors still release objects. The library is
 * never unloaded, so this runs at exit only. */
__attribute__((destructor)) static void defer_the_end(void)
{
    if (owes_summary && !os_at_very_end(at_very_end))
        at_very_end(EXIT_FAILURE);
}

static void before_fork(void)
{
    locks_take_all();
    stacks_before_fork();
}

static void in_forked_child(void)
{
    owes_summary = false;
    threads_after_fork();
    objects_after_fork();
    sightings_after_fork();
    tests_after_fork();
    writing_after_fork();
    host_watch_after_fork();
    guards_after_fork();
    twin_after_fork();
    capture_after_fork();
    held_events_after_fork();
    recorder_after_fork();
    timeline_after_fork();
    device_times_after_fork();
    stats_after_fork();
    locks_drop_all();
}

static void observe_finding(const struct finding *finding)
{
    timeline_add_finding(finding);
    folders_note_finding(finding);
}

void process_start(void)
{
    struct text complaints = {0};
    locks_start();
    options_load(&complaints);
    if (options.takes_snapshots)
        outlines_keep_elements();
    sightings_start(&complaints);
    objects_start(destroy_shadow);
    /* It can't see the dynamic linker's lock, and takes a later dlopen for a race. */
    if (runs_under_thread_sanitizer())
        debug_info_load();
    writing_start(observe_finding, before_abort);
    os_on_fork(before_fork, locks_drop_all, in_forked_child);
    threads_start(open_outputs);
    annotations_start();

    /* `cldiag run` has judged the same settings before it started. */
    char *rest = (char *)text_string(&complaints);
    for (const char *line; complaints.length && (line = string_cut(&rest, "\n")) && *line;) {
        note_unchecked("a setting", "%s", line);
        if (!options.run_folder)
            sink_complaint("%s", line);
    }
    text_free(&complaints);
}
