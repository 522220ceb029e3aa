#include "layer/api/calls.h"

#include "layer/api/unseen_calls.h"
#include "layer/base/host_memory.h"
#include "layer/base/unchecked.h"
#include "layer/checks/failures.h"
#include "layer/instrument/injection.h"
#include "layer/report/stacks.h"
#include "layer/trace/call_log.h"
#include "layer/trace/decode.h"
#include "layer/trace/recorder.h"
#include "layer/trace/stats.h"
#include "layer/trace/timeline.h"
#include "os/clock.h"

void call_observe(struct call *call)
{
    if (options.has_python)
        capture_if_python_is_unlocked(call);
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
static void remember_stray(void *handle)
{
    const struct object *known = handle ? object_find(handle) : NULL;
    if (handle && !(known && known->holds > 0))
        object_drop(object_create(NOUN_STRAY, handle, NULL, NULL));
}

static void *returned_handle(const struct call *call, const uint64_t *words)
{
    const struct logged_function *function = &logged_functions[call->function];
    return function->result_form == FORM_HANDLE ? host_address((size_t)words[function->count])
                                                : NULL;
}

static void remember_outputs(const struct call *call, const uint64_t *words)
{
    const struct logged_function *function = &logged_functions[call->function];
    for (size_t i = 0; i < function->count; i++) {
        const struct logged_parameter *parameter = &function->parameters[i];
        size_t count = parameter->shape == SHAPE_ARRAY ? (size_t)words[parameter->count_index] : 1;
        void *const *handles = host_address((size_t)words[i]);
        for (size_t j = 0;
             handles && parameter->is_output && parameter->form == FORM_HANDLE && j < count; j++)
            remember_stray(handles[j]);
    }
}

/* Whatever the call made or changed, the layer has not recorded it. */
static void allow_for_unrecorded_success(const struct call *call, const uint64_t *words)
{
    bool is_accounted_for = call->invalid || call->has_stray;
    if (is_accounted_for) {
        remember_stray(returned_handle(call, words));
        remember_outputs(call, words);
    }
    note_unrecorded_call(call, words, logged_functions[call->function].count, is_accounted_for);
    /* Its bad handle may have been a good one. */
    bool forwards_bad_handles = option_number(SETTING_ON_INVALID) == ON_INVALID_FORWARD ||
                                !rule_is_on(RULE_OBJECT_INVALID) ||
                                !rule_is_on(RULE_OBJECT_RELEASED);
    if (call->invalid && forwards_bad_handles && sees_everything())
        lose_track(
            "the driver accepted a call of %s with an argument that the layer took for invalid",
            functions[call->function].name);
}

RARE static void write_findings(struct call *call, const uint64_t *words)
{
    if (call->status != CL_SUCCESS) {
        remember_stray(returned_handle(call, words));
        recorder_note_failure(call, words);
    }
    struct text *message = &call->thread->driver_message;
    if (call->status != CL_SUCCESS && !call->explained && !call->injected)
        report_failure(call, words);
    else if (call->status == CL_SUCCESS && message->length && !call->invalid)
        report_driver_message(call, text_string(message));
    if (call->skips_steps && call->status == CL_SUCCESS && !call->does_nothing)
        allow_for_unrecorded_success(call, words);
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
    if (UNLIKELY(call->status != CL_SUCCESS || call->reports || call->skips_steps ||
                 call->thread->driver_message.length))
        write_findings(call, words);
}
