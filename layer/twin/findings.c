/* Makes findings of the records in a twin's report. */
#include "layer/twin/fault.h"

#include "layer/base/unchecked.h"
#include "layer/state/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ELEMENT_AT(fault, offset) (fault_element_label((fault), (offset)).text)
#define KERNEL(fault) ((fault)->launch->origin.kernel)

/* Opens a finding about the fault. `topic` adds to its line and its object. */
#define FINDING(call, fault, topic, rule, ...)                                                     \
    describe(kernel_hazard((call), (fault)->launch->origin, &(fault)->place,                       \
                           hash_string((topic), (fault)->name), (rule), rules[rule].severity,      \
                           __VA_ARGS__),                                                           \
             (fault))

static void add_sizes_of(struct text *text, const char *what, const size_t *sizes, cl_uint count)
{
    text_format(text, "%s%s ", text->length ? ", " : "", what);
    for (cl_uint i = 0; i < count; i++)
        text_format(text, i ? " x %zu" : "%zu", sizes[i]);
}

static struct report *describe(struct report *report, const struct fault *fault)
{
    const struct shape *shape = &fault->launch->shape;
    const struct operand *operand = fault->operand;
    struct text text = {0};
    if (!report)
        return NULL;
    add_sizes_of(&text, "global", shape->global, shape->dimensions);
    add_sizes_of(&text, "local", fault->group_size, shape->dimensions);
    if (!shape->has_local)
        text_add(&text, " (the driver's choice)");
    if (shape->offset[0] || shape->offset[1] || shape->offset[2])
        add_sizes_of(&text, "offset", shape->offset, shape->dimensions);
    report_kernel_sources(report, fault->launch->attempt.twin->recipe);
    report_launch_shape(report, text_string(&text));
    text_free(&text);
    report_device(report_subject(report, fault->name), reference_target(fault->launch->device));
    if (operand && reference_target(operand->memory))
        report_object(report, reference_target(operand->memory));
    else if (operand && operand->created)
        report_related(report, operand->created, "%s created by %s", NAME_OF(operand->memory.name),
                       stack_function(operand->created));
    return report;
}

static void relate_site(struct report *report, const struct fault *fault,
                        const struct twin_site *site, const char *label)
{
    struct kernel_frame frames[MOST_FRAMES];
    struct kernel_place place = {0};
    place_at_site(fault, site, 0, &place, frames);
    if (site)
        report_kernel_related(report, &place, "%s", label);
}

static void relate_declaration(struct report *report, const struct fault *fault)
{
    if (fault->object)
        relate_site(report, fault, site_at(fault->plan, fault->object->declared), "declared");
}

static const char *verb_of(const struct twin_site *site)
{
    return site->kind == SITE_READ     ? "reads"
           : site->kind == SITE_WRITE  ? "writes"
           : site->kind == SITE_ATOMIC ? "atomically accesses"
                                       : "updates";
}

/* "reads 4 bytes at src[1024]", "reads 16 bytes at src[1022] with vload4" */
static struct long_label access_label(const struct fault *fault, uint64_t bytes)
{
    struct long_label label;
    const char *built_in = twin_text(fault->plan, fault->site->built_in);
    snprintf(label.text, sizeof label.text, "%s %" PRIu64 " byte%s at %.260s%s%.60s",
             verb_of(fault->site), bytes, plural(bytes), ELEMENT_AT(fault, fault->record->value[0]),
             *built_in ? " with " : "", built_in);
    return label;
}

static void add_extent(struct text *text, const struct fault *fault)
{
    uint64_t count = fault->size / fault->element_size;
    if (!fault->object) {
        text_add(text, "that lies in none of its buffers or arrays");
    } else if (!fault->size) {
        text_format(text, "'%s' is NULL", fault->name);
    } else if (fault->before) {
        text_format(text, "'%s' points %" PRIu64 " bytes into an allocation of %" PRIu64,
                    fault->name, fault->before, fault->size);
    } else if (fault->size % fault->element_size || !*fault->element) {
        text_format(text, "'%s' has %" PRIu64 " byte%s", fault->name, fault->size,
                    plural(fault->size));
    } else {
        bool is_word = !fault->element[strspn(fault->element, "abcdefghijklmnopqrstuvwxyz")];
        text_format(text, "'%s' has %" PRIu64 " %s%s%s", fault->name, count, fault->element,
                    is_word ? "" : " element", plural(count));
    }
}

/* What red zones could have shown. */
static bool is_overflow(const struct fault *fault)
{
    return fault_writes(fault) && fault->operand && fault->operand->memory.object;
}

static void report_bounds(struct call *call, const struct fault *fault)
{
    const struct cld_record *record = fault->record;
    bool is_guard = !rule_is_on(RULE_KERNEL_BOUNDS) && is_overflow(fault);
    enum rule rule = is_guard ? RULE_GUARD_OVERFLOW : RULE_KERNEL_BOUNDS;
    struct text extent = {0};
    add_extent(&extent, fault);
    struct report *report =
        FINDING(call, fault, 0, rule, "kernel '%s' %s, but %s", KERNEL(fault),
                access_label(fault, (uint64_t)record->value[1]).text, text_string(&extent));
    text_free(&extent);
    if (is_overflow(fault))
        report_replaces(report, RULE_GUARD_OVERFLOW, fault->operand->name);
    if (fault->object && fault->size && (uint32_t)~record->nearest < record->farthest)
        report_detail(
            report, "this line's stray accesses lie from %" PRIu32 " to %" PRIu32 " bytes outside",
            (uint32_t)~record->nearest, record->farthest);
    relate_declaration(report, fault);
    help_with_bounds(report, fault);
}

static void report_alignment(struct call *call, const struct fault *fault)
{
    const cld_i64 *value = fault->record->value;
    report_help(FINDING(call, fault, 0, RULE_KERNEL_ALIGNMENT,
                        "kernel '%s' %s, whose address is %" PRId64
                        " more than a multiple of %" PRId64 ", the alignment of the pointer's type",
                        KERNEL(fault), access_label(fault, fault->site->bytes).text, value[2],
                        value[1]),
                "use vloadn and vstoren, which need only the alignment of one component, or pad "
                "the data");
}

static const char *built_in_of(const struct fault *fault)
{
    const char *built_in = twin_text(fault->plan, fault->site->built_in);
    return *built_in ? built_in : "an image function";
}

static void report_outside_image(struct call *call, const struct fault *fault)
{
    const struct image_shape *image = fault->operand ? &fault->operand->image : NULL;
    const cld_i64 *at = fault->record->value;
    struct text where = {0}, size = {0};
    size_t count = 3;
    if (image && image->extent[0]) {
        while (count > 1 && image_extent_limit(image->type, count - 1) == LIMIT_COUNT)
            count--;
        add_sizes_of(&size, "", image->extent, (cl_uint)count);
    }
    for (size_t i = 0; i < count; i++)
        text_format(&where, i ? ", %" PRId64 : "%" PRId64, at[i]);
    report_help(FINDING(call, fault, 0, RULE_KERNEL_IMAGE,
                        "kernel '%s' %s pixel (%s) with %s, outside image '%s'%s%s", KERNEL(fault),
                        verb_of(fault->site), text_string(&where), built_in_of(fault), fault->name,
                        size.length ? " of" : "", text_string(&size)),
                fault_writes(fault)
                    ? "writes are never clamped: compare the coordinates with the image's size"
                    : "use a sampler with CLK_ADDRESS_CLAMP_TO_EDGE, or clamp the coordinates");
    text_free(&where);
    text_free(&size);
}

static void report_image_type(struct call *call, const struct fault *fault)
{
    static const char *const suffixes[] = {"", "f", "i", "ui"};
    static const char *const holdings[] = {"other values", "normalised or floating-point values",
                                           "signed integers", "unsigned integers"};
    enum cld_channels channels =
        fault->operand ? image_channels(&fault->operand->image) : CLD_CHANNELS_UNKNOWN;
    struct report *report =
        FINDING(call, fault, 1, RULE_KERNEL_IMAGE,
                "kernel '%s' calls %s on image '%s', whose channels hold %s", KERNEL(fault),
                built_in_of(fault), fault->name, holdings[channels]);
    if (channels)
        report_help(report, "use %s_image%s, or create the image with another channel type",
                    fault_writes(fault) ? "write" : "read", suffixes[channels]);
}

static const char *expression_of(const struct fault *fault)
{
    return twin_text(fault->plan, fault->site->expression);
}

static void report_division(struct call *call, const struct fault *fault)
{
    report_help(FINDING(call, fault, 0, RULE_KERNEL_ARITHMETIC,
                        "kernel '%s' divides an integer by zero: '%s' is 0", KERNEL(fault),
                        expression_of(fault)),
                "the result differs between devices: test the divisor first");
}

static void report_signed_overflow(struct call *call, const struct fault *fault)
{
    const struct twin_site *use = site_at(fault->plan, fault->record->value[0]);
    struct report *report =
        FINDING(call, fault, 1, RULE_KERNEL_ARITHMETIC,
                "in kernel '%s', '%s' overflows its signed type, and the result becomes an index",
                KERNEL(fault), expression_of(fault));
    if (use && use->line != fault->site->line)
        relate_site(report, fault, use, "used as an index");
    report_help(report, "compute it in long or size_t, by casting an operand");
}

static void report_access_flag(struct call *call, const struct fault *fault)
{
    bool is_store = fault->record->kind == CLD_READ_ONLY;
    enum rule rule = is_store ? RULE_GUARD_READ_ONLY : RULE_GUARD_WRITE_ONLY;
    char subject[32];
    if (!fault->operand || !fault->operand->memory.object)
        return;
    snprintf(subject, sizeof subject, "argument %u", fault->object->parameter);
    struct report *report = FINDING(
        call, fault, 0, rule, "kernel '%s' %s %s, but '%s' is %s, which was created with %s",
        KERNEL(fault), is_store ? "writes" : "reads", ELEMENT_AT(fault, fault->record->value[0]),
        fault->name, NAME_OF(fault->operand->memory.name),
        is_store ? "CL_MEM_READ_ONLY" : "CL_MEM_WRITE_ONLY");
    report_replaces(report, rule, is_store ? fault->operand->name : subject);
    report_help(report, is_store ? "the flag says what kernels do, not what the host does; use "
                                   "CL_MEM_WRITE_ONLY or CL_MEM_READ_WRITE"
                                 : "+=, ++ and atomics read too; create it with CL_MEM_READ_WRITE");
}

static struct label work_item_label(const struct kernel_place *place)
{
    struct label label;
    if (place->has_work_item)
        snprintf(label.text, sizeof label.text, "work-item (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")",
                 place->global[0], place->global[1], place->global[2]);
    else
        snprintf(label.text, sizeof label.text, "another work-item");
    return label;
}

static const struct twin_site *other_site_of(const struct fault *fault)
{
    return fault->record->kind == CLD_RACE ? site_at(fault->plan, fault->record->value[1]) : NULL;
}

static void help_with_race(struct report *report, const struct fault *fault,
                           const struct twin_site *other, bool is_same_group)
{
    const struct twin_site *site = fault->site,
                           *barrier = site_at(fault->plan, fault->record->value[4]);
    bool is_local = fault->object && fault->object->space == SPACE_LOCAL;
    const char *fence = is_local ? "CLK_LOCAL_MEM_FENCE" : "CLK_GLOBAL_MEM_FENCE";
    const char *or_atomics = site->kind == SITE_UPDATE ? "use an atomic function, or " : "";
    if (!is_same_group) {
        report_help(report,
                    "no barrier orders two work-groups: %sgive each work-item its own element, or "
                    "split the work into two launches",
                    or_atomics);
    } else if (barrier) {
        report_help(report, "the barrier on line %u does not fence %s memory: add %s to its flags",
                    barrier->line, is_local ? "local" : "global", fence);
        relate_site(report, fault, barrier, "the barrier");
    } else if (other && other->line != site->line) {
        report_help(report,
                    "put barrier(%s) between lines %u and %u, where the whole group reaches it; in "
                    "a loop, also before the next pass",
                    fence, (unsigned)smaller(site->line, other->line),
                    (unsigned)larger(site->line, other->line));
    } else if (other == site) {
        report_help(report, "%sgive each work-item its own element, or let only one of them write",
                    or_atomics);
    } else {
        report_help(report,
                    "work-items don't run in step: put barrier(%s) between one's write and "
                    "another's read; in a loop, after each pass",
                    fence);
    }
}

static void report_race(struct call *call, const struct fault *fault)
{
    const struct cld_record *record = fault->record;
    const struct twin_site *site = other_site_of(fault);
    struct kernel_frame frames[MOST_FRAMES];
    struct kernel_place other = {0};
    bool is_same_group = (uint64_t)record->value[3] == record->group;
    place_at_site(fault, site, 0, &other, frames);
    if (!is_same_group || (uint64_t)record->value[2] != record->item)
        place_work_item(fault, (uint64_t)record->value[2], (uint64_t)record->value[3], &other);
    struct report *report =
        FINDING(call, fault, site ? site->line : 0, RULE_KERNEL_RACE,
                "in kernel '%s', %s %s %s, which %s of %s group %s, and nothing orders them",
                KERNEL(fault), work_item_label(&fault->place).text, verb_of(fault->site),
                ELEMENT_AT(fault, record->value[0]), work_item_label(&other).text,
                is_same_group ? "the same" : "another", site ? verb_of(site) : "uses");
    if (site)
        report_kernel_related(report, &other, "the other access");
    help_with_race(report, fault, site, is_same_group);
}

static void report_barrier(struct call *call, const struct fault *fault)
{
    const struct cld_record *record = fault->record;
    const struct twin_site *condition = site_at(fault->plan, record->value[0]);
    const char *text = condition ? twin_text(fault->plan, condition->expression) : "";
    const char *built_in = twin_text(fault->plan, fault->site->built_in);
    struct kernel_frame frames[MOST_FRAMES];
    struct kernel_place other = {0};
    place_at_site(fault, condition, 0, &other, frames);
    if ((uint64_t)record->value[1] != record->item)
        place_work_item(fault, (uint64_t)record->value[1], record->group, &other);
    struct report *report = FINDING(
        call, fault, 0, RULE_KERNEL_BARRIER,
        "in kernel '%s', only part of a work-group reaches this %s: %s and %s part ways%s%s%s",
        KERNEL(fault), *built_in ? built_in : "barrier", work_item_label(&fault->place).text,
        work_item_label(&other).text, *text ? " at '" : "", text, *text ? "'" : "");
    if (condition)
        report_kernel_related(report, &other, "the condition");
    report_help(report, "every work-item of a group must reach the same barrier equally often: "
                        "keep it outside the condition, and guard only the work around it");
}

static void help_with_new_buffer(struct report *report, const struct operand *operand)
{
    struct origin writer = operand->last_writer;
    if (writer.stack)
        report_related(report, writer.stack, "other bytes of it written by %s", COMMAND(writer));
    else
        report_detail(report, "no command has written to %s since it was created",
                      NAME_OF(operand->memory.name));
    report_help(report, "new memory holds no zeros: clear it with clEnqueueFillBuffer%s",
                writer.stack ? ", or check the sizes of what fills it" : "");
}

static void report_uninitialized(struct call *call, const struct fault *fault)
{
    enum twin_space space = fault->object ? fault->object->space : SPACE_PRIVATE;
    struct report *report = fault->object
                                ? FINDING(call, fault, 0, RULE_KERNEL_UNINITIALIZED,
                                          "kernel '%s' uses %s, which nothing has written",
                                          KERNEL(fault), ELEMENT_AT(fault, fault->record->value[0]))
                                : FINDING(call, fault, 0, RULE_KERNEL_UNINITIALIZED,
                                          "kernel '%s' uses '%s', which nothing has written",
                                          KERNEL(fault), expression_of(fault));
    relate_declaration(report, fault);
    if (fault->operand && fault->operand->memory.object)
        help_with_new_buffer(report, fault->operand);
    else if (space == SPACE_LOCAL)
        report_help(report, "local memory holds no zeros: write each element that is read, and "
                            "then call barrier(CLK_LOCAL_MEM_FENCE)");
    else
        report_help(report, "give it a value where it is declared, or on every path to this line");
}

static bool is_same_line(const struct twin_site *a, const struct twin_site *b)
{
    return a && b ? a->line == b->line && a->function == b->function && a->file == b->file : a == b;
}

static bool is_repeat(const struct fault *fault, const struct fault *earlier)
{
    const struct twin_site *other = other_site_of(fault), *earlier_other = other_site_of(earlier);
    if (fault->record->kind != earlier->record->kind)
        return false;
    /* Through two parameters, the two sides of one race name different objects. */
    if (other && !is_same_line(fault->site, other) && is_same_line(fault->site, earlier_other) &&
        is_same_line(other, earlier->site) &&
        (fault->object == earlier->object || (fault->operand && earlier->operand &&
                                              operands_overlap(fault->operand, earlier->operand))))
        return true;
    return fault->object == earlier->object && is_same_line(fault->site, earlier->site) &&
           is_same_line(other, earlier_other) &&
           (rule_is_on(RULE_KERNEL_BOUNDS) || fault->record->kind != CLD_BOUNDS ||
            fault_writes(fault) == fault_writes(earlier));
}

/* After a divergent barrier nothing is ordered, and a read that races may well come first. */
static bool follows_from(const struct fault *fault, const struct fault *cause)
{
    uint32_t kind = fault->record->kind;
    if (cause->record->kind == CLD_BARRIER)
        return kind == CLD_RACE || kind == CLD_UNINITIALIZED;
    return cause->record->kind == CLD_RACE && kind == CLD_UNINITIALIZED &&
           fault->object == cause->object;
}

/* By their place in the source, whichever work-item came first. */
static int compare_records(const void *first, const void *second)
{
    const struct cld_record *a = first, *b = second;
    if (a->site != b->site)
        return a->site < b->site ? -1 : 1;
    return (a->key > b->key) - (a->key < b->key);
}

static void note_report_flags(const struct launch *launch)
{
    uint32_t flags = report_of(launch)->flags;
    if (flags & CLD_RECORDS_FULL)
        note_unchecked_with_remedy("kernel.* in part of a launch", "mend those that are reported",
                                   "kernel '%.80s' has faults in more than %d places",
                                   launch->origin.kernel, CLD_RECORDS);
    if (flags & CLD_TOO_MANY_BARRIERS)
        note_unchecked_with_remedy("kernel.race in part of a launch", "try a smaller input",
                                   "kernel '%.80s' passes more barriers than can be told apart",
                                   launch->origin.kernel);
}

void report_findings(struct call *call, const struct launch *launch)
{
    static void (*const reporters[])(struct call *, const struct fault *) = {
        [CLD_BOUNDS] = report_bounds,
        [CLD_ALIGNMENT] = report_alignment,
        [CLD_IMAGE_OUTSIDE] = report_outside_image,
        [CLD_IMAGE_TYPE] = report_image_type,
        [CLD_DIVISION] = report_division,
        [CLD_OVERFLOW] = report_signed_overflow,
        [CLD_READ_ONLY] = report_access_flag,
        [CLD_WRITE_ONLY] = report_access_flag,
        [CLD_RACE] = report_race,
        [CLD_BARRIER] = report_barrier,
        [CLD_UNINITIALIZED] = report_uninitialized,
    };
    struct cld_record *records = report_of(launch)->records;
    size_t used = 0, count = 0;
    note_report_flags(launch);
    for (size_t i = 0; i < CLD_RECORDS; i++)
        if (records[i].key)
            records[used++] = records[i];
    struct fault *faults = used ? allocate(used * sizeof *faults) : NULL;
    if (!faults)
        return;
    qsort(records, used, sizeof *records, compare_records);
    for (size_t i = 0; i < used; i++)
        count += fault_open(&faults[count], launch, &records[i]);
    for (size_t i = 0; i < count; i++) {
        bool is_news = true;
        for (size_t j = 0; j < count && is_news; j++)
            is_news = !follows_from(&faults[i], &faults[j]) &&
                      !(j < i && is_repeat(&faults[i], &faults[j]));
        if (is_news)
            reporters[faults[i].record->kind](call, &faults[i]);
    }
    free(faults);
}
