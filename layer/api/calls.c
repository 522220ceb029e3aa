#include "layer/api/calls.h"

#include "common/os.h"
#include "layer/api/unseen_calls.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/checks/failures.h"
#include "layer/instrument/injection.h"
#include "layer/trace/call_log.h"
#include "layer/trace/decode.h"
#include "layer/trace/recorder.h"
#include "layer/trace/stats.h"
#include "layer/trace/timeline.h"

void call_observe(struct call *call)
{
    if (options.settings.injection_count)
        injection_consider(call);
    if (options.times_calls)
        call->started = os_monotonic_ns();
}

bool call_goes_on_slowly(struct call *call)
{
    if (!call->refused)
        reports_write_before_forwarding(call);
    return !call->refused;
}

RARE static void report_failure(struct call *call, const uint64_t *words)
{
    struct report *report = report_failure_unexplained(call);
    struct text decoded = {0};
    if (report)
        decode_call(&decoded, call, words, false);
    report_detail(report, "%s", text_string(&decoded));
    text_free(&decoded);
}

/* A program may rightly release whatever it was given. */
static void remember_stray(const struct call *call, const uint64_t *words)
{
    const struct logged_function *function = &logged_functions[call->function];
    void *handle =
        function->result_form == FORM_HANDLE ? host_address((size_t)words[function->count]) : NULL;
    const struct object *known = handle ? object_find(handle) : NULL;
    if (handle && !(known && known->holds > 0))
        object_drop(object_create(NOUN_STRAY, handle, NULL, NULL));
}

RARE static void write_findings(struct call *call, const uint64_t *words)
{
    if (call->status != CL_SUCCESS) {
        remember_stray(call, words);
        recorder_note_failure(call, words);
    }
    struct text *message = &call->thread->driver_message;
    if (call->status != CL_SUCCESS && !call->explained && !call->injected)
        report_failure(call, words);
    else if (call->status == CL_SUCCESS && message->length && !call->invalid)
        report_driver_message(call, text_string(message));
    /* Whatever it made or changed, the layer has not recorded it. */
    bool is_unrecorded =
        call->blind && call->status == CL_SUCCESS && !call->has_stray && !call->does_nothing;
    if (is_unrecorded && !call->invalid)
        note_blind_call(call, words, logged_functions[call->function].count);
    else if (is_unrecorded && sees_everything())
        lose_track(
            "the driver accepted a call of %s with an argument that the layer took for invalid",
            functions[call->function].name);
    reports_write(call);
    if (message->length) {
        text_free(message);
        call->thread->attention = options.observed;
    }
}

HOT void call_conclude(struct call *call, const uint64_t *words)
{
    uint64_t ended = call->started ? os_monotonic_ns() : 0;
    if (LOAD(timeline_is_open))
        timeline_add_call(call, ended);
    if (option_number(SETTING_STATS))
        stats_note_call(call, ended);
    if (area_logs(AREA_CALL, LEVEL_INFO))
        call_log_write(call, words, ended);
    if (UNLIKELY(call->status != CL_SUCCESS || call->reports || call->blind ||
                 call->thread->driver_message.length))
        write_findings(call, words);
}
