/* Turns a call's reports into findings, and writes them. */
#include "layer/report/writing.h"

#include "common/hash.h"
#include "layer/base/lock.h"
#include "layer/base/unchecked.h"
#include "layer/report/draft.h"
#include "layer/report/report.h"
#include "layer/report/sinks.h"
#include "layer/report/sites.h"
#include "layer/report/symbols.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/threads.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FINGERPRINT_FRAMES = 4, FINGERPRINT_LINES = 2 };

static void (*finding_observer)(const struct finding *finding);
static void (*abort_observer)(void);

void writing_start(void (*on_finding)(const struct finding *finding), void (*before_abort)(void))
{
    finding_observer = on_finding;
    abort_observer = before_abort;
}

static uint64_t hash_without_blanks(uint64_t hash, const char *line)
{
    for (; line && *line; line++)
        if (!strchr(" \t\r\n", *line))
            hash = hash_bytes(hash, line, 1);
    return hash;
}

static uint64_t hash_source_line(uint64_t hash, const struct frame *frame)
{
    struct text line = {0};
    if (frame->file && add_source_line(&line, frame->file, frame->line))
        hash = hash_without_blanks(hash, text_string(&line));
    text_free(&line);
    return hash;
}

/* Baselines store this, so its recipe must not change. It has no address, line number, folder or
 * wording; the text of a line tells apart two mistakes in one function. */
static uint64_t fingerprint_of(const struct finding *finding, struct frames stack, const char *rule,
                               const char *subject)
{
    uint64_t hash = hash_string(hash_string(HASH_START, rule), finding->call);
    hash = hash_string(hash_string(hash, finding->kernel), subject);
    for (size_t i = 0; i < stack.count && i < FINGERPRINT_FRAMES; i++) {
        const struct frame *frame = &stack.items[i];
        const char *module = os_base_name(frame->module ? frame->module : "");
        const char *version = strstr(module, OS_LIBRARY_ENDING);
        if (frame->function)
            hash = hash_string(hash, frame->function);
        else
            hash = hash_bytes(hash, module, version ? (size_t)(version - module) : strlen(module));
        if (i < FINGERPRINT_LINES)
            hash = hash_source_line(hash, frame);
    }
    return hash;
}

static uint64_t hash_kernel_place(uint64_t hash, const struct kernel_place *place)
{
    for (size_t i = 0; i < place->count && i < FINGERPRINT_LINES; i++) {
        const struct kernel_frame *frame = &place->frames[i];
        hash = hash_without_blanks(hash_string(hash, frame->function), frame->text);
    }
    return hash;
}

/* At most stack_depth frames, of which the user's are the last to go. Free the result's items. */
static struct frames shown(struct frames frames)
{
    const size_t count = smaller(frames.count, option_number(SETTING_STACK_DEPTH));
    struct frame *kept = count ? allocate(count * sizeof *kept) : NULL;
    size_t spare = count, added = 0;
    for (size_t i = 0; i < frames.count && spare; i++)
        spare -= !frames.items[i].is_library;
    for (const struct frame *frame = frames.items; kept && added < count; frame++) {
        if (frame->is_library && !spare)
            continue;
        spare -= frame->is_library;
        kept[added++] = *frame;
    }
    return (struct frames){kept, added};
}

static const char *unless_empty(const struct text *text)
{
    return text->length ? text_string(text) : NULL;
}

static void deliver(const struct finding *finding, const struct report *report)
{
    struct text text = {0};
    if (report->nth == 1 && finding->severity <= LEVEL_WARNING && sinks_take_records()) {
        finding_add_record(&text, finding);
        sink_finding(&text, finding->severity);
        text_free(&text);
    }
    if (report->nth == 1)
        test_add_finding(report->sighting->key.test, finding);
    if (report->sighting->repeats_other_test && option_number(SETTING_REPEAT) == 1)
        return;
    if (sinks_show(rules[report->sighting->key.rule].area, finding->severity)) {
        finding_add_text(&text, finding, sinks_use_color());
        sink_text(&text);
        text_free(&text);
    }
    finding_observer(finding);

    if (finding->severity == LEVEL_ERROR && option_number(SETTING_ON_ERROR) == ON_ERROR_TRAP)
        os_stop_in_debugger();
    if (finding->severity == LEVEL_ERROR && option_number(SETTING_ON_ERROR) == ON_ERROR_ABORT) {
        abort_observer();
        abort();
    }
}

static void add_outcome(struct report *report, const struct call *call, bool has_status)
{
    const struct status_entry *expected =
        report->expected < 0 ? status_with_code(report->expected) : NULL;
    if (has_status && call->refused && !call->injected)
        report_detail(report,
                      "cldiag answered this call, to keep it from the driver (on_invalid = block)");
    else if (expected && has_status && call->status == CL_SUCCESS)
        report_detail(report, "this driver let the call pass; the specification's answer is %s",
                      expected->name);
    else if (expected && (!has_status || call->status != expected->code))
        report_detail(report, "the specification's answer is %s", expected->name);
    if (has_status && call->thread->driver_message.length) {
        report_detail(report, "the driver says: %s", text_string(&call->thread->driver_message));
    }
}

struct identities {
    char fingerprint[17], site[17], replaced_fingerprint[17], replaced_site[17];
};

static const char *in_hex(char digits[17], uint64_t hash)
{
    snprintf(digits, 17, "%016" PRIx64, hash);
    return digits;
}

static void identify(struct finding *finding, const struct report *report, struct identities *room)
{
    const struct frames native = stack_native_frames(report->sighting->key.stack);
    const uint64_t host = digest_users_frames(finding->stack);
    const char *rule = finding->rule, *subject = report->subject;
    finding->fingerprint =
        in_hex(room->fingerprint,
               hash_kernel_place(fingerprint_of(finding, native, rule, subject), &finding->inside));
    finding->site = in_hex(room->site, site_of(finding, rule, subject, host, &finding->inside));
    if (!(rule = finding->replaced_rule))
        return;
    subject = report->replaced_subject;
    finding->replaced_fingerprint =
        in_hex(room->replaced_fingerprint, fingerprint_of(finding, native, rule, subject));
    finding->replaced_site =
        in_hex(room->replaced_site, site_of(finding, rule, subject, host, NULL));
}

static void write_report(struct report *report, const struct call *call, bool has_status)
{
    const struct sighting_key *key = &report->sighting->key;
    struct identities identities;
    char code[16];
    const char *objects[MAX_OBJECTS];
    struct related related[MAX_RELATED];
    has_status &= report->shows_status;
    add_outcome(report, call, has_status);

    struct finding finding = {
        .rule = rules[key->rule].name,
        .severity = key->severity,
        .message =
            report->message.length ? text_string(&report->message) : rules[key->rule].summary,
        .call = key->stack->function ? stack_function(key->stack) : NULL,
        .help = unless_empty(&report->help),
        .specification = report->is_violation ? functions[call->function].specification : NULL,
        .detail = unless_empty(&report->detail),
        .device = report->device,
        .kernel = key->kernel,
        .test = test_name(key->test),
        .thread = report->thread,
        .stack = stack_frames(key->stack),
        .inside = report->inside,
        .launch = report->launch,
        .launch_number = report->launch_number,
        .replaced_rule = report->replaced_rule,
        .objects = objects,
        .object_count = report->object_count,
        .related = related,
        .related_count = report->related_count,
    };
    if (has_status && call->status != CL_SUCCESS && call->status != STATUS_RETURNED_NULL &&
        !call->injected) {
        const struct status_entry *status = status_with_code(call->status);
        snprintf(code, sizeof code, "%d", call->status);
        finding.status = status ? status->name : code;
    }
    if (report->is_expected)
        return;
    identify(&finding, report, &identities);
    if (!sighting_settle(report->sighting, &finding, stack_native_frames(key->stack), &report->nth))
        return;

    finding.stack = shown(finding.stack);
    for (size_t i = 0; i < report->object_count; i++)
        objects[i] = text_string(&report->objects[i]);
    for (size_t i = 0; i < report->related_count; i++)
        related[i] =
            (struct related){text_string(&report->labels[i]),
                             shown(stack_frames(report->stacks[i])), report->related_inside[i]};
    deliver(&finding, report);
    free((void *)finding.stack.items);
    for (size_t i = 0; i < report->related_count; i++)
        free((void *)related[i].stack.items);
}

static void write_and_free(struct report *report, const struct call *call, bool has_status)
{
    int cancel_state = os_hold_off_cancelling();
    write_report(report, call, has_status);
    os_allow_cancelling(cancel_state);
    for (size_t i = 0; i < report->object_count; i++)
        text_free(&report->objects[i]);
    for (size_t i = 0; i < report->related_count; i++) {
        text_free(&report->labels[i]);
        free((void *)report->related_inside[i].frames);
    }
    free((void *)report->inside.frames);
    text_free(&report->message);
    text_free(&report->help);
    text_free(&report->detail);
    free(report);
    open_report_count--;
}

size_t reports_count(const struct call *call)
{
    size_t count = 0;
    for (const struct report *report = call->reports; report; report = report->next)
        count++;
    return count;
}

void reports_mark_launch(struct call *call, size_t first, uint64_t launch_number)
{
    size_t place = 0;
    for (struct report *report = call->reports; report; report = report->next)
        if (place++ >= first && !report->launch_number && report->sighting->key.kernel)
            report->launch_number = launch_number;
}

void writing_await_other_threads(void)
{
    enum { MILLISECONDS = 500 };
    for (int i = 0; i < MILLISECONDS && open_report_count; i++)
        nap(1000000);
}

void writing_after_fork(void)
{
    open_report_count = 0;
}

/* A driver that takes a bad command may crash on another thread moments later, so the slow part
 * is done first; and if it crashes in the call, `cldiag run` finds the message. */
static void hold_back(const struct report *report, const struct call *call)
{
    stack_frames(report->sighting->key.stack);
    for (size_t i = 0; i < report->related_count; i++)
        stack_frames(report->stacks[i]);
    if (call->thread->number)
        snprintf(call->thread->flight->suspicion, sizeof call->thread->flight->suspicion,
                 "%.200s [%s]", text_string(&report->message),
                 rules[report->sighting->key.rule].name);
}

void reports_write_before_forwarding(struct call *call)
{
    for (struct report **link = &call->reports, *report; (report = *link);) {
        if (report->shows_status && !report->is_urgent) {
            hold_back(report, call);
            link = &report->next;
        } else {
            *link = report->next;
            write_and_free(report, call, false);
        }
    }
}

void reports_write(struct call *call)
{
    for (struct report *report; (report = call->reports);) {
        call->reports = report->next;
        write_and_free(report, call, true);
    }
    if (call->thread->number)
        call->thread->flight->suspicion[0] = '\0';
}
