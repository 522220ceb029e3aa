#include "common/cpp_names.h"
#include "common/finding.h"
#include "common/library_frames.h"
#include "common/lines.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/strings.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_SOURCE_LINE = 240, HOST_MARGIN = 12, KERNEL_MARGIN = 8 };

static void add_styled(struct text *text, const char *style, const char *string, bool color)
{
    if (color)
        text_format(text, "\033[%sm", style);
    text_add_printable(text, string);
    if (color)
        text_add(text, "\033[0m");
}

void finding_add_prefix(struct text *text, enum level severity, bool color)
{
    static const char *const styles[LEVEL_COUNT] = {"0", "1;31", "1;35", "1;36", "2"};
    text_add(text, "cldiag: ");
    add_styled(text, styles[severity], level_names[severity], color);
    text_add(text, ": ");
}

bool add_source_line(struct text *text, const char *path, unsigned number)
{
    struct text why = {0};
    struct lines lines;
    bool opened = number && os_is_regular_file(path) && lines_open(&lines, path, &why);
    text_free(&why);
    if (!opened)
        return false;
    const char *line;
    while ((line = lines_next(&lines)) && lines.number < number) {
    }
    if (line)
        text_add_bytes(text, line, string_length_up_to(line, LONGEST_SOURCE_LINE));
    lines_close(&lines);
    return line != NULL;
}

void finding_add_frame(struct text *text, const struct frame *frame)
{
    struct text raw = {0};
    const char *module = frame->module ? os_base_name(frame->module) : "?";
    if (frame->function && !frame->is_python)
        add_short_name(&raw, frame->function);
    else
        text_add(&raw, frame->function ? frame->function : module);
    if (frame->file)
        text_format(&raw, " (%s:%u)", os_shorten_path(frame->file), frame->line);
    else if (frame->function)
        text_format(&raw, "+0x%" PRIx64 " (%s)", frame->function_offset, module);
    else
        text_format(&raw, "+0x%" PRIx64, frame->offset);
    text_add_printable(text, text_string(&raw));
    text_free(&raw);
}

void finding_add_kernel_frame(struct text *text, const struct kernel_frame *frame, bool with_column)
{
    text_add_printable(text, frame->function ? frame->function : "?");
    text_add(text, " (");
    text_add_printable(text, frame->file ? os_shorten_path(frame->file) : "<source>");
    text_format(text, ":%u", frame->line);
    if (with_column && frame->column)
        text_format(text, ":%u", frame->column);
    text_add_char(text, ')');
}

static void add_ids(struct text *text, const char *label, const uint64_t *ids)
{
    text_format(text, "%s (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", label, ids[0], ids[1], ids[2]);
}

void finding_add_work_item(struct text *text, const struct kernel_place *place)
{
    add_ids(text, "work-item", place->global);
    add_ids(text, " of group", place->group);
    if (place->more_work_items)
        text_format(text, "; %" PRIu64 " more work-item%s did so", place->more_work_items,
                    plural(place->more_work_items));
}

static void add_quote(struct text *text, int margin, unsigned number, const char *line, bool color)
{
    text_format(text, "%*u | ", margin, number);
    add_styled(text, "1", line, color);
    text_add_char(text, '\n');
}

static size_t library_run(struct frames stack, size_t first)
{
    size_t end = first;
    while (end < stack.count && stack.items[end].is_library)
        end++;
    return end - first;
}

/* `named` is the one next to the user's code. */
static void add_folded(struct text *text, const char *indent, const char *opening,
                       const struct frame *named, size_t count)
{
    text_format(text, "%s     %s", indent, opening);
    finding_add_frame(text, named);
    if (count > 1)
        text_format(text, " and %zu more library frame%s", count - 1, plural(count - 1));
    text_add_char(text, '\n');
}

/* Continues the current line with the user's first frame, and ends its last. A `margin` of 0
 * quotes no source. */
static void add_stack(struct text *text, const char *opening, const char *indent,
                      struct frames stack, int margin, bool color)
{
    const bool folds = has_users_frame(stack);
    const size_t first = folds ? library_run(stack, 0) : 0;
    const struct frame *quoted = margin ? users_frame(stack) : NULL;
    for (size_t i = first; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        if (folds && frame->is_library) {
            size_t count = library_run(stack, i);
            /* What started the test or the thread is told once, in the finding's own stack. */
            if (!*indent || i + count < stack.count)
                add_folded(text, indent, "from ", frame, count);
            i += count - 1;
            continue;
        }
        struct text line = {0};
        text_format(text, "%s%s", i == first ? opening : indent, i == first ? "" : "     ");
        finding_add_frame(text, frame);
        text_add_char(text, '\n');
        if (frame == quoted && frame->file && add_source_line(&line, frame->file, frame->line))
            add_quote(text, margin, frame->line, text_string(&line), color);
        text_free(&line);
        if (first && i == first)
            add_folded(text, indent, "through ", frame - 1, first);
    }
}

static bool is_in_kernel(const struct kernel_place *place)
{
    return place->count || place->has_work_item;
}

/* Continues the current line, and ends its last. */
static void add_kernel_place(struct text *text, const struct kernel_place *place, bool color)
{
    text_add(text, " in ");
    if (place->count)
        finding_add_kernel_frame(text, place->frames, true);
    if (place->has_work_item) {
        text_add(text, place->count ? ", " : "");
        finding_add_work_item(text, place);
    }
    text_add_char(text, '\n');
    if (place->count && place->frames->text) {
        char line[LONGEST_SOURCE_LINE + 1];
        snprintf(line, sizeof line, "%s", place->frames->text + strspn(place->frames->text, " \t"));
        add_quote(text, KERNEL_MARGIN, place->frames->line, trim(line), color);
    }
    for (size_t i = 1; i < place->count; i++) {
        text_add(text, "     ");
        finding_add_kernel_frame(text, &place->frames[i], false);
        text_add_char(text, '\n');
    }
}

/* The places inside the kernel, and then the launch. */
static void add_kernel_story(struct text *text, const struct finding *finding, bool color)
{
    text_add_char(text, ' ');
    add_kernel_place(text, &finding->inside, color);
    for (size_t i = 0; i < finding->related_count; i++) {
        if (!is_in_kernel(&finding->related[i].inside))
            continue;
        text_add(text, "  ");
        text_add_printable(text, finding->related[i].label);
        add_kernel_place(text, &finding->related[i].inside, color);
    }
    text_add(text, finding->launch ? "  launched with " : "  launched");
    text_add_printable(text, finding->launch ? finding->launch : "");
    text_add(text, finding->call ? " by " : "");
    text_add_printable(text, finding->call ? finding->call : "");
    text_add(text, finding->stack.count ? "" : "\n");
    add_stack(text, " at ", "", finding->stack, KERNEL_MARGIN, color);
}

static void add_related(struct text *text, const char *indent, const char *label,
                        struct frames stack)
{
    text_add(text, indent);
    text_add_printable(text, label);
    text_add(text, stack.count ? "" : "\n");
    /* A script's frames are often all <module>, so only the text tells them apart. */
    bool quotes = stack.count && users_frame(stack)->is_python;
    add_stack(text, " at ", indent, stack, quotes ? HOST_MARGIN : 0, false);
}

/* The rest of `label` if it is about `object`. */
static const char *label_about(const char *label, const char *object)
{
    size_t length = strcspn(object, " ");
    return !strncmp(label, object, length) && label[length] == ' ' ? label + length + 1 : NULL;
}

static void add_objects(struct text *text, const struct finding *finding)
{
    for (size_t r = 0; r < finding->related_count; r++) {
        const struct related *related = &finding->related[r];
        bool about_object = false;
        for (size_t i = 0; i < finding->object_count; i++)
            about_object |= label_about(related->label, finding->objects[i]) != NULL;
        if (!about_object && !(is_in_kernel(&finding->inside) && is_in_kernel(&related->inside)))
            add_related(text, "  ", related->label, related->stack);
    }
    for (size_t i = 0; i < finding->object_count; i++) {
        add_related(text, "  ", finding->objects[i], (struct frames){0});
        for (size_t r = 0; r < finding->related_count; r++) {
            const char *label = label_about(finding->related[r].label, finding->objects[i]);
            if (label)
                add_related(text, "    ", label, finding->related[r].stack);
        }
    }
}

/* The bar keeps a line of a log from passing for one of ours, or for a CI runner's command. */
static void add_detail(struct text *text, const char *detail)
{
    struct text line = {0};
    while (*detail) {
        size_t length = strcspn(detail, "\n");
        line.length = 0;
        text_add_bytes(&line, detail, length - (length && detail[length - 1] == '\r'));
        text_add(text, line.length ? "  | " : "  |");
        text_add_printable(text, text_string(&line));
        text_add_char(text, '\n');
        detail += length + (detail[length] == '\n');
    }
    text_free(&line);
}

static void add_outcome(struct text *text, const struct finding *finding)
{
    const struct status_entry *status = status_named(finding->status);
    text_add(text, "  ");
    text_add_printable(text, finding->call);
    text_add(text, " returned ");
    if (status)
        text_add_status(text, status->code);
    else
        text_add_printable(text, finding->status);
    text_add_char(text, '\n');
}

static void add_host_story(struct text *text, const struct finding *finding, bool color)
{
    if (finding->call && finding->status)
        add_outcome(text, finding);
    else if (finding->call)
        add_related(text, "  in ", finding->call, (struct frames){0});
    add_stack(text, "  at ", "", finding->stack, HOST_MARGIN, color);
}

void finding_add_text(struct text *text, const struct finding *finding, bool color)
{
    finding_add_prefix(text, finding->severity, color);
    add_styled(text, "1", finding->message, color);
    text_add(text, " [");
    text_add_printable(text, finding->rule);
    text_add(text, "]\n");
    if (is_in_kernel(&finding->inside))
        add_kernel_story(text, finding, color);
    else
        add_host_story(text, finding, color);
    if (finding->test) {
        text_add(text, "  test: ");
        text_add_printable(text, finding->test);
        text_add_char(text, '\n');
    }
    add_objects(text, finding);
    if (finding->detail)
        add_detail(text, finding->detail);
    if (finding->specification)
        add_related(text, "  specification: ", finding->specification, (struct frames){0});
    if (finding->help) {
        text_add(text, "  ");
        add_styled(text, "1;32", "help", color);
        add_related(text, ": ", finding->help, (struct frames){0});
    }
}
