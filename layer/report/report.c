/* Opens reports and fills them in. */
#include "layer/report/report.h"

#include "common/hash.h"
#include "layer/base/unchecked.h"
#include "layer/report/draft.h"
#include "layer/state/devices.h"
#include "os/strings.h"

#include <stdio.h>

_Atomic size_t open_report_count;

static const struct object *object_of_type(const struct call *call, enum object_type type)
{
    for (size_t i = 0; i < MAX_CALL_OBJECTS; i++)
        if (call->objects[i] && call->objects[i]->type == type)
            return call->objects[i];
    return NULL;
}

static struct report *open_report(struct call *call, struct sighting_key key, uint32_t thread,
                                  const char *format, va_list arguments)
{
    if (key.test == TEST_RUNNING_NOW)
        key.test = running_test;
    if (test_takes_as_expected(key.test, key.rule))
        return NULL;
    uint64_t nth, repeat = option_number(SETTING_REPEAT);
    struct sighting *sighting = sighting_count(key, &nth);
    struct report *report =
        sighting && (!repeat || nth <= repeat) ? allocate(sizeof *report) : NULL;
    if (!report)
        return NULL;
    open_report_count++;
    report->sighting = sighting;
    report->nth = nth;
    report->thread = thread;
    text_vformat(&report->message, format, arguments);
    struct report **last = &call->reports;
    while (*last)
        last = &(*last)->next;
    return *last = report;
}

static bool is_wanted(enum rule rule, enum level severity)
{
    return rule_is_on(rule) && (severity <= LEVEL_WARNING || area_logs(rules[rule].area, severity));
}

static struct report *open_about_call(struct call *call, enum rule rule, enum level severity,
                                      const char *format, va_list arguments)
{
    if (!is_wanted(rule, severity))
        return NULL;
    const struct kernel *kernel = (const struct kernel *)object_of_type(call, OBJECT_KERNEL);
    struct sighting_key key = {call_stack(call),
                               kernel ? kernel->name : NULL,
                               hash_word(call->topic, call->parameter),
                               rule,
                               severity,
                               TEST_RUNNING_NOW};
    struct report *report = open_report(call, key, call->thread->number, format, arguments);
    if (!report)
        return NULL;
    report_object(report, kernel);
    if (call->parameter) {
        char subject[32];
        snprintf(subject, sizeof subject, "argument %u", call->parameter - 1);
        report_subject(report, subject);
    }
    const struct queue *queue = (const struct queue *)object_of_type(call, OBJECT_QUEUE);
    const struct context *context = call->objects[0] ? call->objects[0]->context : NULL;
    if (queue)
        return report_device(report, queue->device);
    return report_device(report,
                         context && context->device_count == 1 ? context->devices[0] : NULL);
}

static struct report *open_violation(struct call *call, enum rule rule, enum level severity,
                                     cl_int expected, const char *format, va_list arguments)
{
    if (call->invalid)
        return NULL;
    call->invalid = true;
    call->expected = expected;
    call->explained |= rule_is_on(rule);
    struct report *report = open_about_call(call, rule, severity, format, arguments);
    if (report) {
        report->expected = expected;
        report->is_violation = true;
        report->shows_status = true;
    }
    return report;
}

struct report *violation(struct call *call, enum rule rule, cl_int expected, const char *format,
                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct report *report = open_violation(call, rule, LEVEL_ERROR, expected, format, arguments);
    va_end(arguments);
    return report;
}

struct report *urgent_violation(struct call *call, enum rule rule, cl_int expected,
                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct report *report = open_violation(call, rule, LEVEL_ERROR, expected, format, arguments);
    va_end(arguments);
    return report_urgent(report);
}

struct report *refusal(struct call *call, enum rule rule, cl_int expected, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct report *report = open_violation(call, rule, LEVEL_ERROR, expected, format, arguments);
    va_end(arguments);
    if (!rule_is_on(rule) || option_number(SETTING_ON_INVALID) == ON_INVALID_FORWARD)
        return report_urgent(report);
    if (!call->refused)
        call->status = call->expected;
    call->refused = true;
    return report;
}

struct report *hazard(struct call *call, enum rule rule, enum level severity, const char *format,
                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct report *report = open_about_call(call, rule, severity, format, arguments);
    va_end(arguments);
    return report;
}

struct report *explanation(struct call *call, enum rule rule, enum level severity,
                           const char *format, ...)
{
    /* With its rule off, an error falls back to api.failed, and anything milder to silence. */
    call->explained |= rule_is_on(rule) || severity > LEVEL_ERROR;
    va_list arguments;
    va_start(arguments, format);
    struct report *report = open_about_call(call, rule, severity, format, arguments);
    va_end(arguments);
    if (report)
        report->shows_status = true;
    return report;
}

struct report *late_hazard(struct call *call, struct origin origin, uint64_t topic, enum rule rule,
                           enum level severity, const char *format, ...)
{
    if (!is_wanted(rule, severity))
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    struct sighting_key key = {origin.stack, origin.kernel, topic, rule, severity, origin.test};
    struct report *report = open_report(call, key, origin.thread, format, arguments);
    va_end(arguments);
    return report;
}

static const char *intern_if_any(const char *string)
{
    return string && *string ? intern(string) : NULL;
}

static struct kernel_place copy_of(const struct kernel_place *place)
{
    struct kernel_place copy = *place;
    struct kernel_frame *frames = duplicate(place->frames, place->count * sizeof *frames);
    copy.frames = frames;
    copy.count = frames ? place->count : 0;
    for (size_t i = 0; i < copy.count; i++) {
        frames[i].function = intern_if_any(frames[i].function);
        frames[i].file = intern_if_any(frames[i].file);
        frames[i].text = intern_if_any(frames[i].text);
    }
    return copy;
}

struct report *kernel_hazard(struct call *call, struct origin origin,
                             const struct kernel_place *place, uint64_t topic, enum rule rule,
                             enum level severity, const char *format, ...)
{
    if (!is_wanted(rule, severity))
        return NULL;
    /* Every frame counts, since a suppression may name any of them. */
    for (size_t i = 0; i < place->count; i++) {
        const struct kernel_frame *frame = &place->frames[i];
        uint64_t names = hash_string(hash_string(HASH_START, frame->function), frame->file);
        topic = hash_word(hash_word(topic, hash_string(names, frame->text)), frame->line);
    }
    va_list arguments;
    va_start(arguments, format);
    struct sighting_key key = {origin.stack, origin.kernel, topic, rule, severity, origin.test};
    struct report *report = open_report(call, key, origin.thread, format, arguments);
    va_end(arguments);
    if (report)
        report->inside = copy_of(place);
    return report;
}

struct report *report_launch_shape(struct report *report, const char *text)
{
    if (report)
        report->launch = intern_if_any(text);
    return report;
}

void report_kernel_sources(struct report *report, const struct recipe *recipe)
{
    for (size_t i = 0; report && recipe && i < report->inside.count; i++)
        find_kernel_statement((struct kernel_frame *)&report->inside.frames[i], recipe);
}

struct report *report_kernel_related(struct report *report, const struct kernel_place *place,
                                     const char *label_format, ...)
{
    if (!report || report->related_count == MAX_RELATED)
        return report;
    va_list arguments;
    va_start(arguments, label_format);
    text_vformat(&report->labels[report->related_count], label_format, arguments);
    va_end(arguments);
    report->related_inside[report->related_count++] = copy_of(place);
    return report;
}

struct report *report_replaces(struct report *report, enum rule rule, const char *subject)
{
    if (report) {
        report->replaced_rule = rules[rule].name;
        report->is_expected = test_takes_as_expected(report->sighting->key.test, rule);
        if (report->is_expected)
            sighting_take_back(report->sighting);
        report->replaced_subject = intern_if_any(subject);
    }
    return report;
}

struct long_label origin_label(struct origin origin)
{
    struct long_label label;
    struct text text = TEXT_IN(label.text);
    text_add(&text, origin.kernel ? "kernel '" : stack_function(origin.stack));
    if (origin.kernel) {
        text_add_bytes(&text, origin.kernel, string_length_up_to(origin.kernel, 300));
        text_add_char(&text, '\'');
    }
    text_string(&text);
    return label;
}

struct report *report_help(struct report *report, const char *format, ...)
{
    if (!report)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    text_separate(&report->help, "; ");
    text_vformat(&report->help, format, arguments);
    va_end(arguments);
    return report;
}

struct report *report_detail(struct report *report, const char *format, ...)
{
    if (!report)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    if (report->detail.length && report->detail.data[report->detail.length - 1] != '\n')
        text_add_char(&report->detail, '\n');
    text_vformat(&report->detail, format, arguments);
    va_end(arguments);
    return report;
}

struct report *report_related(struct report *report, const struct stack *stack, const char *format,
                              ...)
{
    if (!report || !stack || report->related_count == MAX_RELATED)
        return report;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&report->labels[report->related_count], format, arguments);
    va_end(arguments);
    report->stacks[report->related_count++] = stack;
    return report;
}

struct report *report_object(struct report *report, const void *shadow)
{
    if (!report || !shadow || report->object_count == MAX_OBJECTS)
        return report;
    for (size_t i = 0; i < report->object_count; i++)
        if (report->shadows[i] == shadow)
            return report;
    const struct object *object = shadow;
    const struct stack *released = object->references > 0 ? NULL : LOAD_PUBLISHED(object->released);
    report->shadows[report->object_count] = shadow;
    describe_object(&report->objects[report->object_count++], object);
    if (object->created && object->created != report->sighting->key.stack)
        report_related(report, object->created, "%s created by %s",
                       plain_name_label(object->name).text, stack_function(object->created));
    if (released)
        report_related(report, released, "%s released by %s", plain_name_label(object->name).text,
                       stack_function(released));
    return report;
}

struct report *report_device(struct report *report, const struct device *device)
{
    if (report && device)
        report->device = intern(device_title(device));
    return report;
}

struct report *report_subject(struct report *report, const char *subject)
{
    if (report)
        report->subject = intern(subject);
    return report;
}

struct report *report_urgent(struct report *report)
{
    if (report)
        report->is_urgent = true;
    return report;
}

struct call call_of_nobody(void)
{
    static struct thread nobody = {.flight = &nobody.own_flight};
    return (struct call){.thread = current_thread ? current_thread : &nobody};
}
