/* A suppression file that silences the findings, and as little else as one line each allows. */
#include "cli/console.h"
#include "cli/formats/formats.h"
#include "common/os.h"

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

/* All of a C++ program's calls go through these. */
static bool is_wrapper(const struct frame *frame)
{
    static const char *const namespaces[] = {"cl::", "boost::compute::"};
    const char *name = frame->file ? os_base_name(frame->file) : "";
    for (size_t i = 0; frame->function && i < COUNT_OF(namespaces); i++) {
        /* A template's name follows its return type. */
        const char *found = strstr(frame->function, namespaces[i]);
        if (found && (found == frame->function || found[-1] == ' ') &&
            found < frame->function + strcspn(frame->function, "(<"))
            return true;
    }
    return !strcmp(name, "opencl.hpp") || !strcmp(name, "cl2.hpp") || !strcmp(name, "cl.hpp");
}

/* WHERE matches any frame, so only the innermost one is narrow, and main never is. NULL for all. */
static const char *narrowest_place(const struct finding *finding)
{
    const struct frame *frame = finding->stack.count ? finding->stack.items : NULL;
    for (size_t i = 1; i < finding->stack.count && is_wrapper(frame); i++)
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
    if (name && *name) {
        add_glob(line, name);
        text_format(line, ":%u", inside->line);
    } else if ((name = narrowest_place(finding))) {
        add_glob(line, name);
    } else {
        text_add_char(line, '*');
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
        text_format(&text, "\n%s\n", text_string(&line));
        flush_text(&text, output->stream);
    }
    flush_text(&text, output->stream);
    text_free(&line);
    text_free(&text);
    table_free(&written);
}
