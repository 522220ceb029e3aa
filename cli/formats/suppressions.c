/* A suppression file that silences the findings, and as little else as one line each allows. */
#include "common/suppressions.h"
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "common/library_frames.h"
#include "os/paths.h"

enum { LONGEST_GLOB = 2000, LONGEST_COMMENT = 160 };

/* What the reader of suppression files drops or changes, and what stands for a lost byte. */
static bool survives_reading(const char *character, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)character;
    if (length <= 1)
        return bytes[0] >= ' ' && bytes[0] < 0x7f;
    return bytes[0] != 0xc2 && bytes[0] != 0xef && !(bytes[0] == 0xe2 && bytes[1] == 0x80);
}

static void add_glob(struct text *text, const char *string)
{
    bool after_star = false;
    for (const char *at = string; *at;) {
        size_t length = utf8_sequence_length(at);
        bool trimmed = *at == ' ' && (at == string || !at[1]);
        bool lost = trimmed || !survives_reading(at, length) || at - string > LONGEST_GLOB;
        if (!lost) {
            text_add(text, strchr("*?[\\#\"'", *at) ? "\\" : "");
            text_add_bytes(text, at, length);
        } else if (!after_star) {
            text_add_char(text, '*');
        }
        after_star = lost;
        at += length ? length : 1;
    }
}

/* WHERE matches any frame, so only the innermost one is narrow, and main never is. NULL for all. */
static const char *narrowest_place(const struct finding *finding)
{
    const struct frame *frame = finding->stack.count ? finding->stack.items : NULL;
    for (size_t i = 1; i < finding->stack.count && frame->is_library; i++)
        frame++;
    if (frame && frame->function && (!finding->kernel || strcmp(frame->function, "main") != 0))
        return frame->function;
    if (finding->kernel || !frame)
        return finding->kernel;
    const char *path = frame->file ? frame->file : frame->module;
    return path && *os_base_name(path) ? os_base_name(path) : path;
}

static void add_place(struct text *line, const struct finding *finding)
{
    const struct kernel_frame *inside = finding->inside.count ? finding->inside.frames : NULL;
    const char *name = !inside        ? NULL
                       : inside->file ? os_base_name(inside->file)
                                      : inside->function;
    if (finding->site) {
        text_add(line, SITE_PREFIX);
        add_glob(line, finding->site);
    } else if (name && *name) {
        add_glob(line, name);
        text_format(line, ":%u", inside->line);
    } else if ((name = narrowest_place(finding))) {
        add_glob(line, name);
    } else {
        text_add_char(line, '*');
    }
}

/* A site says nothing to a reader. */
static void add_whereabouts(struct text *text, const struct finding *finding)
{
    if (finding->inside.count) {
        text_add(text, "\n# in ");
        finding_add_kernel_frame(text, finding->inside.frames, false);
    }
    if (finding->stack.count) {
        text_add(text, "\n# at ");
        finding_add_frame(text, users_frame(finding->stack));
    }
}

void write_suppressions(const struct output *output)
{
    struct table written = {0};
    struct text text = {0}, line = {0};
    text_add(&text,
             "# Known findings, as RULE-GLOB WHERE-GLOB. Delete a line once it is mended.\n");
    for (struct cursor cursor = {output->merged, .new_only = true, .unlimited = true};
         cursor_next(&cursor);) {
        const struct finding *finding = cursor.finding;
        line.length = 0;
        /* One rule that this version lacks would get the whole file refused. */
        text_add(&line, rule_named(finding->rule) == RULE_COUNT ? "# unknown rule: " : "");
        add_plain(&line, "%s ", finding->rule);
        add_place(&line, finding);
        bool added;
        table_add_string(&written, whole_string(&line), &added);
        if (!added)
            continue;
        text_add_char(&text, '\n');
        add_plain(&text, "# %.*s", LONGEST_COMMENT, finding->message);
        if (finding->site)
            add_whereabouts(&text, finding);
        text_format(&text, "\n%s\n", text_string(&line));
        flush_text(&text, output->stream);
    }
    flush_text(&text, output->stream);
    text_free(&line);
    text_free(&text);
    table_free(&written);
}
