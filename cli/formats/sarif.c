/* SARIF 2.1.0, within what GitHub code scanning takes. */
#include "cli/console.h"
#include "cli/explain/explanations.h"
#include "cli/formats/formats.h"
#include "cli/formats/places.h"
#include "cli/formats/source_root.h"
#include "cli/merge/record.h"
#include "os/paths.h"

#include <ctype.h>
#include <stdlib.h>

/* GitHub refuses a whole file that has more. */
enum { MOST_RELATED = 100 };

/* Frees the text. Paths and cut lines need not be UTF-8, which Jansson would refuse. */
static json_t *take_string(struct text *text)
{
    struct text valid = {0};
    for (const char *at = whole_string(text); *at;) {
        size_t length = utf8_sequence_length(at);
        text_add_bytes(&valid, length ? at : "\ufffd", length ? length : strlen("\ufffd"));
        at += length ? length : 1;
    }
    json_t *string = json_string(whole_string(&valid));
    text_free(&valid);
    text_free(text);
    return string;
}

/* NULL for a string that is NULL or empty. */
static json_t *optional_string(const char *string)
{
    struct text text = {0};
    if (!string || !*string)
        return NULL;
    text_add(&text, string);
    return take_string(&text);
}

static json_t *unless_empty(json_t *array)
{
    if (json_array_size(array))
        return array;
    json_decref(array);
    return NULL;
}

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

static json_t *plain_message(const char *string)
{
    struct text literal = {0};
    add_literal(&literal, string, false);
    return json_pack("{s:o}", "text", take_string(&literal));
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

/* Every location needs a file, so without debug information that is the module. */
static json_t *location_of(const struct frame *frame, const char *root)
{
    const char *file = frame->file ? frame->file : frame->module ? frame->module : "unknown";
    struct text path = {0}, uri = {0};
    bool below = add_rooted_path(&path, file, root);
    text_add(&uri, below ? "" : "file://");
    add_uri_path(&uri, whole_string(&path));
    text_free(&path);
    json_t *artifact =
        json_pack("{s:o, s:s*}", "uri", take_string(&uri), "uriBaseId", below ? "%SRCROOT%" : NULL);
    json_t *region = json_pack("{s:I}", "startLine", (json_int_t)(frame->line ? frame->line : 1));
    json_t *location = json_pack("{s:{s:o, s:o}}", "physicalLocation", "artifactLocation", artifact,
                                 "region", region);
    json_t *function = optional_string(frame->function);
    if (function)
        json_object_set_new(
            location, "logicalLocations",
            json_pack("[{s:s, s:o}]", "kind", "function", "fullyQualifiedName", function));
    return location;
}

static json_t *main_location(const struct output *output, const struct cursor *cursor)
{
    const struct merged *merged = cursor->merged;
    const struct frame *frame = main_frame(output, cursor->finding);
    const struct sighting *first = table_value(&merged->sightings, cursor->entry->first_sighting);
    const struct process *process = table_value(&merged->processes, first->process);
    struct frame program = {0};
    if (process->program != TABLE_NONE)
        program.module = table_key(&merged->programs, process->program);
    return location_of(frame ? frame : &program, output->source_root);
}

/* GitHub shows a related location only where the message links to it. NULL if there is none. */
static json_t *related_locations(struct text *message, const struct output *output,
                                 const struct finding *finding)
{
    const struct related launch = {"launched here", .stack = finding->stack};
    bool is_on_kernel_line = best_place(output, &finding->inside, (struct frames){0});
    json_t *locations = json_array();
    unsigned id = 0;
    for (size_t i = 0; i < finding->related_count + is_on_kernel_line && id < MOST_RELATED; i++) {
        const struct related *related = i < finding->related_count ? &finding->related[i] : &launch;
        const struct frame *frame = best_place(output, &related->inside, related->stack);
        if (!frame)
            continue;
        json_t *location = location_of(frame, output->source_root);
        json_object_set_new(location, "id", json_integer(++id));
        json_object_set_new(location, "message", plain_message(related->label));
        json_array_append_new(locations, location);
        text_add(message, "\n[");
        add_literal(message, related->label, true);
        text_format(message, "](%u)", id);
    }
    return unless_empty(locations);
}

/* The kernel's frames that have a file, and then the host's. NULL if there is none. */
static json_t *stacks_of(const struct output *output, const struct finding *finding)
{
    size_t inside = finding->inside.count;
    json_t *frames = json_array();
    for (size_t i = 0; i < inside + finding->stack.count; i++) {
        const struct frame *frame =
            i < inside ? kernel_source_of(&output->kernel_sources, &finding->inside.frames[i])
                       : &finding->stack.items[i - inside];
        if (!frame)
            continue;
        json_t *module = optional_string(frame->module ? os_base_name(frame->module) : NULL);
        json_array_append_new(frames,
                              json_pack("{s:o, s:o*}", "location",
                                        location_of(frame, output->source_root), "module", module));
    }
    frames = unless_empty(frames);
    return frames ? json_pack("[{s:o}]", "frames", frames) : NULL;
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

/* Leaves the member out for NULL. */
static void set(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new(object, key, value);
}

static json_t *result_of(const struct output *output, const struct cursor *cursor)
{
    const struct finding *finding = cursor->finding;
    const struct entry *entry = cursor->entry;
    struct text message = {0};
    json_t *result = json_object(), *fingerprints = json_object();
    add_story(&message, cursor);
    set(result, "level", json_string(level_names[finding->severity]));
    set(result, "ruleIndex", json_integer(entry->rule));
    set(result, "ruleId", optional_string(finding->rule));
    set(result, "locations", json_pack("[o]", main_location(output, cursor)));
    set(result, "relatedLocations", related_locations(&message, output, finding));
    set(result, "stacks", stacks_of(output, finding));
    set(result, "message", json_pack("{s:o}", "text", take_string(&message)));
    /* GitHub reads only the last key. */
    set(fingerprints, "cldiag/v1", optional_string(finding->fingerprint));
    set(fingerprints, "cldiag/v2", optional_string(finding->site));
    set(fingerprints, "primaryLocationLineHash", optional_string(finding_identity(finding)));
    set(result, "partialFingerprints", fingerprints);
    set(result, "occurrenceCount",
        json_integer((json_int_t)(entry->times > INT64_MAX ? INT64_MAX
                                  : entry->times           ? entry->times
                                                           : 1)));
    if (cursor->merged->baseline_findings)
        set(result, "baselineState",
            json_string(entry->standing == STANDING_NEW ? "new" : "unchanged"));
    return result;
}

static json_t *rule_of(const char *name)
{
    enum rule rule = rule_named(name);
    bool known = rule != RULE_COUNT;
    const char *summary = known ? rules[rule].summary : "A rule of another version of cldiag.";
    const struct rule_explanation *more = known ? &rule_explanations[rule] : NULL;
    char *help =
        more ? new_string("%s\n\nWrong:\n%s\n\nRight:\n%s", more->why, more->wrong, more->right)
             : new_string("%s", summary);
    json_t *object = json_object();
    set(object, "id", optional_string(name));
    set(object, "shortDescription", plain_message(summary));
    set(object, "fullDescription", plain_message(more ? more->why : summary));
    set(object, "help", plain_message(help));
    set(object, "defaultConfiguration",
        json_pack("{s:s}", "level", level_names[known ? rules[rule].severity : LEVEL_ERROR]));
    set(object, "properties", json_pack("{s:[s, s]}", "tags", "correctness", "opencl"));
    free(help);
    return object;
}

static json_t *tool_of(const struct merged *merged)
{
    json_t *used = json_array();
    for (uint32_t rule = 0; rule < merged->rules.count; rule++)
        json_array_append_new(used, rule_of(table_key(&merged->rules, rule)));
    return json_pack("{s:{s:s, s:s, s:s, s:o}}", "driver", "name", "cldiag", "version",
                     CLDIAG_VERSION, "semanticVersion", CLDIAG_VERSION, "rules", used);
}

static json_t *base_ids_of(const char *root)
{
    struct text uri = {0};
    text_add(&uri, "file://");
    add_uri_path(&uri, root);
    text_add_char(&uri, '/');
    return json_pack("{s:{s:o}}", "%SRCROOT%", "uri", take_string(&uri));
}

static json_t *invocations_of(const struct merged *merged)
{
    bool successful = true;
    json_t *notifications = json_array();
    for (uint32_t i = 0; i < merged->notices.count; i++) {
        const struct notice_kind *kind = &notice_kinds[merged_notice(merged, i)];
        const char *level = kind->level == LEVEL_INFO ? "note" : level_names[kind->level];
        char *message = new_string("%s: %s", kind->label, table_key(&merged->notices, i));
        json_array_append_new(notifications, json_pack("{s:s, s:o}", "level", level, "message",
                                                       plain_message(message)));
        free(message);
        successful &= kind->level != LEVEL_ERROR;
    }
    return json_pack("[{s:o, s:b}]", "toolExecutionNotifications", notifications,
                     "executionSuccessful", successful);
}

/* Takes over the value. Whoever closes the stream learns of a failed write. */
static void write_after(FILE *stream, const char *opening, json_t *value)
{
    char *json = must_have(json_dumps(value, JSON_COMPACT));
    fprintf(stream, "%s%s", opening, json);
    free(json);
    json_decref(value);
}

/* Jansson can't stream, so the frame around its values is written here. */
void write_sarif(const struct output *output)
{
    const struct merged *merged = output->merged;
    FILE *stream = output->stream;
    record_exit_without_memory();
    fputs("{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\"",
          stream);
    write_after(stream, ",\"runs\":[{\n\"tool\":", tool_of(merged));
    write_after(stream, ",\n\"originalUriBaseIds\":", base_ids_of(output->source_root));
    fputs(",\n\"results\":[", stream);
    for (struct cursor cursor = {.merged = merged}; cursor_next(&cursor);)
        write_after(stream, cursor.walked > 1 ? ",\n" : "\n", result_of(output, &cursor));
    write_after(stream, "],\n\"invocations\":", invocations_of(merged));
    fputs("}]}\n", stream);
}
