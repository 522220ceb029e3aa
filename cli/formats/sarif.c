/* SARIF 2.1.0, within what GitHub code scanning takes. */
#include "cli/console.h"
#include "cli/explain/explanations.h"
#include "cli/formats/formats.h"
#include "cli/formats/places.h"
#include "common/os.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

/* GitHub refuses a whole file that has more. */
enum { MOST_RELATED = 100 };

static bool has_placeholder(const char *string)
{
    for (; (string = strchr(string, '{')); string++)
        if (isdigit((unsigned char)string[1]) &&
            string[1 + strspn(string + 1, "0123456789")] == '}')
            return true;
    return false;
}

/* In a message "[text](target)" is a link and "{0}" a placeholder. Viewers differ on whether they
 * undo the escapes, so these are used only where the string could be mistaken. */
static void add_literal(struct text *text, const char *string, bool in_link)
{
    bool brackets = in_link || strstr(string, "]("), braces = has_placeholder(string);
    for (; *string; string++) {
        if (brackets && strchr("[]\\", *string))
            text_add_char(text, '\\');
        if (braces && strchr("{}", *string))
            text_add_char(text, *string);
        text_add_char(text, *string);
    }
}

/* Adds "key":{"text":"..."} */
static void add_message(struct text *text, const char *key, const char *string)
{
    struct text literal = {0};
    add_literal(&literal, string, false);
    text_format(text, "\"%s\":{\"text\":", key);
    text_add_json(text, whole_string(&literal));
    text_add_char(text, '}');
    text_free(&literal);
}

static void add_uri_path(struct text *text, const char *path)
{
    for (; *path; path++) {
        if (isalnum((unsigned char)*path) || strchr("/-._~", *path))
            text_add_char(text, *path);
        else
            text_format(text, "%%%02X", (unsigned char)*path);
    }
}

/* Opens a location. Every one needs a file, so without debug information that is the module. */
static void begin_location(struct text *text, const struct frame *frame, const char *root)
{
    const char *file = frame->file ? frame->file : frame->module ? frame->module : "unknown";
    struct text path = {0};
    bool below = add_rooted_path(&path, file, root);
    text_add(text, "{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    text_add(text, below ? "" : "file://");
    add_uri_path(text, whole_string(&path));
    text_add(text, below ? "\",\"uriBaseId\":\"%SRCROOT%\"}" : "\"}");
    text_format(text, ",\"region\":{\"startLine\":%u}}", frame->line ? frame->line : 1);
    if (frame->function) {
        text_add(text, ",\"logicalLocations\":[{\"kind\":\"function\"");
        record_add_string(text, "fullyQualifiedName", frame->function);
        text_add(text, "}]");
    }
    text_free(&path);
}

static void add_main_location(struct text *text, const struct output *output,
                              const struct cursor *cursor)
{
    const struct merged *merged = cursor->merged;
    const struct frame *frame = main_frame(output, cursor->finding);
    const struct sighting *first = table_value(&merged->sightings, cursor->entry->first_sighting);
    const struct process *process = table_value(&merged->processes, first->process);
    struct frame program = {0};
    if (process->program != TABLE_NONE)
        program.module = table_key(&merged->programs, process->program);
    text_add(text, ",\"locations\":[");
    begin_location(text, frame ? frame : &program, output->source_root);
    text_add(text, "}]");
}

/* GitHub shows a related location only where the message links to it. */
static void add_related(struct text *text, struct text *message, const struct output *output,
                        const struct finding *finding)
{
    const struct related launch = {"launched here", .stack = finding->stack};
    bool is_on_kernel_line = best_place(output, &finding->inside, (struct frames){0});
    unsigned id = 0;
    for (size_t i = 0; i < finding->related_count + is_on_kernel_line && id < MOST_RELATED; i++) {
        const struct related *related = i < finding->related_count ? &finding->related[i] : &launch;
        const struct frame *frame = best_place(output, &related->inside, related->stack);
        if (!frame)
            continue;
        text_add(text, id++ ? "," : ",\"relatedLocations\":[");
        begin_location(text, frame, output->source_root);
        text_format(text, ",\"id\":%u,", id);
        add_message(text, "message", related->label);
        text_add_char(text, '}');
        text_add(message, "\n[");
        add_literal(message, related->label, true);
        text_format(message, "](%u)", id);
    }
    text_add(text, id ? "]" : "");
}

/* The kernel's frames that have a file, and then the host's. */
static void add_stack(struct text *text, const struct output *output, const struct finding *finding)
{
    size_t inside = finding->inside.count, added = 0;
    for (size_t i = 0; i < inside + finding->stack.count; i++) {
        const struct frame *frame =
            i < inside ? kernel_source_of(&output->kernel_sources, &finding->inside.frames[i])
                       : &finding->stack.items[i - inside];
        if (!frame)
            continue;
        text_add(text, added++ ? ",{\"location\":" : ",\"stacks\":[{\"frames\":[{\"location\":");
        begin_location(text, frame, output->source_root);
        text_add_char(text, '}');
        record_add_string(text, "module", frame->module ? os_base_name(frame->module) : NULL);
        text_add_char(text, '}');
    }
    text_add(text, added ? "]}]" : "");
}

static void add_kernel_place(struct text *story, const char *label,
                             const struct kernel_place *place)
{
    if (!place->count && !place->has_work_item)
        return;
    text_format(story, "\n%s%s", label, *label ? " in " : "in ");
    for (size_t i = 0; i < place->count; i++) {
        text_add(story, i ? ", called by " : "");
        finding_add_kernel_frame(story, &place->frames[i], i == 0);
    }
    if (place->has_work_item) {
        text_add(story, place->count ? ", " : "");
        finding_add_work_item(story, place);
    }
    if (place->count && place->frames->text)
        text_format(story, "\n%u | %.240s", place->frames->line,
                    place->frames->text + strspn(place->frames->text, " \t"));
}

static void add_story(struct text *message, const struct cursor *cursor)
{
    const struct finding *finding = cursor->finding;
    struct text story = {0};
    text_add(&story, finding->message);
    add_kernel_place(&story, "", &finding->inside);
    for (size_t i = 0; i < finding->related_count; i++)
        add_kernel_place(&story, finding->related[i].label, &finding->related[i].inside);
    if (finding->launch)
        text_format(&story, "\nlaunched with %s", finding->launch);
    if (finding->call && finding->status)
        text_format(&story, "\n%s returned %s", finding->call, finding->status);
    for (size_t i = 0; i < finding->object_count; i++)
        text_format(&story, "\n%s", finding->objects[i]);
    if (finding->detail)
        text_format(&story, "\n%s", finding->detail);
    if (finding->specification)
        text_format(&story, "\nspecification: %s", finding->specification);
    if (finding->help)
        text_format(&story, "\nhelp: %s", finding->help);
    text_add(&story, "\nseen ");
    add_affected(&story, cursor->merged, cursor->entry);
    add_literal(message, whole_string(&story), false);
    text_free(&story);
}

static void add_result(struct text *text, const struct output *output, const struct cursor *cursor)
{
    const struct finding *finding = cursor->finding;
    struct text message = {0};
    text_format(text, "{\"level\":\"%s\",\"ruleIndex\":%" PRIu32, level_names[finding->severity],
                cursor->entry->rule);
    record_add_string(text, "ruleId", finding->rule);
    add_main_location(text, output, cursor);
    add_story(&message, cursor);
    add_related(text, &message, output, finding);
    add_stack(text, output, finding);
    text_add(text, ",\"message\":{\"text\":");
    text_add_json(text, whole_string(&message));
    /* GitHub reads only the last key. */
    text_add(text, "},\"partialFingerprints\":{\"cldiag/v1\":");
    text_add_json(text, finding->fingerprint);
    record_add_string(text, "cldiag/v2", finding->site);
    record_add_string(text, "primaryLocationLineHash", finding_identity(finding));
    uint64_t times = cursor->entry->times;
    text_format(text, "},\"occurrenceCount\":%" PRIu64, times ? times : 1);
    if (cursor->merged->baseline_findings)
        record_add_string(text, "baselineState",
                          cursor->entry->standing == STANDING_NEW ? "new" : "unchanged");
    text_add_char(text, '}');
    text_free(&message);
}

static void add_rule(struct text *text, const char *name)
{
    enum rule rule = rule_named(name);
    bool known = rule != RULE_COUNT;
    const char *summary = known ? rules[rule].summary : "A rule of another version of cldiag.";
    const struct rule_explanation *more = known ? &rule_explanations[rule] : NULL;
    char *help =
        more ? new_string("%s\n\nWrong:\n%s\n\nRight:\n%s", more->why, more->wrong, more->right)
             : new_string("%s", summary);
    text_add(text, "{\"id\":");
    text_add_json(text, name);
    text_add_char(text, ',');
    add_message(text, "shortDescription", summary);
    text_add_char(text, ',');
    add_message(text, "fullDescription", more ? more->why : summary);
    text_add_char(text, ',');
    add_message(text, "help", help);
    text_format(text, ",\"defaultConfiguration\":{\"level\":\"%s\"}",
                level_names[known ? rules[rule].severity : LEVEL_ERROR]);
    text_add(text, ",\"properties\":{\"tags\":[\"correctness\",\"opencl\"]}}");
    free(help);
}

static void add_notification(struct text *text, enum level level, const char *label,
                             const char *lines)
{
    char *message = new_string("%s: %s", label, lines);
    text_format(text, "{\"level\":\"%s\",", level == LEVEL_INFO ? "note" : level_names[level]);
    add_message(text, "message", message);
    text_add_char(text, '}');
    free(message);
}

static void add_invocation(struct text *text, const struct merged *merged)
{
    bool successful = true;
    text_add(text, "\"invocations\":[{\"toolExecutionNotifications\":[");
    for (uint32_t i = 0; i < merged->notices.count; i++) {
        const struct notice_kind *kind = &notice_kinds[merged_notice(merged, i)];
        text_add(text, i ? ",\n" : "\n");
        add_notification(text, kind->level, kind->label, table_key(&merged->notices, i));
        successful &= kind->level != LEVEL_ERROR;
    }
    text_format(text, "],\"executionSuccessful\":%s}]", successful ? "true" : "false");
}

void write_sarif(const struct output *output)
{
    const struct merged *merged = output->merged;
    struct text text = {0};
    text_add(&text, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                    "\"version\":\"2.1.0\",\"runs\":[{\n\"tool\":{\"driver\":{\"name\":\"cldiag\","
                    "\"version\":\"" CLDIAG_VERSION "\",\"semanticVersion\":\"" CLDIAG_VERSION
                    "\",\"rules\":[");
    for (uint32_t rule = 0; rule < merged->rules.count; rule++) {
        text_add(&text, rule ? ",\n" : "\n");
        add_rule(&text, table_key(&merged->rules, rule));
        flush_text(&text, output->stream);
    }
    text_add(&text, "]}},\n\"originalUriBaseIds\":{\"%SRCROOT%\":{\"uri\":\"file://");
    add_uri_path(&text, output->source_root);
    text_add(&text, "/\"}},\n\"results\":[");

    for (struct cursor cursor = {.merged = merged}; cursor_next(&cursor);) {
        text_add(&text, cursor.walked > 1 ? ",\n" : "\n");
        add_result(&text, output, &cursor);
        flush_text(&text, output->stream);
    }
    text_add(&text, "],\n");
    add_invocation(&text, merged);
    text_add(&text, "}]}\n");
    flush_text(&text, output->stream);
    text_free(&text);
}
