/* Workflow commands, which GitHub Actions shows as annotations. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "cli/formats/places.h"
#include "cli/formats/source_root.h"

/* `string` is printable but for its newlines. */
static void add_escaped(struct text *text, const char *string, const char *reserved)
{
    for (; *string; string++) {
        if (strchr(reserved, *string))
            text_format(text, "%%%02X", *string);
        else
            text_add_char(text, *string);
    }
}

static void add_property(struct text *text, const char *name, const char *value)
{
    struct text printable = {0};
    text_add_printable(&printable, value);
    text_format(text, "%s=", name);
    add_escaped(text, whole_string(&printable), "%:,");
    text_free(&printable);
}

static void add_place(struct text *text, const struct output *output, const struct finding *finding)
{
    const struct frame *frame = main_frame(output, finding);
    struct text path = {0};
    if (frame && frame->file && add_rooted_path(&path, frame->file, output->source_root)) {
        add_property(text, "file", whole_string(&path));
        if (frame->line)
            text_format(text, ",line=%u", frame->line);
        text_add_char(text, ',');
    }
    text_free(&path);
}

static void add_message(struct text *text, const char *title, const char *message)
{
    add_property(text, "title", title);
    text_add(text, "::");
    add_escaped(text, message, "%\n");
    text_add_char(text, '\n');
}

void write_github(const struct output *output)
{
    const struct merged *merged = output->merged;
    struct text text = {0}, message = {0};
    /* Only the first few annotations are shown, and these bear on all the others. */
    for (uint32_t i = 0; i < merged->notices.count; i++) {
        const struct notice_kind *kind = &notice_kinds[merged_notice(merged, i)];
        message.length = 0;
        text_format(&message, "cldiag %s", kind->label);
        text_format(&text, "::%s ",
                    kind->level == LEVEL_INFO ? "notice" : level_names[kind->level]);
        add_message(&text, whole_string(&message), table_key(&merged->notices, i));
    }
    for (struct cursor cursor = {merged, .new_only = true}; cursor_next(&cursor);) {
        message.length = 0;
        add_merged_finding(&message, output, &cursor, false);
        message.length -= message.length > 0;
        text_format(&text, "::%s ", level_names[cursor.finding->severity]);
        add_place(&text, output, cursor.finding);
        add_message(&text, cursor.finding->rule, whole_string(&message));
        flush_text(&text, output->stream);
    }
    flush_text(&text, output->stream);
    text_free(&message);
    text_free(&text);
}
